// The brushes that both kinds of scenery use, and the small drawings that stand on the land.
#include "screens/campaign/scenery.h"

enum { INK = 0x4a3b28 };

static double channel(guint32 rgb, int shift) {
    return ((rgb >> shift) & 0xff) / 255.0;
}

void scenery_set_colour(cairo_t *cr, guint32 rgb, double alpha) {
    cairo_set_source_rgba(cr, channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), alpha);
}

void scenery_glow(cairo_t *cr, Point centre, double radius, guint32 rgb, double alpha) {
    cairo_pattern_t *glow =
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);
    static const double fades[] = {1, 0.72, 0.32, 0.08, 0};
    for (int stop = 0; stop < 5; stop++) {
        cairo_pattern_add_color_stop_rgba(glow, stop / 4.0, channel(rgb, 16), channel(rgb, 8),
                                          channel(rgb, 0), alpha * fades[stop]);
    }
    cairo_set_source(cr, glow);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_pattern_destroy(glow);
}

double scenery_between(Rng *rng, double low, double high) {
    return low + (high - low) * rng_unit(rng);
}

Point scenery_point_in(Rng *rng, Rect area) {
    const double x = scenery_between(rng, area.x, rect_right(area));
    return (Point){x, scenery_between(rng, area.y, rect_bottom(area))};
}

#define POLYLINE(cr, ...)                                                                          \
    polyline(cr, (const Point[]){__VA_ARGS__}, G_N_ELEMENTS(((const Point[]){__VA_ARGS__})))

static void polyline(cairo_t *cr, const Point *points, size_t count) {
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < count; i++) {
        cairo_line_to(cr, points[i].x, points[i].y);
    }
}

static void fill(cairo_t *cr, guint32 rgb) {
    scenery_set_colour(cr, rgb, 1);
    cairo_fill(cr);
}

static void stroke(cairo_t *cr, guint32 rgb, double alpha) {
    scenery_set_colour(cr, rgb, alpha);
    cairo_stroke(cr);
}

static void fill_and_ink(cairo_t *cr, guint32 rgb) {
    scenery_set_colour(cr, rgb, 1);
    cairo_fill_preserve(cr);
    stroke(cr, INK, 0.8);
}

// The drawings are about 1 wide, and stand on the origin.
static void paint_tree(cairo_t *cr, Rng *rng) {
    POLYLINE(cr, {0, 0}, {0, -0.3});
    stroke(cr, INK, 0.9);
    if (rng_below(rng, 3) == 0) {
        cairo_arc(cr, 0, -0.52, 0.32, 0, 2 * G_PI);
        fill_and_ink(cr, 0x86a04e);
        cairo_arc(cr, -0.08, -0.6, 0.13, 0, 2 * G_PI);
        fill(cr, 0xa9bd69);
        return;
    }
    POLYLINE(cr, {0, -1.05}, {0.22, -0.6}, {0.13, -0.6}, {0.34, -0.2}, {-0.34, -0.2}, {-0.13, -0.6},
             {-0.22, -0.6}, {0, -1.05});
    fill_and_ink(cr, rng_below(rng, 2) ? 0x56804a : 0x658d4f);
}

static void paint_hill(cairo_t *cr) {
    cairo_move_to(cr, -0.9, 0);
    cairo_curve_to(cr, -0.45, -0.8, 0.3, -0.85, 0.9, 0);
    fill_and_ink(cr, 0xc9bd7f);
    for (int i = 0; i < 3; i++) {
        POLYLINE(cr, {0.2 + 0.17 * i, -0.42 + 0.12 * i}, {0.1 + 0.19 * i, -0.14 + 0.05 * i});
    }
    stroke(cr, INK, 0.45);
}

static void paint_mountain(cairo_t *cr, guint32 rock, Rng *rng) {
    const Point peak = {scenery_between(rng, -0.15, 0.15), -scenery_between(rng, 1.15, 1.55)};
    const Point left = point_mix(peak, (Point){-0.95, 0}, 0.36);
    const Point right = point_mix(peak, (Point){0.95, 0}, 0.36);
    POLYLINE(cr, {-0.95, 0}, peak, {0.95, 0});
    fill(cr, rock);
    POLYLINE(cr, peak, left, {peak.x - 0.14, left.y - 0.08}, {peak.x, left.y + 0.12}, right);
    fill(cr, 0xfbf8ee);
    POLYLINE(cr, peak, {peak.x + 0.1, peak.y * 0.62}, {peak.x - 0.06, peak.y * 0.38}, {0.22, 0},
             {0.95, 0});
    scenery_set_colour(cr, INK, 0.38);
    cairo_fill(cr);
    POLYLINE(cr, {-0.95, 0}, peak, {0.95, 0});
    stroke(cr, INK, 0.9);
}

static void paint_tuft(cairo_t *cr, double height, guint32 rgb) {
    for (int blade = -1; blade <= 1; blade++) {
        POLYLINE(cr, {0.1 * blade, 0}, {0.24 * blade, -height * (blade == 0 ? 1 : 0.7)});
    }
    stroke(cr, rgb, 0.75);
}

static void paint_marsh(cairo_t *cr) {
    POLYLINE(cr, {-0.55, 0.04}, {0.55, 0.04});
    POLYLINE(cr, {-0.2, 0.2}, {0.38, 0.2});
    stroke(cr, 0x3f7580, 0.8);
    paint_tuft(cr, 0.55, 0x47592f);
}

static void paint_dune(cairo_t *cr) {
    cairo_move_to(cr, -0.9, 0);
    cairo_curve_to(cr, -0.5, -0.05, -0.3, -0.4, 0.05, -0.4);
    cairo_curve_to(cr, 0.3, -0.35, 0.5, -0.05, 0.9, 0);
    stroke(cr, 0x9a6f33, 0.8);
    cairo_move_to(cr, 0.05, -0.4);
    cairo_curve_to(cr, 0.3, -0.35, 0.5, -0.05, 0.9, 0);
    cairo_curve_to(cr, 0.3, 0.05, -0.1, -0.1, 0.05, -0.4);
    scenery_set_colour(cr, 0x9a6f33, 0.3);
    cairo_fill(cr);
}

static void paint_farmland(cairo_t *cr, Rng *rng) {
    const int kind = rng_below(rng, 9);
    if (kind == 0) {
        cairo_rectangle(cr, -0.3, -0.32, 0.6, 0.32);
        fill_and_ink(cr, 0xf3ead0);
        POLYLINE(cr, {-0.4, -0.32}, {-0.22, -0.6}, {0.22, -0.6}, {0.4, -0.32}, {-0.4, -0.32});
        fill_and_ink(cr, 0xb0623f);
    } else if (kind <= 2) {
        for (int furrow = 0; furrow < 4; furrow++) {
            POLYLINE(cr, {-0.55 + 0.24 * furrow, 0}, {-0.25 + 0.24 * furrow, -0.42});
        }
        stroke(cr, 0xa08434, 0.7);
    } else {
        paint_tuft(cr, 0.3, 0x7c8440);
    }
}

static void begin_drawing(cairo_t *cr, Point foot, double size, double line_width) {
    cairo_save(cr);
    cairo_translate(cr, foot.x, foot.y);
    cairo_scale(cr, size, size);
    cairo_set_line_width(cr, line_width);
}

void scenery_paint_terrain(cairo_t *cr, Terrain terrain, Point foot, double size, Rng *rng) {
    begin_drawing(cr, foot, size * scenery_between(rng, 0.85, 1.15), 0.065);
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
    fill_and_ink(cr, 0xeee6d2);
    POLYLINE(cr, {x - half_width * 1.35, -height}, {x, -height - 2.6 * half_width},
             {x + half_width * 1.35, -height}, {x - half_width * 1.35, -height});
    fill_and_ink(cr, 0x9c4a36);
    cairo_rectangle(cr, x - 0.02, -height + 0.08, 0.04, 0.1);
    fill(cr, INK);
}

void scenery_paint_castle(cairo_t *cr, Point foot, double size) {
    begin_drawing(cr, foot, size, 0.024);
    paint_tower(cr, 0, 0.14, 0.62);
    cairo_rectangle(cr, -0.5, -0.3, 1, 0.3);
    fill_and_ink(cr, 0xd9ceb4);
    paint_tower(cr, -0.52, 0.11, 0.44);
    paint_tower(cr, 0.52, 0.11, 0.44);
    cairo_arc(cr, 0, -0.11, 0.09, G_PI, 0);
    cairo_line_to(cr, 0.09, 0);
    cairo_line_to(cr, -0.09, 0);
    fill(cr, INK);
    cairo_restore(cr);
}
