#include "screens/campaign/chart.h"

#include "screens/campaign/emblems.h"
#include "screens/campaign/scenery.h"

#include <math.h>

static const double SETTLE_SECONDS = 0.2;

typedef struct {
    const Chart *chart;
    Rect rect; // on the canvas
    TerritoryId territory;
    Side owner;
} Layer;

static Rect choose_canvas(Ui *ui, Rect rect, ChartSizing *sizing) {
    const Rect window = ui_window(ui);
    if (!rect_is_empty(sizing->canvas) &&
        (window.w != sizing->window.w || window.h != sizing->window.h)) {
        sizing->settles = ui_time(ui) + SETTLE_SECONDS;
    }
    sizing->window = window;
    if (ui_time(ui) < sizing->settles) {
        ui_wake_after(ui, sizing->settles - ui_time(ui));
    } else {
        sizing->canvas = rect;
    }
    return sizing->canvas;
}

Chart chart_fit(Ui *ui, const Atlas *atlas, Rect rect, ChartSizing *sizing) {
    rect = ui_snap(ui, rect);
    const Rect canvas = choose_canvas(ui, rect, sizing);
    const Rect page = rect_inset(atlas->bounds, -atlas->spacing * 0.14, -atlas->spacing * 0.12);
    const double scale = fmax(fmin(canvas.w / page.w, canvas.h / page.h), 0.01);
    const Point middle = rect_centre(page);
    const Point centre = rect_centre(canvas);
    return (Chart){
        .ui = ui,
        .atlas = atlas,
        .rect = rect,
        .canvas = canvas,
        .scale = scale,
        .origin = {centre.x - middle.x * scale, centre.y - middle.y * scale},
        .zoom = CLAMP(atlas->spacing * scale / 112, 0.7, 1.5),
    };
}

// The point that lies in `to` as `point` lies in `from`.
static Point stretch(Point point, Rect from, Rect to) {
    return (Point){to.x + (point.x - from.x) * (to.w / from.w),
                   to.y + (point.y - from.y) * (to.h / from.h)};
}

static Point to_canvas(const Chart *chart, Point point) {
    return (Point){chart->origin.x + point.x * chart->scale,
                   chart->origin.y + point.y * chart->scale};
}

static Point to_map(const Chart *chart, Point point) {
    return (Point){(point.x - chart->origin.x) / chart->scale,
                   (point.y - chart->origin.y) / chart->scale};
}

Point chart_site(const Chart *chart, TerritoryId territory) {
    return stretch(to_canvas(chart, atlas_site(chart->atlas, territory)), chart->canvas,
                   chart->rect);
}

TerritoryId chart_territory_at(const Chart *chart, Point point) {
    return atlas_territory_at(chart->atlas,
                              to_map(chart, stretch(point, chart->rect, chart->canvas)));
}

static bool is_space(const Chart *chart) {
    return chart->atlas->map->style == MAP_STYLE_SPACE;
}

static void use_map_units(cairo_t *cr, const Layer *layer) {
    const Chart *chart = layer->chart;
    cairo_translate(cr, chart->origin.x - layer->rect.x, chart->origin.y - layer->rect.y);
    cairo_scale(cr, chart->scale, chart->scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

static void draw_layer(const Layer *layer, const char *name, SpritePaint paint) {
    const Chart *chart = layer->chart;
    const char *key =
        ui_format(chart->ui, "campaign %s %u %d %d %.0fx%.0f", name, chart->atlas->serial,
                  layer->territory, layer->owner, chart->canvas.w, chart->canvas.h);
    const Rect painted = layer->rect;
    const Point corner = stretch((Point){painted.x, painted.y}, chart->canvas, chart->rect);
    const Rect shown = {corner.x, corner.y, painted.w * (chart->rect.w / chart->canvas.w),
                        painted.h * (chart->rect.h / chart->canvas.h)};
    ui_sprite(chart->ui, shown,
              (Sprite){key, paint, layer, .width = painted.w, .height = painted.h});
}

static void paint_scenery(cairo_t *cr, double width, double height, const void *data) {
    const Layer *layer = data;
    const Chart *chart = layer->chart;
    const Point corner = to_map(chart, (Point){layer->rect.x, layer->rect.y});
    const Rect view = {corner.x, corner.y, width / chart->scale, height / chart->scale};
    cairo_save(cr);
    use_map_units(cr, layer);
    (is_space(chart) ? scenery_paint_space : scenery_paint_land)(cr, chart->atlas, view);
    cairo_restore(cr);

    // Rounding the corners afterwards is far quicker than painting through a round clip.
    const double radius = PANEL_RADIUS;
    for (int quarter = 0; quarter < 4; quarter++) {
        cairo_arc(cr, quarter == 0 || quarter == 3 ? width - radius : radius,
                  quarter < 2 ? height - radius : radius, radius, quarter * G_PI / 2,
                  (quarter + 1) * G_PI / 2);
    }
    cairo_rectangle(cr, -1, -1, width + 2, height + 2);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cr);
}

void chart_draw_scenery(const Chart *chart) {
    draw_layer(&(Layer){chart, chart->canvas, TERRITORY_NONE, SIDE_NONE}, "scenery", paint_scenery);
}

static void paint_landmarks(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height,
                            const void *data) {
    const Layer *layer = data;
    use_map_units(cr, layer);
    scenery_paint_landmarks(cr, layer->chart->atlas);
}

void chart_draw_landmarks(const Chart *chart) {
    if (!is_space(chart)) {
        draw_layer(&(Layer){chart, chart->canvas, TERRITORY_NONE, SIDE_NONE}, "landmarks",
                   paint_landmarks);
    }
}

static void draw_region(const Chart *chart, Layer layer, const char *name, SpritePaint paint,
                        double opacity) {
    const Rect bounds = chart->atlas->regions[layer.territory].bounds;
    const Point corner = to_canvas(chart, (Point){bounds.x, bounds.y});
    const Rect rect = {corner.x, corner.y, bounds.w * chart->scale, bounds.h * chart->scale};
    layer.chart = chart;
    layer.rect = ui_snap(chart->ui, rect_inset(rect, -3, -3));
    ui_fade_begin(chart->ui, opacity);
    draw_layer(&layer, name, paint);
    ui_fade_end(chart->ui);
}

// A wash of colour that deepens towards the edge, as on a tinted print. The edge is left as the
// path.
static void wash(cairo_t *cr, const Layer *layer, Colour colour, double middle) {
    const Chart *chart = layer->chart;
    use_map_units(cr, layer);
    atlas_trace(chart->atlas, layer->territory, cr);
    cairo_clip_preserve(cr);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, middle);
    cairo_paint(cr);
    for (int band = 3; band > 0; band--) {
        const double alpha = band == 1 ? 0.8 : is_space(chart) ? 0.07 : 0.2;
        cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
        cairo_set_line_width(cr, chart->atlas->spacing * band * band *
                                     (is_space(chart) ? 0.018 : 0.022));
        cairo_stroke_preserve(cr);
    }
}

static void paint_owner(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height,
                        const void *data) {
    const Layer *layer = data;
    const bool space = is_space(layer->chart);
    // Parchment is yellow, so on land the cool colour needs a deeper dye to show as well as the
    // warm.
    static const Colour dyes[SIDE_COUNT] = {{0.05, 0.55, 0.85, 1}, {0.86, 0.42, 0.18, 1}};
    wash(cr, layer, space ? theme.sides[layer->owner] : dyes[layer->owner], space ? 0.13 : 0.36);
    if (!space) {
        cairo_set_line_width(cr, layer->chart->atlas->spacing * 0.012);
        scenery_set_colour(cr, 0x3d3020, 0.8);
        cairo_stroke(cr);
    }
    cairo_new_path(cr);
}

void chart_draw_owner(const Chart *chart, TerritoryId territory, Side owner, double opacity) {
    if (owner != SIDE_NONE && opacity > 0) {
        draw_region(chart, (Layer){.territory = territory, .owner = owner}, "owner", paint_owner,
                    opacity);
    }
}

static void paint_highlight(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height,
                            const void *data) {
    const Layer *layer = data;
    wash(cr, layer, (Colour){1, 0.97, 0.8, 1}, is_space(layer->chart) ? 0.14 : 0.42);
    cairo_reset_clip(cr);
    cairo_set_line_width(cr, 5.5 / layer->chart->scale);
    scenery_set_colour(cr, 0x14171d, 0.7);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 3 / layer->chart->scale);
    scenery_set_colour(cr, 0xffd45c, 1);
    cairo_stroke(cr);
}

void chart_draw_highlight(const Chart *chart, TerritoryId territory, double opacity) {
    draw_region(chart, (Layer){.territory = territory}, "highlight", paint_highlight, opacity);
}

static TextStyle name_style(const Chart *chart) {
    const bool space = is_space(chart);
    return (TextStyle){.font = space ? FONT_CAPTION : FONT_NAME,
                       .size = round(fmax(chart->zoom, 0.85) * (space ? 12 : 13)),
                       .align = ALIGN_CENTRE};
}

// On a crowded map, names are cut short so that no plate hides another's stack limit.
static double plate_room(const Chart *chart, TerritoryId territory, double height) {
    const Point site = chart_site(chart, territory);
    double room = chart->atlas->spacing * chart->scale * 1.5;
    for (TerritoryId other = 0; other < atlas_count(chart->atlas); other++) {
        const Point neighbour = chart_site(chart, other);
        if (other != territory && fabs(neighbour.y - site.y) < height) {
            room = fmin(room, fabs(neighbour.x - site.x) - 1);
        }
    }
    return fmax(room, 1.8 * height);
}

Rect chart_plate(const Chart *chart, TerritoryId territory) {
    const double height = round(20 * fmax(chart->zoom, 0.85));
    const double name =
        ui_text_width(chart->ui, chart->atlas->map->places[territory].name, name_style(chart));
    const double width = ceil(fmin(name + 1.8 * height + 2, plate_room(chart, territory, height)));
    const Point site = chart_site(chart, territory);
    const double left = CLAMP(site.x - width / 2, chart->rect.x, rect_right(chart->rect) - width);
    return (Rect){round(left), round(site.y + (is_space(chart) ? 13 : 7) * chart->zoom), width,
                  height};
}

// In space an army stands beside its star, which it would otherwise hide.
Point chart_camp(const Chart *chart, TerritoryId territory) {
    const Point site = chart_site(chart, territory);
    return (Point){site.x + (is_space(chart) ? 24 : 0) * chart->zoom, site.y - 14 * chart->zoom};
}

static bool army_fits(const Chart *chart, const Rect *plates, Point centre) {
    const double radius = 19 * chart->zoom;
    for (TerritoryId id = 0; id < atlas_count(chart->atlas); id++) {
        if (rect_contains(rect_inset(plates[id], -radius, -radius), centre) ||
            point_distance(centre, chart_camp(chart, id)) < 1.6 * radius) {
            return false;
        }
    }
    return rect_contains(rect_inset(chart->rect, radius, radius), centre);
}

Point chart_front(const Chart *chart, TerritoryId from, TerritoryId against) {
    enum { REACH = 12 };
    const double step = 6 * chart->zoom;
    Rect plates[TERRITORY_MAX] = {0};
    for (TerritoryId id = 0; id < atlas_count(chart->atlas); id++) {
        plates[id] = chart_plate(chart, id);
    }
    const Point target = chart_camp(chart, against);
    const Point wanted = point_mix(chart_camp(chart, from), target, 0.42);
    Point best = wanted;
    double least = HUGE_VAL;
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            const Point spot = {wanted.x + column * step, wanted.y + row * step};
            // Of two detours, the one towards the enemy reads better as an attack.
            const double detour = point_distance(spot, wanted) + point_distance(spot, target) / 2;
            if (detour < least && army_fits(chart, plates, spot)) {
                least = detour;
                best = spot;
            }
        }
    }
    return best;
}

void chart_draw_plate(const Chart *chart, TerritoryId territory, Side owner) {
    Ui *ui = chart->ui;
    const CampaignMap *board = &chart->atlas->map->board;
    Rect plate = chart_plate(chart, territory);
    const double height = plate.h;
    ui_box(ui, plate, height / 4, colour_faded(theme.background, 0.88));
    const Rect mark = rect_cut_left(&plate, height * 0.9, 0);
    const Rect limit = rect_cut_right(&plate, height * 0.9, 0);
    if (territory == board->capitals[SIDE_A] || territory == board->capitals[SIDE_B]) {
        draw_crown(ui, rect_centred(mark, height * 0.66, height * 0.66), owner);
    } else if (owner != SIDE_NONE) {
        draw_side_mark(ui, rect_centred(mark, height * 0.5, height * 0.5), owner);
    } else {
        ui_box(ui, rect_centred(mark, height * 0.3, 2), 0, theme.faint);
    }
    ui_text(ui, plate, chart->atlas->map->places[territory].name, name_style(chart));
    draw_stack_limit(ui, rect_centred(limit, round(height * 0.66), round(height * 0.8)),
                     board->territories[territory].stack_limit);
}
