#include "paint/canvas.h"

#include "paint/check.h"

#include <math.h>
#include <stdlib.h>

cairo_t *canvas_new(double width, double height, double scale) {
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(width * scale), (int)ceil(height * scale));
    cairo_t *canvas = cairo_create(image);
    cairo_scale(canvas, scale, scale);
    return canvas;
}

uint32_t canvas_pixel(cairo_t *canvas, int x, int y) {
    cairo_surface_t *image = cairo_get_target(canvas);
    cairo_surface_flush(image);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x];
}

GBytes *canvas_bytes(cairo_t *canvas) {
    cairo_surface_t *image = cairo_get_target(canvas);
    cairo_surface_flush(image);
    return g_bytes_new(cairo_image_surface_get_data(image),
                       (size_t)cairo_image_surface_get_stride(image) *
                           cairo_image_surface_get_height(image));
}

int colour_distance(uint32_t a, uint32_t b) {
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        largest = MAX(largest, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    return largest;
}

cairo_t *canvas_of_card(Painter *painter, const Deck *deck, CardId card, CardSide side) {
    cairo_t *canvas = canvas_new(SHAPE_POKER.width, SHAPE_POKER.height, 1);
    paint_card(painter, canvas, deck, card, side, &(CardOptions){.shape = SHAPE_POKER});
    return canvas;
}

char *flaws_of_card(Painter *painter, const Deck *deck, CardId card) {
    g_autoptr(GArray) flaws = flaws_new();
    check_card(painter, deck, card, SHAPE_POKER, flaws);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < flaws->len; i++) {
        g_string_append_printf(text, "%s\n", g_array_index(flaws, Flaw, i).message);
    }
    return g_string_free(text, FALSE);
}
