// An island in the manner of an old sea chart.
#include "paint/map/scenery.h"

#include <math.h>

enum { INK = 0x3d3020, DEEP_SEA = 0x1c3a4e, SHALLOWS = 0x4f8c9b, FOAM = 0xcfe6e2, SAND = 0xe9dab0 };

typedef struct {
    HexColour ground;
    double gap; // between its drawings, in their own widths
} Cover;

static const Cover COVERS[] = {
    [TERRAIN_PLAINS] = {0xe2d9a2, 1.45}, [TERRAIN_FOREST] = {0xcdcb98, 0.62},
    [TERRAIN_HILLS] = {0xd8cc96, 1.45},  [TERRAIN_MOUNTAINS] = {0xcfc6b0, 1.2},
    [TERRAIN_MARSH] = {0xcbcaa6, 1.2},   [TERRAIN_DESERT] = {0xefd69a, 1.5},
};

typedef struct {
    Point foot;
    Terrain terrain;
} Feature;

static void trace_coast(cairo_t *cr, const MapShapes *shapes) {
    for (TerritoryId id = 0; id < shapes->count; id++) {
        map_shapes_trace_edges(shapes, id, 0, cr);
    }
}

static bool is_open_sea(const MapShapes *shapes, Point point, double room) {
    for (TerritoryId id = 0; id < shapes->count; id++) {
        if (rect_contains(rect_inset(shapes->regions[id].bounds, -room, -room), point) &&
            map_shapes_depth(shapes, id, point) < room) {
            return false;
        }
    }
    return map_shapes_territory_at(shapes, point) == TERRITORY_NONE;
}

static void paint_compass(cairo_t *cr, Point centre, double radius) {
    brush_enter(cr, centre, radius);
    for (int ring = 0; ring < 2; ring++) {
        cairo_arc(cr, 0, 0, 0.62 + 0.08 * ring, 0, 2 * G_PI);
        brush_stroke(cr, FOAM, 0.4, 0.025);
    }
    for (int point = 0; point < 8; point++) {
        const double length = point < 4 ? 0.6 : 1;
        cairo_rotate(cr, point % 4 == 0 ? G_PI / 4 : G_PI / 2);
        for (int half = -1; half <= 1; half += 2) {
            POLYLINE(cr, {0, 0}, {0.15 * half * length, -0.15 * length}, {0, -length});
            brush_fill(cr, half < 0 ? SAND : 0x8d8a70, 1);
        }
    }
    cairo_restore(cr);
}

static void paint_sea(cairo_t *cr, const MapShapes *shapes, Rect view, Rng *rng) {
    const double unit = shapes->unit;
    brush_set(cr, DEEP_SEA, 1);
    cairo_paint(cr);
    brush_glow(cr, rect_centre(view), view.w * 0.75, SHALLOWS, 0.7);

    const double radius = unit * 3;
    const Point rose = {rect_right(view) - radius * 1.4, view.y + radius * 1.4};
    for (int line = 0; line < 32; line++) {
        cairo_move_to(cr, rose.x, rose.y);
        cairo_rel_line_to(cr, 2 * view.w * cos(line * G_PI / 16),
                          2 * view.w * sin(line * G_PI / 16));
    }
    brush_stroke(cr, FOAM, 0.08, unit * 0.05);
    if (is_open_sea(shapes, rose, radius)) {
        paint_compass(cr, rose, radius);
    }

    for (int wave = 0; wave < 220; wave++) {
        const Point at = random_point_in(rng, view);
        if (is_open_sea(shapes, at, unit * 2.6) && point_distance(at, rose) > radius * 1.6) {
            cairo_new_sub_path(cr);
            cairo_arc_negative(cr, at.x - unit * 0.3, at.y, unit * 0.35, G_PI * 0.8, G_PI * 0.2);
            cairo_arc_negative(cr, at.x + unit * 0.27, at.y, unit * 0.35, G_PI * 0.8, G_PI * 0.2);
        }
    }
    brush_stroke(cr, FOAM, 0.22, unit * 0.07);
}

// Ever narrower strokes along the coast leave bands of shallower water, each with a pale rim.
static void paint_shallows(cairo_t *cr, const MapShapes *shapes) {
    static const HexColour waters[] = {0x35687c, 0x44808f, 0x62a0a6};
    const double unit = shapes->unit;
    trace_coast(cr, shapes);
    for (int band = 0; band < 3; band++) {
        const double width = unit * (3.0 - 1.05 * band);
        brush_stroke_preserve(cr, FOAM, 0.12 + 0.12 * band, width + unit * 0.12);
        brush_stroke_preserve(cr, waters[band], 1, width);
    }
    cairo_new_path(cr);
}

static void paint_ground(cairo_t *cr, const MapShapes *shapes, TerritoryId id, Rng *rng) {
    const double unit = shapes->unit;
    cairo_save(cr);
    map_shapes_trace(shapes, id, cr);
    brush_stroke_preserve(cr, COVERS[shapes->map->places[id].terrain].ground, 1, unit * 0.1);
    cairo_clip(cr);
    cairo_paint(cr);
    for (int stain = 0; stain < 6; stain++) {
        brush_glow(cr, random_point_in(rng, shapes->regions[id].bounds), unit * 4,
                   stain % 2 ? 0xfff8dc : 0x8a7a40, stain % 2 ? 0.3 : 0.14);
    }
    map_shapes_trace_edges(shapes, id, 0, cr);
    brush_stroke(cr, SAND, 0.85, unit * 0.6);
    cairo_restore(cr);
}

static void paint_borders(cairo_t *cr, const MapShapes *shapes) {
    const double unit = shapes->unit;
    for (TerritoryId id = 1; id < shapes->count; id++) {
        map_shapes_trace_edges(shapes, id, TERRITORY_BIT(id) - 1, cr);
    }
    brush_stroke(cr, INK, 0.7, unit * 0.1);
    trace_coast(cr, shapes);
    brush_stroke(cr, INK, 1, unit * 0.13);
}

// Dashes are slow to work out even where they are clipped away, as most are for one territory.
static bool may_show(cairo_t *cr, Point from, Point to, double margin) {
    Point low, high;
    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    return fmax(from.x, to.x) + margin > low.x && fmin(from.x, to.x) - margin < high.x &&
           fmax(from.y, to.y) + margin > low.y && fmin(from.y, to.y) - margin < high.y;
}

// A road for every border, so that the way is plain even where two shapes barely meet, or not at
// all.
static void paint_roads(cairo_t *cr, const MapShapes *shapes) {
    const double unit = shapes->unit;
    for (TerritoryId id = 0; id < shapes->count; id++) {
        for (TerritoryId other = 0; other < id; other++) {
            const Point from = shapes->sites[id];
            const Point to = shapes->sites[other];
            if (territories_have(shapes->map->board.territories[id].borders, other) &&
                may_show(cr, from, to, unit * 1.5)) {
                const Point first = point_mix(from, to, 0.33);
                const Point second = point_mix(from, to, 0.67);
                const double sway = unit * 1.3 * map_shapes_noise(shapes, id, other, 20);
                cairo_move_to(cr, from.x, from.y);
                cairo_curve_to(cr, first.x + sway, first.y + sway, second.x - sway, second.y - sway,
                               to.x, to.y);
            }
        }
    }
    brush_stroke_preserve(cr, 0xf6edcf, 0.7, unit * 0.34);
    cairo_set_dash(cr, (const double[]){unit * 0.25, unit * 0.35}, 2, 0);
    brush_stroke(cr, 0x7a5530, 0.9, unit * 0.11);
    cairo_set_dash(cr, NULL, 0, 0);
}

static bool is_on_road(const MapShapes *shapes, TerritoryId id, Point point, double width) {
    const Point from = shapes->sites[id];
    for (TerritoryId other = 0; other < shapes->count; other++) {
        if (territories_have(shapes->map->board.territories[id].borders, other)) {
            const Point to = shapes->sites[other];
            const double along = point_distance(from, point) / point_distance(from, to);
            if (point_distance(point, point_mix(from, to, along)) < width) {
                return true;
            }
        }
    }
    return false;
}

static bool has_room(const GArray *features, Point point, double gap) {
    for (guint i = 0; i < features->len; i++) {
        const Point foot = g_array_index(features, Feature, i).foot;
        if (fabs(foot.x - point.x) < gap && fabs(foot.y - point.y) < gap * 0.75) {
            return false;
        }
    }
    return true;
}

// Crags stand wherever two territories meet and no army may cross.
static void place_crags(GArray *features, const MapShapes *shapes, TerritoryId id) {
    const Region *region = &shapes->regions[id];
    const TerritorySet closed = ~shapes->map->board.territories[id].borders;
    const double unit = shapes->unit;
    for (guint i = 0; i < region->outline->len; i++) {
        const OutlinePoint *edge = &g_array_index(region->outline, OutlinePoint, i);
        const Feature peak = {{edge->point.x, edge->point.y + unit * 0.6}, TERRAIN_CRAG};
        if (territories_have(closed, edge->beyond) && has_room(features, peak.foot, unit * 1.1)) {
            g_array_append_val(features, peak);
        }
    }
}

static void scatter_features(GArray *features, const MapShapes *shapes, TerritoryId id, Rng *rng) {
    const Terrain terrain = shapes->map->places[id].terrain;
    const double unit = shapes->unit;
    const Point site = shapes->sites[id];
    for (int attempt = 0; attempt < 260; attempt++) {
        const Feature feature = {random_point_in(rng, shapes->regions[id].bounds), terrain};
        const Point middle = {feature.foot.x, feature.foot.y - unit * 0.4};
        if (point_distance(middle, site) > unit * 2.2 &&
            has_room(features, feature.foot, unit * COVERS[terrain].gap) &&
            !is_on_road(shapes, id, middle, unit * 0.65) &&
            map_shapes_territory_at(shapes, middle) == id &&
            map_shapes_depth(shapes, id, middle) > unit * 0.9) {
            g_array_append_val(features, feature);
        }
    }
}

static int compare_depths(gconstpointer left, gconstpointer right) {
    const double a = ((const Feature *)left)->foot.y;
    const double b = ((const Feature *)right)->foot.y;
    return (a > b) - (a < b);
}

static void paint_features(cairo_t *cr, const MapShapes *shapes, GArray *features) {
    Rng rng = rng_seeded(shapes->seed, RNG_SHOW);
    g_array_sort(features, compare_depths);
    for (guint i = 0; i < features->len; i++) {
        const Feature *feature = &g_array_index(features, Feature, i);
        scenery_paint_terrain(cr, feature->terrain, feature->foot, shapes->unit, &rng);
    }
}

void scenery_paint_land(cairo_t *cr, const MapShapes *shapes, Rect view) {
    Rng waves = rng_seeded(shapes->seed, RNG_SHOW);
    Rng land = waves;
    paint_sea(cr, shapes, view, &waves);
    paint_shallows(cr, shapes);
    g_autoptr(GArray) features = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (TerritoryId id = 0; id < shapes->count; id++) {
        paint_ground(cr, shapes, id, &land);
        scatter_features(features, shapes, id, &land);
    }
    paint_borders(cr, shapes);
    paint_features(cr, shapes, features);
    scenery_paint_landmarks(cr, shapes);
}

void scenery_paint_landmarks(cairo_t *cr, const MapShapes *shapes) {
    const double unit = shapes->unit;
    paint_roads(cr, shapes);
    g_autoptr(GArray) crags = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (TerritoryId id = 0; id < shapes->count; id++) {
        place_crags(crags, shapes, id);
    }
    paint_features(cr, shapes, crags);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Point site = shapes->sites[shapes->map->board.capitals[side]];
        scenery_paint_castle(cr, (Point){site.x, site.y + unit * 0.4}, unit * 4.4);
    }
}
