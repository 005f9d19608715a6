#include "paint/draw.h"

#include <math.h>
#include <string.h>

void draw_free_surface(void *surface) {
    cairo_surface_destroy(surface);
}

void draw_set_colour(cairo_t *cr, Rgb colour) {
    draw_set_tint(cr, colour, 1);
}

void draw_set_tint(cairo_t *cr, Rgb colour, double alpha) {
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

void draw_set_translucent(cairo_t *cr, Colour colour) {
    draw_set_tint(cr, rgb_of_colour(colour), colour.alpha);
}

void draw_set_image(cairo_t *cr, cairo_surface_t *image) {
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    // A PDF's images have hard edges already, and padding would make cairo store a copy.
    if (draw_is_raster(cr)) {
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    }
}

void draw_set_identity(cairo_surface_t *surface, const char *identity) {
    char *copy = g_strdup(identity);
    cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_UNIQUE_ID, (unsigned char *)copy,
                                (unsigned long)strlen(copy), g_free, copy);
}

cairo_surface_t *draw_reference_to(cairo_surface_t *recording) {
    cairo_rectangle_t extents;
    cairo_recording_surface_get_extents(recording, &extents);
    cairo_surface_t *reference =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
    g_autoptr(cairo_t) cr = cairo_create(reference);
    cairo_set_source_surface(cr, recording, 0, 0);
    cairo_paint(cr);
    return reference;
}

void draw_rounded(cairo_t *cr, Area area, double radius) {
    const double r = MIN(radius, MIN(area.width, area.height) / 2);
    if (r <= 0) {
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        return;
    }
    const Area centres = area_inset(area, r);
    cairo_new_sub_path(cr);
    cairo_arc(cr, area_right(centres), centres.y, r, -G_PI_2, 0);
    cairo_arc(cr, area_right(centres), area_bottom(centres), r, 0, G_PI_2);
    cairo_arc(cr, centres.x, area_bottom(centres), r, G_PI_2, G_PI);
    cairo_arc(cr, centres.x, centres.y, r, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void draw_circle(cairo_t *cr, Area square) {
    const double radius = square.width / 2;
    cairo_new_sub_path(cr);
    cairo_arc(cr, square.x + radius, square.y + radius, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void draw_fill(cairo_t *cr, Rgb colour) {
    draw_set_colour(cr, colour);
    cairo_fill(cr);
}

void draw_stroke(cairo_t *cr, Rgb colour, double width) {
    draw_set_colour(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void draw_fill_area(cairo_t *cr, Area area, Rgb colour) {
    draw_rounded(cr, area, 0);
    draw_fill(cr, colour);
}

void draw_clip_area(cairo_t *cr, Area area) {
    const cairo_antialias_t before = cairo_get_antialias(cr);
    cairo_set_antialias(cr, draw_is_raster(cr) ? CAIRO_ANTIALIAS_NONE : before);
    draw_rounded(cr, area, 0);
    cairo_clip(cr);
    cairo_set_antialias(cr, before);
}

void draw_enter(cairo_t *cr, Area area) {
    cairo_translate(cr, area.x, area.y);
    // A scale of zero would put the context in an error state for good.
    cairo_scale(cr, MAX(area.width, 1e-3), MAX(area.height, 1e-3));
}

bool draw_is_raster(cairo_t *cr) {
    return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}
