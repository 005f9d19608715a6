// A chart of the stars: systems in their sectors, joined by lanes.
#include "screens/campaign/scenery.h"

#include <math.h>

enum { VOID = 0x070a18, CHART = 0x8fb4ff };

static guint32 pick(Rng *rng, const guint32 *colours, size_t count) {
    return colours[rng_below(rng, (int)count)];
}

static void disc(cairo_t *cr, Point centre, double radius, guint32 rgb, double alpha) {
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    scenery_set_colour(cr, rgb, alpha);
    cairo_fill(cr);
}

static void paint_sky(cairo_t *cr, Rect view, double unit, Rng *rng) {
    static const guint32 clouds[] = {0x3a2a86, 0x14508c, 0x6a2470, 0x1c3f9a};
    static const guint32 stars[] = {0xffffff, 0xbfd4ff, 0xffe6c0};
    scenery_set_colour(cr, VOID, 1);
    cairo_paint(cr);
    const Point low = {view.x, rect_bottom(view)};
    const Point high = {rect_right(view), view.y};
    for (int cloud = 0; cloud < 14; cloud++) {
        Point at = point_mix(low, high, cloud / 13.0);
        at.y += view.h * scenery_between(rng, -0.2, 0.2);
        const double radius = view.h * scenery_between(rng, 0.2, 0.45);
        scenery_glow(cr, at, radius, pick(rng, clouds, G_N_ELEMENTS(clouds)), 0.3);
    }
    for (int star = 0; star < 800; star++) {
        const Point at = scenery_point_in(rng, view);
        const double brightness = pow(rng_unit(rng), 4);
        disc(cr, at, unit * (0.04 + 0.07 * brightness), pick(rng, stars, G_N_ELEMENTS(stars)),
             0.3 + 0.65 * brightness);
    }
}

static void paint_graticule(cairo_t *cr, const Atlas *atlas, Rect view, double unit) {
    const Point centre = rect_centre(atlas->bounds);
    for (int ring = 1; ring * atlas->spacing < view.w; ring++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, centre.x, centre.y, ring * atlas->spacing, 0, 2 * G_PI);
    }
    cairo_set_line_width(cr, unit * 0.05);
    scenery_set_colour(cr, CHART, 0.09);
    cairo_stroke(cr);
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        atlas_trace(atlas, id, cr);
    }
    scenery_set_colour(cr, CHART, 0.04);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, unit * 0.07);
    scenery_set_colour(cr, CHART, 0.25);
    cairo_stroke(cr);
}

static void paint_lanes(cairo_t *cr, const Atlas *atlas, double unit) {
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        for (TerritoryId other = 0; other < id; other++) {
            if (territories_have(atlas->map->board.territories[id].borders, other)) {
                const Point a = atlas_site(atlas, id);
                const Point b = atlas_site(atlas, other);
                const double clear = fmin(unit * 2.2 / point_distance(a, b), 0.3);
                cairo_move_to(cr, point_mix(a, b, clear).x, point_mix(a, b, clear).y);
                cairo_line_to(cr, point_mix(b, a, clear).x, point_mix(b, a, clear).y);
            }
        }
    }
    cairo_set_line_width(cr, unit * 0.45);
    scenery_set_colour(cr, CHART, 0.14);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, unit * 0.11);
    scenery_set_colour(cr, 0xcfe0ff, 0.8);
    cairo_stroke(cr);
}

// The bodies are drawn about the origin, with a radius of about 1.
static void paint_star(cairo_t *cr, Rng *rng) {
    static const guint32 lights[] = {0xffc860, 0x7fb8ff, 0xff8a5c, 0xfff0b8};
    const guint32 light = pick(rng, lights, G_N_ELEMENTS(lights));
    const Point origin = {0, 0};
    scenery_glow(cr, origin, 2.8, light, 0.55);
    for (int ray = 0; ray < 4; ray++) {
        cairo_rotate(cr, G_PI / 2);
        cairo_move_to(cr, -0.12, 0);
        cairo_line_to(cr, 0, 2.1);
        cairo_line_to(cr, 0.12, 0);
    }
    scenery_set_colour(cr, 0xffffff, 0.65);
    cairo_fill(cr);
    disc(cr, origin, 0.68, light, 1);
    scenery_glow(cr, origin, 1.15, 0xffffff, 1);
}

static void paint_ring(cairo_t *cr, double from, double to) {
    cairo_save(cr);
    cairo_scale(cr, 1, 0.28);
    cairo_arc(cr, 0, 0, 1.65, from, to);
    cairo_set_line_width(cr, 0.4);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    scenery_set_colour(cr, 0xe6d8b8, 0.75);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_planet(cairo_t *cr, bool ringed, Rng *rng) {
    static const guint32 grounds[] = {0x4f9ad6, 0xc9834e, 0x62b58c, 0xa584d8};
    const guint32 ground = pick(rng, grounds, G_N_ELEMENTS(grounds));
    cairo_rotate(cr, -0.35);
    scenery_glow(cr, (Point){0, 0}, 1.9, ground, 0.6);
    if (ringed) {
        paint_ring(cr, G_PI, 2 * G_PI);
    }
    cairo_save(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_clip(cr);
    scenery_set_colour(cr, ground, 1);
    cairo_paint(cr);
    for (int band = 0; band < 6; band++) {
        cairo_rectangle(cr, -1, -0.9 + 0.32 * band, 2, scenery_between(rng, 0.06, 0.2));
        scenery_set_colour(cr, band % 2 ? VOID : 0xffffff, 0.2);
        cairo_fill(cr);
    }
    scenery_glow(cr, (Point){-0.4, -0.5}, 1.1, 0xffffff, 0.4);
    scenery_glow(cr, (Point){0.8, 0.9}, 2, VOID, 1);
    cairo_restore(cr);
    if (ringed) {
        paint_ring(cr, 0, G_PI);
    }
}

static void paint_nebula(cairo_t *cr, Rng *rng) {
    static const guint32 gases[] = {0xe0559c, 0x8a5cf0, 0x4fb0e8};
    const Rect spread = {-1.5, -1.1, 3, 2.2};
    for (int puff = 0; puff < 12; puff++) {
        const Point at = scenery_point_in(rng, spread);
        scenery_glow(cr, at, scenery_between(rng, 0.9, 1.9), gases[puff % 3], 0.42);
    }
    for (int star = 0; star < 7; star++) {
        scenery_glow(cr, scenery_point_in(rng, spread), 0.16, 0xffffff, 1);
    }
}

static void paint_asteroids(cairo_t *cr, Rng *rng) {
    for (int rock = 17; rock >= 0; rock--) {
        const double angle = rock * 2.4;
        const Point at = {sqrt(rock) * 0.62 * cos(angle), sqrt(rock) * 0.4 * sin(angle)};
        const double radius = 0.55 / (1 + 0.22 * rock);
        for (int corner = 0; corner < 7; corner++) {
            const double reach = radius * scenery_between(rng, 0.75, 1.15);
            cairo_line_to(cr, at.x + reach * cos(corner * 0.9), at.y + reach * sin(corner * 0.9));
        }
        scenery_set_colour(cr, rock % 2 ? 0x9c948c : 0x7d7873, 1);
        cairo_fill(cr);
        disc(cr, (Point){at.x + radius * 0.25, at.y + radius * 0.2}, radius * 0.35, VOID, 0.35);
    }
}

static void paint_system(cairo_t *cr, const Atlas *atlas, TerritoryId id, double unit, Rng *rng) {
    const TerritoryId *capitals = atlas->map->board.capitals;
    const bool capital = id == capitals[SIDE_A] || id == capitals[SIDE_B];
    const double size = unit * (capital ? 1.5 : 1.15);
    cairo_save(cr);
    cairo_translate(cr, atlas_site(atlas, id).x, atlas_site(atlas, id).y - size * 0.4);
    cairo_scale(cr, size, size);
    switch (atlas->map->places[id].terrain) {
    case TERRAIN_PLANET:
        paint_planet(cr, capital, rng);
        break;
    case TERRAIN_NEBULA:
        paint_nebula(cr, rng);
        break;
    case TERRAIN_ASTEROIDS:
        paint_asteroids(cr, rng);
        break;
    default:
        paint_star(cr, rng);
        break;
    }
    cairo_restore(cr);
}

void scenery_paint_space(cairo_t *cr, const Atlas *atlas, Rect view) {
    const double unit = atlas->spacing * 0.1;
    Rng rng = rng_seeded(atlas->seed, RNG_SHOW);
    paint_sky(cr, view, unit, &rng);
    paint_graticule(cr, atlas, view, unit);
    paint_lanes(cr, atlas, unit);
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        paint_system(cr, atlas, id, unit, &rng);
    }
}
