// An island in the manner of an old chart.
#include "screens/campaign/scenery.h"

#include <math.h>

enum { INK = 0x3d3020, DEEP_SEA = 0x1c3a4e, SHALLOWS = 0x4f8c9b, FOAM = 0xcfe6e2, SAND = 0xe9dab0 };

typedef struct {
    guint32 ground;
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

static double feature_size(const Atlas *atlas) {
    return atlas->spacing * 0.1;
}

static void trace_coast(cairo_t *cr, const Atlas *atlas) {
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        atlas_trace_edges(atlas, id, 0, cr);
    }
}

static bool is_open_sea(const Atlas *atlas, Point point, double room) {
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        if (rect_contains(rect_inset(atlas->regions[id].bounds, -room, -room), point) &&
            atlas_depth(atlas, id, point) < room) {
            return false;
        }
    }
    return atlas_territory_at(atlas, point) == TERRITORY_NONE;
}

static void paint_compass(cairo_t *cr, Point centre, double radius) {
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius, radius);
    cairo_set_line_width(cr, 0.025);
    scenery_set_colour(cr, FOAM, 0.4);
    for (int ring = 0; ring < 2; ring++) {
        cairo_arc(cr, 0, 0, 0.62 + 0.08 * ring, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
    for (int point = 0; point < 8; point++) {
        const double length = point < 4 ? 0.6 : 1;
        cairo_rotate(cr, point % 4 == 0 ? G_PI / 4 : G_PI / 2);
        for (int half = -1; half <= 1; half += 2) {
            cairo_move_to(cr, 0, 0);
            cairo_line_to(cr, 0.15 * half * length, -0.15 * length);
            cairo_line_to(cr, 0, -length);
            scenery_set_colour(cr, half < 0 ? SAND : 0x8d8a70, 1);
            cairo_fill(cr);
        }
    }
    cairo_restore(cr);
}

static void paint_sea(cairo_t *cr, const Atlas *atlas, Rect view, Rng *rng) {
    const double unit = feature_size(atlas);
    scenery_set_colour(cr, DEEP_SEA, 1);
    cairo_paint(cr);
    scenery_glow(cr, rect_centre(view), view.w * 0.75, SHALLOWS, 0.7);

    const double radius = unit * 3;
    const Point rose = {rect_right(view) - radius * 1.4, view.y + radius * 1.4};
    for (int line = 0; line < 32; line++) {
        cairo_move_to(cr, rose.x, rose.y);
        cairo_rel_line_to(cr, 2 * view.w * cos(line * G_PI / 16),
                          2 * view.w * sin(line * G_PI / 16));
    }
    cairo_set_line_width(cr, unit * 0.05);
    scenery_set_colour(cr, FOAM, 0.08);
    cairo_stroke(cr);
    if (is_open_sea(atlas, rose, radius)) {
        paint_compass(cr, rose, radius);
    }

    for (int wave = 0; wave < 220; wave++) {
        const Point at = scenery_point_in(rng, view);
        if (is_open_sea(atlas, at, unit * 2.6) && point_distance(at, rose) > radius * 1.6) {
            cairo_new_sub_path(cr);
            cairo_arc_negative(cr, at.x - unit * 0.3, at.y, unit * 0.35, G_PI * 0.8, G_PI * 0.2);
            cairo_arc_negative(cr, at.x + unit * 0.27, at.y, unit * 0.35, G_PI * 0.8, G_PI * 0.2);
        }
    }
    cairo_set_line_width(cr, unit * 0.07);
    scenery_set_colour(cr, FOAM, 0.22);
    cairo_stroke(cr);
}

// Ever narrower strokes along the coast leave bands of shallower water, each with a pale rim.
static void paint_shallows(cairo_t *cr, const Atlas *atlas) {
    static const guint32 waters[] = {0x35687c, 0x44808f, 0x62a0a6};
    const double unit = feature_size(atlas);
    trace_coast(cr, atlas);
    for (int band = 0; band < 3; band++) {
        const double width = unit * (3.0 - 1.05 * band);
        cairo_set_line_width(cr, width + unit * 0.12);
        scenery_set_colour(cr, FOAM, 0.12 + 0.12 * band);
        cairo_stroke_preserve(cr);
        cairo_set_line_width(cr, width);
        scenery_set_colour(cr, waters[band], 1);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
}

static void paint_ground(cairo_t *cr, const Atlas *atlas, TerritoryId id, Rng *rng) {
    const double unit = feature_size(atlas);
    cairo_save(cr);
    atlas_trace(atlas, id, cr);
    scenery_set_colour(cr, COVERS[atlas->map->places[id].terrain].ground, 1);
    cairo_set_line_width(cr, unit * 0.1);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    cairo_paint(cr);
    for (int stain = 0; stain < 6; stain++) {
        scenery_glow(cr, scenery_point_in(rng, atlas->regions[id].bounds), unit * 4,
                     stain % 2 ? 0xfff8dc : 0x8a7a40, stain % 2 ? 0.3 : 0.14);
    }
    atlas_trace_edges(atlas, id, 0, cr);
    cairo_set_line_width(cr, unit * 0.6);
    scenery_set_colour(cr, SAND, 0.85);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_borders(cairo_t *cr, const Atlas *atlas) {
    const double unit = feature_size(atlas);
    for (TerritoryId id = 1; id < atlas_count(atlas); id++) {
        atlas_trace_edges(atlas, id, TERRITORY_BIT(id) - 1, cr);
    }
    cairo_set_line_width(cr, unit * 0.1);
    scenery_set_colour(cr, INK, 0.7);
    cairo_stroke(cr);
    trace_coast(cr, atlas);
    cairo_set_line_width(cr, unit * 0.13);
    scenery_set_colour(cr, INK, 1);
    cairo_stroke(cr);
}

// A road for every border, so that the way is plain even where two shapes barely meet, or not at
// all.
static void paint_roads(cairo_t *cr, const Atlas *atlas) {
    const double unit = feature_size(atlas);
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        for (TerritoryId other = 0; other < id; other++) {
            if (territories_have(atlas->map->board.territories[id].borders, other)) {
                const Point from = atlas_site(atlas, id);
                const Point to = atlas_site(atlas, other);
                const Point first = point_mix(from, to, 0.33);
                const Point second = point_mix(from, to, 0.67);
                const double sway = unit * 1.3 * atlas_noise(atlas, id, other, 20);
                cairo_move_to(cr, from.x, from.y);
                cairo_curve_to(cr, first.x + sway, first.y + sway, second.x - sway, second.y - sway,
                               to.x, to.y);
            }
        }
    }
    cairo_set_line_width(cr, unit * 0.34);
    scenery_set_colour(cr, 0xf6edcf, 0.7);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, (const double[]){unit * 0.25, unit * 0.35}, 2, 0);
    cairo_set_line_width(cr, unit * 0.11);
    scenery_set_colour(cr, 0x7a5530, 0.9);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static bool is_on_road(const Atlas *atlas, TerritoryId id, Point point, double width) {
    const Point from = atlas_site(atlas, id);
    for (TerritoryId other = 0; other < atlas_count(atlas); other++) {
        if (territories_have(atlas->map->board.territories[id].borders, other)) {
            const Point to = atlas_site(atlas, other);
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
static void raise_ridges(GArray *features, const Atlas *atlas, TerritoryId id) {
    const Region *region = &atlas->regions[id];
    const TerritorySet closed = ~atlas->map->board.territories[id].borders;
    const double unit = feature_size(atlas);
    for (guint i = 0; i < region->outline->len; i++) {
        const OutlinePoint *edge = &g_array_index(region->outline, OutlinePoint, i);
        const Feature peak = {{edge->point.x, edge->point.y + unit * 0.6}, TERRAIN_CRAG};
        if (territories_have(closed, edge->beyond) && has_room(features, peak.foot, unit * 1.1)) {
            g_array_append_val(features, peak);
        }
    }
}

static void scatter_features(GArray *features, const Atlas *atlas, TerritoryId id, Rng *rng) {
    const Terrain terrain = atlas->map->places[id].terrain;
    const double unit = feature_size(atlas);
    const Point site = atlas_site(atlas, id);
    for (int attempt = 0; attempt < 260; attempt++) {
        const Feature feature = {scenery_point_in(rng, atlas->regions[id].bounds), terrain};
        const Point middle = {feature.foot.x, feature.foot.y - unit * 0.4};
        if (point_distance(middle, site) > unit * 2.2 &&
            has_room(features, feature.foot, unit * COVERS[terrain].gap) &&
            !is_on_road(atlas, id, middle, unit * 0.65) &&
            atlas_territory_at(atlas, middle) == id &&
            atlas_depth(atlas, id, middle) > unit * 0.9) {
            g_array_append_val(features, feature);
        }
    }
}

static int compare_depths(gconstpointer left, gconstpointer right) {
    const double a = ((const Feature *)left)->foot.y;
    const double b = ((const Feature *)right)->foot.y;
    return (a > b) - (a < b);
}

static void paint_features(cairo_t *cr, const Atlas *atlas, GArray *features, double size) {
    Rng rng = rng_seeded(atlas->seed, RNG_SHOW);
    g_array_sort(features, compare_depths);
    for (guint i = 0; i < features->len; i++) {
        const Feature *feature = &g_array_index(features, Feature, i);
        scenery_paint_terrain(cr, feature->terrain, feature->foot, size, &rng);
    }
}

void scenery_paint_land(cairo_t *cr, const Atlas *atlas, Rect view) {
    Rng waves = rng_seeded(atlas->seed, RNG_SHOW);
    Rng land = waves;
    paint_sea(cr, atlas, view, &waves);
    paint_shallows(cr, atlas);
    g_autoptr(GArray) features = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        paint_ground(cr, atlas, id, &land);
        scatter_features(features, atlas, id, &land);
    }
    paint_borders(cr, atlas);
    paint_features(cr, atlas, features, feature_size(atlas));
}

void scenery_paint_landmarks(cairo_t *cr, const Atlas *atlas) {
    const double unit = feature_size(atlas);
    paint_roads(cr, atlas);
    g_autoptr(GArray) crags = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        raise_ridges(crags, atlas, id);
    }
    paint_features(cr, atlas, crags, unit);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Point site = atlas_site(atlas, atlas->map->board.capitals[side]);
        scenery_paint_castle(cr, (Point){site.x, site.y + unit * 0.4}, unit * 4.4);
    }
}
