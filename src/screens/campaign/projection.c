#include "screens/campaign/projection.h"

#include "paint/map/layers.h"
#include "screens/campaign/icons.h"

#include <math.h>

static const double SETTLE_SECONDS = 0.2;

static Rect choose_canvas(Ui *ui, Rect rect, MapSizing *sizing) {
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

MapProjection projection_fit(Ui *ui, const MapShapes *shapes, Rect rect, MapSizing *sizing) {
    rect = ui_snap(ui, rect);
    const Rect canvas = choose_canvas(ui, rect, sizing);
    const Rect page = rect_inset(shapes->bounds, -shapes->spacing * 0.14, -shapes->spacing * 0.12);
    const double scale = fmax(fmin(canvas.w / page.w, canvas.h / page.h), 0.01);
    return (MapProjection){ui,
                           shapes,
                           rect,
                           canvas,
                           .shown = rect_centred(page, canvas.w / scale, canvas.h / scale),
                           .scale = scale,
                           .zoom = CLAMP(shapes->spacing * scale / 112, 0.7, 1.5)};
}

// The point that lies in `to` as `point` lies in `from`.
static Point transfer(Point point, Rect from, Rect to) {
    return (Point){to.x + (point.x - from.x) * (to.w / from.w),
                   to.y + (point.y - from.y) * (to.h / from.h)};
}

static Rect transfer_rect(Rect rect, Rect from, Rect to) {
    const Point corner = transfer((Point){rect.x, rect.y}, from, to);
    return (Rect){corner.x, corner.y, rect.w * (to.w / from.w), rect.h * (to.h / from.h)};
}

static Point site_of(const MapProjection *map, TerritoryId territory) {
    return transfer(map->shapes->sites[territory], map->shown, map->rect);
}

TerritoryId projection_territory_at(const MapProjection *map, Point point) {
    return map_shapes_territory_at(map->shapes, transfer(point, map->rect, map->shown));
}

// Covers the territory, or the whole map if there is none.
static void draw_layer(const MapProjection *map, SpritePaint paint, TerritoryId territory,
                       Side owner, double opacity) {
    Rect painted = map->canvas;
    if (territory != TERRITORY_NONE) {
        const Rect bounds =
            transfer_rect(map->shapes->regions[territory].bounds, map->shown, map->canvas);
        painted = ui_snap(map->ui, rect_inset(bounds, -3, -3));
    }
    const Point origin =
        transfer((Point){0, 0}, map->shown, rect_moved(map->canvas, -painted.x, -painted.y));
    const MapLayer layer = {map->shapes,
                            origin,
                            map->scale,
                            PANEL_RADIUS,
                            territory,
                            owner,
                            owner != SIDE_NONE ? theme.sides[owner] : theme.text};
    // The territory and the owner tell the three kinds of layer apart.
    const char *key = ui_format(map->ui, "map %u %d %d %.0fx%.0f", map->shapes->serial, territory,
                                owner, map->canvas.w, map->canvas.h);
    ui_fade_begin(map->ui, opacity);
    ui_sprite(map->ui, transfer_rect(painted, map->canvas, map->rect),
              (Sprite){key, paint, &layer, .width = painted.w, .height = painted.h});
    ui_fade_end(map->ui);
}

void draw_map_scenery(const MapProjection *map) {
    draw_layer(map, paint_map_scenery, TERRITORY_NONE, SIDE_NONE, 1);
}

void draw_map_owner(const MapProjection *map, TerritoryId territory, Side owner, double opacity) {
    if (owner != SIDE_NONE && opacity > 0) {
        draw_layer(map, paint_map_owner, territory, owner, opacity);
    }
}

void draw_map_highlight(const MapProjection *map, TerritoryId territory, double opacity) {
    draw_layer(map, paint_map_highlight, territory, SIDE_NONE, opacity);
}

static TextStyle name_style(const MapProjection *map) {
    const bool space = map->shapes->in_space;
    return (TextStyle){.font = space ? FONT_CAPTION : FONT_NAME,
                       .size = round(fmax(map->zoom, 0.85) * (space ? 12 : 13)),
                       .align = ALIGN_CENTRE};
}

// On a crowded map, names are cut short so that no label hides another's stack limit.
static double label_room(const MapProjection *map, TerritoryId territory, double height) {
    const Point site = site_of(map, territory);
    double room = map->shapes->spacing * map->scale * 1.5;
    for (TerritoryId other = 0; other < map->shapes->count; other++) {
        const Point neighbour = site_of(map, other);
        if (other != territory && fabs(neighbour.y - site.y) < height) {
            room = fmin(room, fabs(neighbour.x - site.x) - 1);
        }
    }
    return fmax(room, 1.8 * height);
}

Rect projection_label_rect(const MapProjection *map, TerritoryId territory) {
    const double height = round(20 * fmax(map->zoom, 0.85));
    const double name =
        ui_text_width(map->ui, map->shapes->map->places[territory].name, name_style(map));
    const double width = ceil(fmin(name + 1.8 * height + 2, label_room(map, territory, height)));
    const Point site = site_of(map, territory);
    const double left = CLAMP(site.x - width / 2, map->rect.x, rect_right(map->rect) - width);
    return (Rect){round(left), round(site.y + (map->shapes->in_space ? 13 : 7) * map->zoom), width,
                  height};
}

// In space an army stands beside its star, which it would otherwise hide.
Point projection_army_point(const MapProjection *map, TerritoryId territory) {
    const Point site = site_of(map, territory);
    return (Point){site.x + (map->shapes->in_space ? 24 : 0) * map->zoom, site.y - 14 * map->zoom};
}

static bool army_fits(const MapProjection *map, const Rect *labels, Point centre) {
    const double radius = 19 * map->zoom;
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        if (rect_contains(rect_inset(labels[id], -radius, -radius), centre) ||
            point_distance(centre, projection_army_point(map, id)) < 1.6 * radius) {
            return false;
        }
    }
    return rect_contains(rect_inset(map->rect, radius, radius), centre);
}

Point projection_attack_point(const MapProjection *map, TerritoryId from, TerritoryId against) {
    enum { REACH = 12 };
    const double step = 6 * map->zoom;
    Rect labels[TERRITORY_MAX] = {0};
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        labels[id] = projection_label_rect(map, id);
    }
    const Point target = projection_army_point(map, against);
    const Point wanted = point_mix(projection_army_point(map, from), target, 0.42);
    Point best = wanted;
    double least = HUGE_VAL;
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            const Point spot = {wanted.x + column * step, wanted.y + row * step};
            // Of two detours, the one towards the enemy reads better as an attack.
            const double detour = point_distance(spot, wanted) + point_distance(spot, target) / 2;
            if (detour < least && army_fits(map, labels, spot)) {
                least = detour;
                best = spot;
            }
        }
    }
    return best;
}

void draw_map_label(const MapProjection *map, TerritoryId territory, Side owner) {
    Ui *ui = map->ui;
    const CampaignMap *board = &map->shapes->map->board;
    Rect label = projection_label_rect(map, territory);
    const double height = label.h;
    ui_box(ui, label, height / 4, colour_faded(theme.background, 0.88));
    const Rect mark = rect_cut_left(&label, height * 0.9, 0);
    const Rect limit = rect_cut_right(&label, height * 0.9, 0);
    if (territory == board->capitals[SIDE_A] || territory == board->capitals[SIDE_B]) {
        draw_map_icon(ui, rect_centred(mark, height * 0.66, height * 0.66), MAP_ICON_CROWN, owner);
    } else if (owner != SIDE_NONE) {
        draw_map_icon(ui, rect_centred(mark, height * 0.5, height * 0.5), MAP_ICON_SIDE, owner);
    } else {
        ui_box(ui, rect_centred(mark, height * 0.3, 2), 0, theme.faint);
    }
    ui_text(ui, label, map->shapes->map->places[territory].name, name_style(map));
    draw_stack_limit(ui, rect_centred(limit, round(height * 0.66), round(height * 0.8)),
                     board->territories[territory].stack_limit);
}
