#include "screens/campaign/emblems.h"

#include "screens/campaign/scenery.h"

#include <math.h>

enum { DARK = 0x14171d, PALE = 0xfbf5e4, GOLD = 0xffd45c };

typedef struct {
    Side side;
    ArmyLook look;
} Emblazon;

// Puts the origin in the middle, with the edges 1 away.
static void use_unit_square(cairo_t *cr, double width, double height) {
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, width / 2, height / 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

static void use_side_colour(cairo_t *cr, Side side, double shade) {
    const Colour colour = theme.sides[side];
    cairo_set_source_rgb(cr, colour.red * shade, colour.green * shade, colour.blue * shade);
}

static void trace_shape(cairo_t *cr, Side side, double radius) {
    if (side == SIDE_A) {
        cairo_arc(cr, 0, 0, radius * 0.86, 0, 2 * G_PI);
        return;
    }
    cairo_move_to(cr, 0, -radius * 1.04);
    cairo_line_to(cr, radius * 1.04, 0);
    cairo_line_to(cr, 0, radius * 1.04);
    cairo_line_to(cr, -radius * 1.04, 0);
    cairo_close_path(cr);
}

static void fill_and_edge(cairo_t *cr, guint32 rgb, double thickness) {
    cairo_fill_preserve(cr);
    scenery_set_colour(cr, rgb, 1);
    cairo_set_line_width(cr, thickness);
    cairo_stroke(cr);
}

static void paint_army(cairo_t *cr, double width, double height, const void *data) {
    const Emblazon *army = data;
    use_unit_square(cr, width, height);
    const bool lit = army->look == ARMY_READY || army->look == ARMY_CHOSEN;
    scenery_glow(cr, (Point){0, 0.12}, 0.88, DARK, 1);
    if (lit) {
        trace_shape(cr, army->side, army->look == ARMY_CHOSEN ? 0.92 : 0.85);
        scenery_set_colour(cr, army->look == ARMY_CHOSEN ? 0xffffff : GOLD, 1);
        fill_and_edge(cr, DARK, 0.05);
    }
    trace_shape(cr, army->side, 0.66);
    scenery_set_colour(cr, army->look == ARMY_SPENT ? 0x8f939b : PALE, 1);
    fill_and_edge(cr, DARK, 0.1);
    trace_shape(cr, army->side, 0.52);
    use_side_colour(cr, army->side, army->look == ARMY_SPENT ? 0.72 : 1);
    cairo_fill(cr);
    scenery_glow(cr, (Point){-0.1, -0.16}, 0.36, 0xffffff, 0.35);
}

static void emblem(Ui *ui, Rect rect, const char *name, SpritePaint paint, Emblazon emblazon) {
    ui_sprite(
        ui, rect,
        (Sprite){.key = ui_format(ui, "campaign %s %d %d", name, emblazon.side, emblazon.look),
                 .paint = paint,
                 .data = &emblazon});
}

void draw_army(Ui *ui, Rect rect, Side side, int marker, ArmyLook look) {
    emblem(ui, rect, "army", paint_army, (Emblazon){side, look});
    ui_text(
        ui, rect, ui_format(ui, "%d", marker + 1),
        (TextStyle){FONT_HEADING, theme.background, ALIGN_CENTRE, .size = round(rect.h * 0.32)});
}

static void paint_mark(cairo_t *cr, double width, double height, const void *data) {
    const Emblazon *mark = data;
    use_unit_square(cr, width, height);
    trace_shape(cr, mark->side, 0.92);
    use_side_colour(cr, mark->side, 1);
    cairo_fill(cr);
}

void draw_side_mark(Ui *ui, Rect rect, Side side) {
    emblem(ui, rect, "mark", paint_mark, (Emblazon){.side = side});
}

static void paint_crown(cairo_t *cr, double width, double height, const void *data) {
    static const Point corners[] = {{-0.7, 0.65}, {-0.95, -0.55}, {-0.4, -0.05}, {0, -0.85},
                                    {0.4, -0.05}, {0.95, -0.55},  {0.7, 0.65}};
    use_unit_square(cr, width, height);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        cairo_line_to(cr, corners[i].x, corners[i].y);
    }
    use_side_colour(cr, ((const Emblazon *)data)->side, 1);
    cairo_fill(cr);
}

void draw_crown(Ui *ui, Rect rect, Side side) {
    emblem(ui, rect, "crown", paint_crown, (Emblazon){.side = side});
}

static void paint_swords(cairo_t *cr, double width, double height, G_GNUC_UNUSED const void *data) {
    use_unit_square(cr, width, height);
    cairo_arc(cr, 0, 0, 0.9, 0, 2 * G_PI);
    scenery_set_colour(cr, 0xb3261e, 1);
    fill_and_edge(cr, PALE, 0.13);
    for (int lean = -1; lean <= 1; lean += 2) {
        cairo_move_to(cr, 0.45 * lean, -0.45);
        cairo_line_to(cr, -0.45 * lean, 0.45);
        cairo_move_to(cr, -0.44 * lean, 0.12);
        cairo_line_to(cr, -0.12 * lean, 0.44);
    }
    cairo_stroke(cr);
}

void draw_swords(Ui *ui, Rect rect) {
    emblem(ui, rect, "swords", paint_swords, (Emblazon){0});
}

static void paint_target(cairo_t *cr, double width, double height, G_GNUC_UNUSED const void *data) {
    use_unit_square(cr, width, height);
    cairo_arc(cr, 0, 0, 0.85, 0, 2 * G_PI);
    scenery_set_colour(cr, DARK, 0.75);
    fill_and_edge(cr, GOLD, 0.18);
    cairo_arc(cr, 0, 0, 0.3, 0, 2 * G_PI);
    cairo_fill(cr);
}

void draw_target(Ui *ui, Rect rect) {
    emblem(ui, rect, "target", paint_target, (Emblazon){0});
}

void draw_stack_limit(Ui *ui, Rect rect, int limit) {
    const Rect top = {rect.x, rect.y, rect.w - 2, rect.h - 2};
    ui_box(ui, rect_moved(top, 2, 2), 2, theme.muted);
    ui_box(ui, top, 2, theme.text);
    ui_text(ui, rect_inset(top, -4, -2), ui_format(ui, "%d", limit),
            (TextStyle){FONT_CAPTION, theme.background, ALIGN_CENTRE, .size = round(top.h * 0.8)});
}

void draw_arrow(Ui *ui, Point from, Point to, double thickness, Colour colour) {
    cairo_t *cr = ui_cairo(ui);
    if (cr == NULL) {
        return;
    }
    const double length = point_distance(from, to);
    const double neck = length - 2.6 * thickness;
    cairo_save(cr);
    cairo_translate(cr, from.x, from.y);
    cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
    cairo_new_path(cr);
    const Point half[] = {
        {0, thickness * 0.25}, {neck, thickness / 2}, {neck - 2, thickness * 1.4}};
    for (int i = 0; i < 3; i++) {
        cairo_line_to(cr, half[i].x, half[i].y);
    }
    cairo_line_to(cr, length, 0);
    for (int i = 2; i >= 0; i--) {
        cairo_line_to(cr, half[i].x, -half[i].y);
    }
    cairo_close_path(cr);
    ui_set_colour(ui, colour);
    fill_and_edge(cr, DARK, 1);
    cairo_restore(cr);
}
