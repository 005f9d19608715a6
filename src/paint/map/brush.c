#include "paint/map/brush.h"

void brush_set(cairo_t *cr, HexColour colour, double alpha) {
    draw_set_tint(cr, rgb_from_hex(colour), alpha);
}

void brush_fill_preserve(cairo_t *cr, HexColour colour, double alpha) {
    brush_set(cr, colour, alpha);
    cairo_fill_preserve(cr);
}

void brush_fill(cairo_t *cr, HexColour colour, double alpha) {
    brush_fill_preserve(cr, colour, alpha);
    cairo_new_path(cr);
}

void brush_stroke_preserve(cairo_t *cr, HexColour colour, double alpha, double width) {
    brush_set(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

void brush_stroke(cairo_t *cr, HexColour colour, double alpha, double width) {
    brush_stroke_preserve(cr, colour, alpha, width);
    cairo_new_path(cr);
}

void brush_glow(cairo_t *cr, Point centre, double radius, HexColour colour, double alpha) {
    static const double fades[] = {1, 0.72, 0.32, 0.08, 0};
    const Rgb rgb = rgb_from_hex(colour);
    cairo_pattern_t *glow =
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);
    for (int stop = 0; stop < 5; stop++) {
        cairo_pattern_add_color_stop_rgba(glow, stop / 4.0, rgb.red, rgb.green, rgb.blue,
                                          alpha * fades[stop]);
    }
    cairo_set_source(cr, glow);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_pattern_destroy(glow);
}

void brush_enter(cairo_t *cr, Point origin, double scale) {
    cairo_save(cr);
    draw_enter(cr, (Area){origin.x, origin.y, scale, scale});
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

void brush_polyline(cairo_t *cr, const Point *points, size_t count) {
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < count; i++) {
        cairo_line_to(cr, points[i].x, points[i].y);
    }
}

double random_between(Rng *rng, double low, double high) {
    return low + (high - low) * rng_unit(rng);
}

Point random_point_in(Rng *rng, Rect area) {
    const double x = random_between(rng, area.x, rect_right(area));
    return (Point){x, random_between(rng, area.y, rect_bottom(area))};
}
