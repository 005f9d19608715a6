// The small drawings that stand on the land.
#include "paint/map/scenery.h"

enum { INK = 0x4a3b28 };

static const double LINE = 0.065, CASTLE_LINE = 0.024;

static void fill_and_ink(cairo_t *cr, HexColour colour, double line) {
    brush_fill_preserve(cr, colour, 1);
    brush_stroke(cr, INK, 0.8, line);
}

// The drawings are about 1 wide, and stand on the origin.
static void paint_tree(cairo_t *cr, Rng *rng) {
    POLYLINE(cr, {0, 0}, {0, -0.3});
    brush_stroke(cr, INK, 0.9, LINE);
    if (rng_below(rng, 3) == 0) {
        cairo_arc(cr, 0, -0.52, 0.32, 0, 2 * G_PI);
        fill_and_ink(cr, 0x86a04e, LINE);
        cairo_arc(cr, -0.08, -0.6, 0.13, 0, 2 * G_PI);
        brush_fill(cr, 0xa9bd69, 1);
        return;
    }
    POLYLINE(cr, {0, -1.05}, {0.22, -0.6}, {0.13, -0.6}, {0.34, -0.2}, {-0.34, -0.2}, {-0.13, -0.6},
             {-0.22, -0.6}, {0, -1.05});
    fill_and_ink(cr, rng_below(rng, 2) ? 0x56804a : 0x658d4f, LINE);
}

static void paint_hill(cairo_t *cr) {
    cairo_move_to(cr, -0.9, 0);
    cairo_curve_to(cr, -0.45, -0.8, 0.3, -0.85, 0.9, 0);
    fill_and_ink(cr, 0xc9bd7f, LINE);
    for (int i = 0; i < 3; i++) {
        POLYLINE(cr, {0.2 + 0.17 * i, -0.42 + 0.12 * i}, {0.1 + 0.19 * i, -0.14 + 0.05 * i});
    }
    brush_stroke(cr, INK, 0.45, LINE);
}

static void paint_mountain(cairo_t *cr, HexColour rock, Rng *rng) {
    const Point peak = {random_between(rng, -0.15, 0.15), -random_between(rng, 1.15, 1.55)};
    const Point left = point_mix(peak, (Point){-0.95, 0}, 0.36);
    const Point right = point_mix(peak, (Point){0.95, 0}, 0.36);
    POLYLINE(cr, {-0.95, 0}, peak, {0.95, 0});
    brush_fill(cr, rock, 1);
    POLYLINE(cr, peak, left, {peak.x - 0.14, left.y - 0.08}, {peak.x, left.y + 0.12}, right);
    brush_fill(cr, 0xfbf8ee, 1);
    POLYLINE(cr, peak, {peak.x + 0.1, peak.y * 0.62}, {peak.x - 0.06, peak.y * 0.38}, {0.22, 0},
             {0.95, 0});
    brush_fill(cr, INK, 0.38);
    POLYLINE(cr, {-0.95, 0}, peak, {0.95, 0});
    brush_stroke(cr, INK, 0.9, LINE);
}

static void paint_tuft(cairo_t *cr, double height, HexColour rgb) {
    for (int blade = -1; blade <= 1; blade++) {
        POLYLINE(cr, {0.1 * blade, 0}, {0.24 * blade, -height * (blade == 0 ? 1 : 0.7)});
    }
    brush_stroke(cr, rgb, 0.75, LINE);
}

static void paint_marsh(cairo_t *cr) {
    POLYLINE(cr, {-0.55, 0.04}, {0.55, 0.04});
    POLYLINE(cr, {-0.2, 0.2}, {0.38, 0.2});
    brush_stroke(cr, 0x3f7580, 0.8, LINE);
    paint_tuft(cr, 0.55, 0x47592f);
}

static void paint_dune(cairo_t *cr) {
    cairo_move_to(cr, -0.9, 0);
    cairo_curve_to(cr, -0.5, -0.05, -0.3, -0.4, 0.05, -0.4);
    cairo_curve_to(cr, 0.3, -0.35, 0.5, -0.05, 0.9, 0);
    brush_stroke(cr, 0x9a6f33, 0.8, LINE);
    cairo_move_to(cr, 0.05, -0.4);
    cairo_curve_to(cr, 0.3, -0.35, 0.5, -0.05, 0.9, 0);
    cairo_curve_to(cr, 0.3, 0.05, -0.1, -0.1, 0.05, -0.4);
    brush_fill(cr, 0x9a6f33, 0.3);
}

static void paint_farmland(cairo_t *cr, Rng *rng) {
    const int kind = rng_below(rng, 9);
    if (kind == 0) {
        cairo_rectangle(cr, -0.3, -0.32, 0.6, 0.32);
        fill_and_ink(cr, 0xf3ead0, LINE);
        POLYLINE(cr, {-0.4, -0.32}, {-0.22, -0.6}, {0.22, -0.6}, {0.4, -0.32}, {-0.4, -0.32});
        fill_and_ink(cr, 0xb0623f, LINE);
    } else if (kind <= 2) {
        for (int furrow = 0; furrow < 4; furrow++) {
            POLYLINE(cr, {-0.55 + 0.24 * furrow, 0}, {-0.25 + 0.24 * furrow, -0.42});
        }
        brush_stroke(cr, 0xa08434, 0.7, LINE);
    } else {
        paint_tuft(cr, 0.3, 0x7c8440);
    }
}

void scenery_paint_terrain(cairo_t *cr, Terrain terrain, Point foot, double size, Rng *rng) {
    brush_enter(cr, foot, size * random_between(rng, 0.85, 1.15));
    switch (terrain) {
    case TERRAIN_FOREST:
        paint_tree(cr, rng);
        break;
    case TERRAIN_HILLS:
        paint_hill(cr);
        break;
    case TERRAIN_MOUNTAINS:
        paint_mountain(cr, 0xcfc3a8, rng);
        break;
    case TERRAIN_CRAG:
        paint_mountain(cr, 0x6f6a68, rng);
        break;
    case TERRAIN_MARSH:
        paint_marsh(cr);
        break;
    case TERRAIN_DESERT:
        paint_dune(cr);
        break;
    default:
        paint_farmland(cr, rng);
        break;
    }
    cairo_restore(cr);
}

static void paint_tower(cairo_t *cr, double x, double half_width, double height) {
    cairo_rectangle(cr, x - half_width, -height, 2 * half_width, height);
    fill_and_ink(cr, 0xeee6d2, CASTLE_LINE);
    POLYLINE(cr, {x - half_width * 1.35, -height}, {x, -height - 2.6 * half_width},
             {x + half_width * 1.35, -height}, {x - half_width * 1.35, -height});
    fill_and_ink(cr, 0x9c4a36, CASTLE_LINE);
    cairo_rectangle(cr, x - 0.02, -height + 0.08, 0.04, 0.1);
    brush_fill(cr, INK, 1);
}

void scenery_paint_castle(cairo_t *cr, Point foot, double size) {
    brush_enter(cr, foot, size);
    paint_tower(cr, 0, 0.14, 0.62);
    cairo_rectangle(cr, -0.5, -0.3, 1, 0.3);
    fill_and_ink(cr, 0xd9ceb4, CASTLE_LINE);
    paint_tower(cr, -0.52, 0.11, 0.44);
    paint_tower(cr, 0.52, 0.11, 0.44);
    cairo_arc(cr, 0, -0.11, 0.09, G_PI, 0);
    cairo_line_to(cr, 0.09, 0);
    cairo_line_to(cr, -0.09, 0);
    brush_fill(cr, INK, 1);
    cairo_restore(cr);
}
