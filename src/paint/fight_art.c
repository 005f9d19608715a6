#include "paint/fight_art.h"

#include "paint/deck_piece.h"
#include "paint/draw.h"
#include "rules/rng.h"

#include <math.h>

static Rgb rgb_of(const Colour *colour) {
    return (Rgb){colour->red, colour->green, colour->blue};
}

// Makes the source `inner` within `from` of the origin, and `outer` beyond `to`.
static void set_radial(cairo_t *cr, Colour inner, double from, Colour outer, double to) {
    enum { STOPS = 6 };
    cairo_pattern_t *pattern = cairo_pattern_create_radial(0, 0, from, 0, 0, to);
    for (int i = 0; i <= STOPS; i++) {
        const double at = (double)i / STOPS;
        const Colour stop = colour_mix(inner, outer, at * at * (3 - 2 * at));
        cairo_pattern_add_color_stop_rgba(pattern, at, stop.red, stop.green, stop.blue, stop.alpha);
    }
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

// Makes (-1, -1) to (1, 1) cover the sprite.
static void enter_centred(cairo_t *cr, double width, double height) {
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, width / 2, height / 2);
}

// A fine grain, which also hides the bands of a dark gradient.
static void set_grain(cairo_t *cr) {
    enum { SIDE = 96 };
    g_autoptr(cairo_surface_t) grain = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(grain);
    Rng rng = rng_seeded(1, RNG_SHOW);
    for (int i = 0; pixels && i < SIDE * SIDE; i++) {
        pixels[i] = 0x01010101U * (guint32)rng_below(&rng, 6);
    }
    cairo_surface_mark_dirty(grain);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, grain, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
}

void paint_table(cairo_t *cr, double width, double height, const void *data G_GNUC_UNUSED) {
    enum { CORNER = 16, SHADOW = 7 };
    const Area whole = {0, 0, width, height};
    const Area felt = area_inset(whole, TABLE_RIM);
    draw_rounded(cr, whole, CORNER);
    draw_fill(cr, rgb_from_hex(0x47301f));
    draw_rounded(cr, area_inset(whole, 2), CORNER - 2);
    draw_stroke(cr, rgb_from_hex(0x6a4a30), 1.5);
    cairo_save(cr);
    draw_rounded(cr, felt, CORNER - TABLE_RIM);
    enter_centred(cr, width, height);
    set_radial(cr, colour_of_rgb(rgb_from_hex(0x24423f)), 0.1,
               colour_of_rgb(rgb_from_hex(0x122224)), 1.45);
    cairo_fill_preserve(cr);
    set_grain(cr);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_set_line_width(cr, 1);
    for (int i = 0; i < SHADOW; i++) {
        draw_rounded(cr, area_inset(felt, i + 0.5), CORNER - TABLE_RIM - i * 0.5);
        draw_set_tint(cr, RGB_BLACK, 0.5 / (1 + i * i * 0.4));
        cairo_stroke(cr);
    }
}

void paint_cube_face(cairo_t *cr, double width, double height, const void *data) {
    const DeckPiece *piece = data;
    const Deck *deck = piece->deck;
    draw_set_colour(cr, deck->dice[piece->item].colour);
    cairo_paint(cr);
    // The rounded edges give the margin that a flat face has to leave for itself.
    paint_die_face(piece->painter, cr, deck, piece->item,
                   &deck->rules.dice.faces[piece->item][piece->variant],
                   area_inset((Area){0, 0, width, height}, -0.02 * width));
}

void paint_die_shadow(cairo_t *cr, double width, double height, const void *data) {
    const Colour *colour = data;
    enter_centred(cr, width, height);
    set_radial(cr, colour_faded(*colour, 0.6), 0.45, colour_faded(*colour, 0), 1);
    cairo_paint(cr);
    set_radial(cr, (Colour){.alpha = 0.85 * colour->alpha}, 0.42 * colour->alpha, (Colour){0},
               0.76);
    cairo_paint(cr);
}

void paint_flying_hit(cairo_t *cr, double width, double height, const void *data) {
    const Colour *colour = data;
    const Area whole = {-1, -1, 2, 2};
    enter_centred(cr, width, height);
    set_radial(cr, colour_faded(*colour, 0.7), 0.2, colour_faded(*colour, 0), 1);
    cairo_paint(cr);
    paint_hit(cr, RGB_SOOT, area_inset(whole, 0.08));
    paint_hit(cr, rgb_mix(rgb_of(colour), RGB_WHITE, 0.15), area_inset(whole, 0.22));
    paint_hit(cr, RGB_WHITE, area_inset(whole, 0.58));
}

// A shape pointed at (0, 0) and (length, 0).
static void draw_leaf(cairo_t *cr, double length, double bulge) {
    cairo_move_to(cr, 0, 0);
    cairo_curve_to(cr, length * 0.25, -bulge, length * 0.65, -bulge, length, 0);
    cairo_curve_to(cr, length * 0.65, bulge, length * 0.25, bulge, 0, 0);
}

void paint_slash(cairo_t *cr, double width, double height, const void *data) {
    const double length = hypot(width, height);
    cairo_translate(cr, 0, height);
    cairo_rotate(cr, -atan2(height, width));
    draw_leaf(cr, length, length * 0.05);
    draw_fill(cr, RGB_SOOT);
    draw_leaf(cr, length, length * 0.038);
    draw_fill(cr, rgb_of(data));
    draw_leaf(cr, length, length * 0.012);
    draw_fill(cr, RGB_WHITE);
}

void paint_rays(cairo_t *cr, double width, double height, const void *data) {
    enum { RAYS = 18 };
    const Colour *colour = data;
    enter_centred(cr, width, height);
    for (int i = 0; i < RAYS; i++) {
        cairo_move_to(cr, 0, 0);
        cairo_arc(cr, 0, 0, 1, (i - 0.27) * 2 * G_PI / RAYS, (i + 0.27) * 2 * G_PI / RAYS);
    }
    set_radial(cr, colour_faded(*colour, 0.6), 0.2, colour_faded(*colour, 0), 1);
    cairo_fill(cr);
}

static void draw_pennant(cairo_t *cr, Area area, double notch) {
    cairo_move_to(cr, area.x, area.y);
    cairo_rel_line_to(cr, area.width, 0);
    cairo_rel_line_to(cr, -notch, area.height / 2);
    cairo_rel_line_to(cr, notch, area.height / 2);
    cairo_rel_line_to(cr, -area.width, 0);
    cairo_rel_line_to(cr, notch, -area.height / 2);
    cairo_close_path(cr);
}

void paint_pennant(cairo_t *cr, double width, double height, const void *data) {
    enum { SHADOW = 5, HEM = 6, FOLDS = 9 };
    const Area cloth = {0, 0, width, height - SHADOW};
    const double notch = height * 0.4;
    draw_pennant(cr, (Area){0, SHADOW, width, cloth.height}, notch);
    draw_set_tint(cr, RGB_BLACK, 0.35);
    cairo_fill(cr);
    cairo_pattern_t *folds = cairo_pattern_create_linear(0, 0, width, height);
    for (int i = 0; i <= FOLDS; i++) {
        const Rgb shade = rgb_mix(rgb_of(data), i % 2 ? RGB_WHITE : RGB_SOOT, 0.09);
        cairo_pattern_add_color_stop_rgb(folds, (double)i / FOLDS, shade.red, shade.green,
                                         shade.blue);
    }
    draw_pennant(cr, cloth, notch);
    cairo_set_source(cr, folds);
    cairo_fill(cr);
    cairo_pattern_destroy(folds);
    draw_pennant(cr, (Area){HEM * 2.2, HEM, width - HEM * 4.4, cloth.height - 2 * HEM},
                 notch - HEM * 0.8);
    draw_stroke(cr, rgb_mix(rgb_of(data), RGB_WHITE, 0.6), 1.5);
}

static void paint_branch(cairo_t *cr, Rgb colour) {
    enum { PAIRS = 9 };
    const double radius = 0.76;
    const double first = 1.42;
    const double step = -0.245;
    cairo_arc_negative(cr, 0, 0, radius, first + 0.25, first + step * (PAIRS - 1));
    draw_stroke(cr, rgb_mix(colour, RGB_SOOT, 0.3), 0.022);
    for (int i = 2 * PAIRS; i >= 0; i--) {
        const int pair = MIN(i / 2, PAIRS - 1);
        const double angle = first + step * pair;
        const double splay = i == 2 * PAIRS ? -0.1 : i % 2 ? 0.5 : -0.75;
        cairo_save(cr);
        cairo_translate(cr, radius * cos(angle), radius * sin(angle));
        cairo_rotate(cr, angle - G_PI / 2 + splay);
        draw_leaf(cr, 0.29 - 0.008 * pair, 0.075);
        draw_fill(cr, rgb_mix(colour, i % 2 ? RGB_WHITE : RGB_SOOT, 0.16));
        cairo_restore(cr);
    }
}

void paint_laurel(cairo_t *cr, double width, double height, const void *data) {
    enter_centred(cr, width, height);
    paint_branch(cr, rgb_of(data));
    cairo_scale(cr, -1, 1);
    paint_branch(cr, rgb_of(data));
}
