#include "paint/map/icons.h"

#include "paint/map/brush.h"

#include <math.h>

enum { PALE = 0xfbf5e4 };

static Rgb shaded(Colour colour, double shade) {
    return (Rgb){colour.red * shade, colour.green * shade, colour.blue * shade};
}

// The icons are drawn about the origin, with the edges 1 away.
static void trace_side_shape(cairo_t *cr, Side side, double radius) {
    if (side == SIDE_A) {
        cairo_arc(cr, 0, 0, radius * 0.86, 0, 2 * G_PI);
    } else {
        const double tip = radius * 1.04;
        POLYLINE(cr, {0, -tip}, {tip, 0}, {0, tip}, {-tip, 0});
        cairo_close_path(cr);
    }
}

static void paint_army(cairo_t *cr, const MapIcon *army) {
    const bool chosen = army->kind == MAP_ICON_ARMY_CHOSEN;
    const bool moved = army->kind == MAP_ICON_ARMY_MOVED;
    brush_glow(cr, (Point){0, 0.12}, 0.88, HEX_DARK, 1);
    if (chosen || army->kind == MAP_ICON_ARMY_READY) {
        trace_side_shape(cr, army->side, chosen ? 0.92 : 0.85);
        brush_fill_preserve(cr, chosen ? HEX_WHITE : HEX_GOLD, 1);
        brush_stroke(cr, HEX_DARK, 1, 0.05);
    }
    trace_side_shape(cr, army->side, 0.66);
    brush_fill_preserve(cr, moved ? 0x8f939b : PALE, 1);
    brush_stroke(cr, HEX_DARK, 1, 0.1);
    trace_side_shape(cr, army->side, 0.52);
    draw_fill(cr, shaded(army->colour, moved ? 0.72 : 1));
    brush_glow(cr, (Point){-0.1, -0.16}, 0.36, HEX_WHITE, 0.35);
}

static void paint_swords(cairo_t *cr) {
    cairo_arc(cr, 0, 0, 0.9, 0, 2 * G_PI);
    brush_fill_preserve(cr, 0xb3261e, 1);
    for (int lean = -1; lean <= 1; lean += 2) {
        POLYLINE(cr, {0.45 * lean, -0.45}, {-0.45 * lean, 0.45});
        POLYLINE(cr, {-0.44 * lean, 0.12}, {-0.12 * lean, 0.44});
    }
    brush_stroke(cr, PALE, 1, 0.13);
}

static void paint_target(cairo_t *cr) {
    cairo_arc(cr, 0, 0, 0.85, 0, 2 * G_PI);
    brush_fill_preserve(cr, HEX_DARK, 0.75);
    brush_stroke(cr, HEX_GOLD, 1, 0.18);
    cairo_arc(cr, 0, 0, 0.3, 0, 2 * G_PI);
    brush_fill(cr, HEX_GOLD, 1);
}

void paint_map_icon(cairo_t *cr, double width, double height, const void *data) {
    const MapIcon *icon = data;
    brush_enter(cr, (Point){width / 2, height / 2}, width / 2);
    if (icon->kind == MAP_ICON_SIDE) {
        trace_side_shape(cr, icon->side, 0.92);
        draw_fill(cr, shaded(icon->colour, 1));
    } else if (icon->kind == MAP_ICON_CROWN) {
        POLYLINE(cr, {-0.7, 0.65}, {-0.95, -0.55}, {-0.4, -0.05}, {0, -0.85}, {0.4, -0.05},
                 {0.95, -0.55}, {0.7, 0.65});
        draw_fill(cr, shaded(icon->colour, 1));
    } else if (icon->kind == MAP_ICON_SWORDS) {
        paint_swords(cr);
    } else if (icon->kind == MAP_ICON_TARGET) {
        paint_target(cr);
    } else {
        paint_army(cr, icon);
    }
    cairo_restore(cr);
}

void paint_map_arrow(cairo_t *cr, double width, double height, const void *data) {
    const MapArrow *arrow = data;
    const double thickness = arrow->thickness;
    const double tip = hypot(arrow->span.x, arrow->span.y) / 2;
    const double neck = tip - 2.6 * thickness;
    cairo_translate(cr, width / 2, height / 2);
    cairo_rotate(cr, atan2(arrow->span.y, arrow->span.x));
    POLYLINE(cr, {-tip, thickness / 4}, {neck, thickness / 2}, {neck - 2, thickness * 1.4},
             {tip, 0}, {neck - 2, -thickness * 1.4}, {neck, -thickness / 2},
             {-tip, -thickness / 4});
    cairo_close_path(cr);
    draw_set_colour(cr, shaded(arrow->colour, 1));
    cairo_fill_preserve(cr);
    brush_stroke(cr, HEX_DARK, 1, 1);
}
