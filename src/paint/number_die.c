#include "paint/number_die.h"

#include "paint/draw.h"
#include "paint/text.h"

#include <math.h>

// All of these paint about the origin, on a die of side `size`.

static void paint_pips(cairo_t *cr, double size, const NumberDieFace *face) {
    // A bit for each place in a three by three grid.
    static const unsigned PIPS[] = {0020, 0104, 0124, 0505, 0525, 0555};
    for (int place = 0; place < 9; place++) {
        const int column = place % 3 - 1;
        const int row = place / 3 - 1;
        if (PIPS[face->value - 1] >> place & 1) {
            cairo_arc(cr, column * size * 0.26, row * size * 0.26, size * 0.09, 0, 2 * G_PI);
            draw_fill(cr, face->ink);
        }
    }
}

static void fill_polygon(cairo_t *cr, int corners, double radius, Rgb colour) {
    for (int i = 0; i < corners; i++) {
        const double angle = 2 * G_PI * i / corners;
        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    draw_fill(cr, colour);
}

void paint_number_die(cairo_t *cr, double width, double height, const void *data) {
    const NumberDieFace *face = data;
    const double size = height / NUMBER_DIE_PICTURE_SCALE;
    const Area square = {-size / 2, -size / 2, size, size};
    const int sides = face->lowest == 1 ? face->highest : 0;
    cairo_translate(cr, width / 2, height / 2);
    if (sides == 12) {
        fill_polygon(cr, 10, height / 2, rgb_mix(face->colour, face->ink, 0.25));
        fill_polygon(cr, 5, size * 0.44, face->colour);
    } else {
        draw_rounded(cr, square, size * 0.2);
        draw_fill(cr, face->colour);
    }
    if (face->value < face->lowest || face->value > face->highest) {
        return;
    }
    if (sides == 6) {
        paint_pips(cr, size, face);
    } else {
        g_autofree char *number = g_strdup_printf("%d", face->value);
        const TextBlock block = {.words = number,
                                 .family = "Inter",
                                 .style = LETTERING_BOLD,
                                 .align = FLUSH_CENTRE,
                                 .area = square,
                                 .size = size * 0.4};
        paint_text(face->painter, cr, &block, face->ink);
    }
}
