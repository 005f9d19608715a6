// Star systems in their sectors, joined by lanes.
#include "paint/map/scenery.h"

#include <math.h>

enum { NIGHT = 0x070a18, GRID = 0x8fb4ff };

static HexColour pick(Rng *rng, const HexColour *colours, size_t count) {
    return colours[rng_below(rng, (int)count)];
}

static void disc(cairo_t *cr, Point centre, double radius, HexColour rgb, double alpha) {
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    brush_fill(cr, rgb, alpha);
}

static void paint_sky(cairo_t *cr, Rect view, double unit, Rng *rng) {
    static const HexColour clouds[] = {0x3a2a86, 0x14508c, 0x6a2470, 0x1c3f9a};
    static const HexColour stars[] = {HEX_WHITE, 0xbfd4ff, 0xffe6c0};
    brush_set(cr, NIGHT, 1);
    cairo_paint(cr);
    const Point low = {view.x, rect_bottom(view)};
    const Point high = {rect_right(view), view.y};
    for (int cloud = 0; cloud < 14; cloud++) {
        Point at = point_mix(low, high, cloud / 13.0);
        at.y += view.h * random_between(rng, -0.2, 0.2);
        const double radius = view.h * random_between(rng, 0.2, 0.45);
        brush_glow(cr, at, radius, pick(rng, clouds, G_N_ELEMENTS(clouds)), 0.3);
    }
    for (int star = 0; star < 800; star++) {
        const Point at = random_point_in(rng, view);
        const double brightness = pow(rng_unit(rng), 4);
        disc(cr, at, unit * (0.04 + 0.07 * brightness), pick(rng, stars, G_N_ELEMENTS(stars)),
             0.3 + 0.65 * brightness);
    }
}

static void paint_grid(cairo_t *cr, const MapShapes *shapes, Rect view, double unit) {
    const Point centre = rect_centre(shapes->bounds);
    for (int ring = 1; ring * shapes->spacing < view.w; ring++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, centre.x, centre.y, ring * shapes->spacing, 0, 2 * G_PI);
    }
    brush_stroke(cr, GRID, 0.09, unit * 0.05);
    for (TerritoryId id = 0; id < shapes->count; id++) {
        map_shapes_trace(shapes, id, cr);
    }
    brush_fill_preserve(cr, GRID, 0.04);
    brush_stroke(cr, GRID, 0.25, unit * 0.07);
}

static void paint_lanes(cairo_t *cr, const MapShapes *shapes, double unit) {
    for (TerritoryId id = 0; id < shapes->count; id++) {
        for (TerritoryId other = 0; other < id; other++) {
            if (territories_have(shapes->map->board.territories[id].borders, other)) {
                const Point a = shapes->sites[id];
                const Point b = shapes->sites[other];
                const double clear = fmin(unit * 2.2 / point_distance(a, b), 0.3);
                POLYLINE(cr, point_mix(a, b, clear), point_mix(b, a, clear));
            }
        }
    }
    brush_stroke_preserve(cr, GRID, 0.14, unit * 0.45);
    brush_stroke(cr, 0xcfe0ff, 0.8, unit * 0.11);
}

// The bodies are drawn about the origin, with a radius of about 1.
static void paint_star(cairo_t *cr, Rng *rng) {
    static const HexColour lights[] = {0xffc860, 0x7fb8ff, 0xff8a5c, 0xfff0b8};
    const HexColour light = pick(rng, lights, G_N_ELEMENTS(lights));
    const Point origin = {0, 0};
    brush_glow(cr, origin, 2.8, light, 0.55);
    for (int ray = 0; ray < 4; ray++) {
        cairo_rotate(cr, G_PI / 2);
        POLYLINE(cr, {-0.12, 0}, {0, 2.1}, {0.12, 0});
    }
    brush_fill(cr, HEX_WHITE, 0.65);
    disc(cr, origin, 0.68, light, 1);
    brush_glow(cr, origin, 1.15, HEX_WHITE, 1);
}

static void paint_ring(cairo_t *cr, double from, double to) {
    cairo_save(cr);
    cairo_scale(cr, 1, 0.28);
    cairo_arc(cr, 0, 0, 1.65, from, to);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    brush_stroke(cr, 0xe6d8b8, 0.75, 0.4);
    cairo_restore(cr);
}

static void paint_planet(cairo_t *cr, bool ringed, Rng *rng) {
    static const HexColour grounds[] = {0x4f9ad6, 0xc9834e, 0x62b58c, 0xa584d8};
    const HexColour ground = pick(rng, grounds, G_N_ELEMENTS(grounds));
    cairo_rotate(cr, -0.35);
    brush_glow(cr, (Point){0, 0}, 1.9, ground, 0.6);
    if (ringed) {
        paint_ring(cr, G_PI, 2 * G_PI);
    }
    cairo_save(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_clip(cr);
    brush_set(cr, ground, 1);
    cairo_paint(cr);
    for (int band = 0; band < 6; band++) {
        cairo_rectangle(cr, -1, -0.9 + 0.32 * band, 2, random_between(rng, 0.06, 0.2));
        brush_fill(cr, band % 2 ? NIGHT : HEX_WHITE, 0.2);
    }
    brush_glow(cr, (Point){-0.4, -0.5}, 1.1, HEX_WHITE, 0.4);
    brush_glow(cr, (Point){0.8, 0.9}, 2, NIGHT, 1);
    cairo_restore(cr);
    if (ringed) {
        paint_ring(cr, 0, G_PI);
    }
}

static void paint_nebula(cairo_t *cr, Rng *rng) {
    static const HexColour gases[] = {0xe0559c, 0x8a5cf0, 0x4fb0e8};
    const Rect spread = {-1.5, -1.1, 3, 2.2};
    for (int puff = 0; puff < 12; puff++) {
        const Point at = random_point_in(rng, spread);
        brush_glow(cr, at, random_between(rng, 0.9, 1.9), gases[puff % 3], 0.42);
    }
    for (int star = 0; star < 7; star++) {
        brush_glow(cr, random_point_in(rng, spread), 0.16, HEX_WHITE, 1);
    }
}

static void paint_asteroids(cairo_t *cr, Rng *rng) {
    for (int rock = 17; rock >= 0; rock--) {
        const double angle = rock * 2.4;
        const Point at = {sqrt(rock) * 0.62 * cos(angle), sqrt(rock) * 0.4 * sin(angle)};
        const double radius = 0.55 / (1 + 0.22 * rock);
        for (int corner = 0; corner < 7; corner++) {
            const double reach = radius * random_between(rng, 0.75, 1.15);
            cairo_line_to(cr, at.x + reach * cos(corner * 0.9), at.y + reach * sin(corner * 0.9));
        }
        brush_fill(cr, rock % 2 ? 0x9c948c : 0x7d7873, 1);
        disc(cr, (Point){at.x + radius * 0.25, at.y + radius * 0.2}, radius * 0.35, NIGHT, 0.35);
    }
}

static void paint_system(cairo_t *cr, const MapShapes *shapes, TerritoryId id, double unit,
                         Rng *rng) {
    const TerritoryId *capitals = shapes->map->board.capitals;
    const bool capital = id == capitals[SIDE_A] || id == capitals[SIDE_B];
    const double size = unit * (capital ? 1.5 : 1.15);
    brush_enter(cr, (Point){shapes->sites[id].x, shapes->sites[id].y - size * 0.4}, size);
    switch (shapes->map->places[id].terrain) {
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

void scenery_paint_space(cairo_t *cr, const MapShapes *shapes, Rect view) {
    const double unit = shapes->unit;
    Rng rng = rng_seeded(shapes->seed, RNG_SHOW);
    paint_sky(cr, view, unit, &rng);
    paint_grid(cr, shapes, view, unit);
    paint_lanes(cr, shapes, unit);
    for (TerritoryId id = 0; id < shapes->count; id++) {
        paint_system(cr, shapes, id, unit, &rng);
    }
}
