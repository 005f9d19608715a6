// Each territory is the ground nearer to its point than to any other, with unseen points out at sea
// to make the coast. One smooth warp then bends the whole page, so neighbours still fit exactly.
#include "paint/map/shapes.h"

#include <math.h>

enum { SEA_POINTS_AROUND = 13 };
static const double OUTLINE_STEP = 3;

static double lattice_height(const MapShapes *shapes, double x, double y, int layer) {
    const uint64_t cell = (uint64_t)((int64_t)x * 73856093 + (int64_t)y * 19349663 + layer);
    Rng rng = {cell * 83492791 + shapes->seed};
    return 2 * rng_unit(&rng) - 1;
}

double map_shapes_noise(const MapShapes *shapes, double x, double y, int layer) {
    const Point corner = {floor(x), floor(y)};
    const Point part = {x - corner.x, y - corner.y};
    const Point eased = {part.x * part.x * (3 - 2 * part.x), part.y * part.y * (3 - 2 * part.y)};
    double height = 0;
    for (int down = 0; down <= 1; down++) {
        for (int across = 0; across <= 1; across++) {
            height += lattice_height(shapes, corner.x + across, corner.y + down, layer) *
                      (across ? eased.x : 1 - eased.x) * (down ? eased.y : 1 - eased.y);
        }
    }
    return height;
}

// Each octave bends what the last has left, which can fold nothing over.
static Point warp(const MapShapes *shapes, Point point) {
    const int octaves = shapes->in_space ? 0 : 4;
    double wavelength = shapes->spacing * 0.4;
    for (int octave = 0; octave < octaves; octave++) {
        const double reach = wavelength * (octave == 0 ? 0.24 : 0.3);
        point.x += reach *
                   map_shapes_noise(shapes, point.x / wavelength, point.y / wavelength, 2 * octave);
        point.y += reach * map_shapes_noise(shapes, point.x / wavelength, point.y / wavelength,
                                            2 * octave + 1);
        wavelength *= 0.45;
    }
    return point;
}

static double nearest_site(const MapShapes *shapes, Point point, TerritoryId except) {
    double nearest = HUGE_VAL;
    for (TerritoryId id = 0; id < shapes->count; id++) {
        nearest = id != except ? fmin(nearest, point_distance(point, shapes->sites[id])) : nearest;
    }
    return nearest;
}

// The territories' own points, and then those at sea.
static GArray *scatter_sites(const MapShapes *shapes) {
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(OutlinePoint));
    for (TerritoryId id = 0; id < shapes->count; id++) {
        g_array_append_vals(sites, &(OutlinePoint){shapes->sites[id], id}, 1);
    }
    Rng rng = rng_seeded(shapes->seed, RNG_SHOW);
    const double ragged = shapes->in_space ? 0 : 0.5;
    for (TerritoryId id = 0; id < shapes->count; id++) {
        for (int i = 0; i < SEA_POINTS_AROUND; i++) {
            const double angle = 2 * G_PI * (i + ragged * rng_unit(&rng)) / SEA_POINTS_AROUND;
            const double reach = shapes->spacing * (0.95 + ragged * rng_unit(&rng));
            const Point site = shapes->sites[id];
            const Point sea = {site.x + reach * cos(angle), site.y + reach * sin(angle)};
            if (nearest_site(shapes, sea, id) > reach * 0.95) {
                g_array_append_vals(sites, &(OutlinePoint){sea, TERRITORY_NONE}, 1);
            }
        }
    }
    return sites;
}

static const OutlinePoint *point_at(const GArray *outline, guint index) {
    return &g_array_index(outline, OutlinePoint, index % outline->len);
}

// Replaces the cell with the part of it that is nearer to `site` than to `rival`.
static GArray *cut_cell(GArray *cell, Point site, const OutlinePoint *rival) {
    const Point middle = point_mix(site, rival->point, 0.5);
    const Point towards = {rival->point.x - site.x, rival->point.y - site.y};
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(OutlinePoint));
    for (guint i = 0; i < cell->len; i++) {
        const OutlinePoint *from = point_at(cell, i);
        const Point to = point_at(cell, i + 1)->point;
        const double from_over =
            (from->point.x - middle.x) * towards.x + (from->point.y - middle.y) * towards.y;
        const double to_over = (to.x - middle.x) * towards.x + (to.y - middle.y) * towards.y;
        if (from_over <= 0) {
            g_array_append_vals(kept, from, 1);
        }
        if ((from_over <= 0) != (to_over <= 0)) {
            const OutlinePoint crossing = {
                point_mix(from->point, to, from_over / (from_over - to_over)),
                from_over <= 0 ? rival->beyond : from->beyond};
            g_array_append_val(kept, crossing);
        }
    }
    g_array_unref(cell);
    return kept;
}

static GArray *straight_cell(const MapShapes *shapes, TerritoryId id, const GArray *sites) {
    const Point site = shapes->sites[id];
    const double reach = 2 * shapes->spacing;
    const OutlinePoint square[] = {{{site.x - reach, site.y - reach}, TERRITORY_NONE},
                                   {{site.x + reach, site.y - reach}, TERRITORY_NONE},
                                   {{site.x + reach, site.y + reach}, TERRITORY_NONE},
                                   {{site.x - reach, site.y + reach}, TERRITORY_NONE}};
    GArray *cell = g_array_new(FALSE, FALSE, sizeof(OutlinePoint));
    g_array_append_vals(cell, square, G_N_ELEMENTS(square));
    for (guint i = 0; i < sites->len; i++) {
        const OutlinePoint *rival = point_at(sites, i);
        if (rival->beyond != id && point_distance(site, rival->point) < 3 * reach) {
            cell = cut_cell(cell, site, rival);
        }
    }
    return cell;
}

static Rect rect_around(Rect rect, Rect more) {
    const Point corner = {fmin(rect.x, more.x), fmin(rect.y, more.y)};
    return (Rect){corner.x, corner.y, fmax(rect_right(rect), rect_right(more)) - corner.x,
                  fmax(rect_bottom(rect), rect_bottom(more)) - corner.y};
}

static Region grow_region(const MapShapes *shapes, TerritoryId id, const GArray *sites) {
    g_autoptr(GArray) cell = straight_cell(shapes, id, sites);
    const Point site = shapes->sites[id];
    Region region = {.outline = g_array_new(FALSE, FALSE, sizeof(OutlinePoint)),
                     .bounds = {site.x, site.y, 0, 0}};
    for (guint i = 0; i < cell->len; i++) {
        const OutlinePoint *from = point_at(cell, i);
        const Point to = point_at(cell, i + 1)->point;
        const int steps = 1 + (int)(point_distance(from->point, to) / OUTLINE_STEP);
        for (int step = 0; step < steps; step++) {
            const Point point = warp(shapes, point_mix(from->point, to, (double)step / steps));
            g_array_append_vals(region.outline, &(OutlinePoint){point, from->beyond}, 1);
            region.bounds = rect_around(region.bounds, (Rect){point.x, point.y, 0, 0});
        }
    }
    return region;
}

MapShapes *map_shapes_new(const Map *map) {
    static guint made;
    MapShapes *shapes = g_new(MapShapes, 1);
    *shapes = (MapShapes){
        .map = map_ref(map),
        .count = map->board.territory_count,
        .in_space = map->style == MAP_STYLE_SPACE,
        // Of the title alone, so that a coast stays put while its author edits the rest.
        .seed = g_str_hash(map->title),
        .serial = ++made};
    for (TerritoryId id = 0; id < shapes->count; id++) {
        shapes->sites[id] = (Point){map->places[id].x, map->places[id].y};
    }
    for (TerritoryId id = 0; id < shapes->count; id++) {
        shapes->spacing += nearest_site(shapes, shapes->sites[id], id) / shapes->count;
    }
    shapes->unit = shapes->spacing * 0.1;
    g_autoptr(GArray) sites = scatter_sites(shapes);
    for (TerritoryId id = 0; id < shapes->count; id++) {
        shapes->regions[id] = grow_region(shapes, id, sites);
        const Rect bounds = shapes->regions[id].bounds;
        shapes->bounds = id == 0 ? bounds : rect_around(shapes->bounds, bounds);
    }
    return shapes;
}

void map_shapes_free(MapShapes *shapes) {
    for (TerritoryId id = 0; id < shapes->count; id++) {
        g_array_unref(shapes->regions[id].outline);
    }
    map_unref(shapes->map);
    g_free(shapes);
}

static bool region_contains(const Region *region, Point point) {
    bool inside = false;
    for (guint i = 0; i < region->outline->len; i++) {
        const Point a = point_at(region->outline, i)->point;
        const Point b = point_at(region->outline, i + 1)->point;
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

TerritoryId map_shapes_territory_at(const MapShapes *shapes, Point point) {
    for (TerritoryId id = 0; id < shapes->count; id++) {
        const Region *region = &shapes->regions[id];
        if (rect_contains(region->bounds, point) && region_contains(region, point)) {
            return id;
        }
    }
    return TERRITORY_NONE;
}

double map_shapes_depth(const MapShapes *shapes, TerritoryId territory, Point point) {
    const GArray *outline = shapes->regions[territory].outline;
    double nearest = HUGE_VAL;
    for (guint i = 0; i < outline->len; i += 2) {
        const Point edge = point_at(outline, i)->point;
        const double squared =
            (edge.x - point.x) * (edge.x - point.x) + (edge.y - point.y) * (edge.y - point.y);
        nearest = MIN(nearest, squared);
    }
    return sqrt(nearest);
}

void map_shapes_trace(const MapShapes *shapes, TerritoryId territory, cairo_t *cr) {
    const GArray *outline = shapes->regions[territory].outline;
    cairo_new_sub_path(cr);
    for (guint i = 0; i < outline->len; i++) {
        cairo_line_to(cr, point_at(outline, i)->point.x, point_at(outline, i)->point.y);
    }
    cairo_close_path(cr);
}

void map_shapes_trace_edges(const MapShapes *shapes, TerritoryId territory, TerritorySet beyond,
                            cairo_t *cr) {
    const GArray *outline = shapes->regions[territory].outline;
    bool drawing = false;
    for (guint i = 0; i < outline->len; i++) {
        const OutlinePoint *from = point_at(outline, i);
        const Point to = point_at(outline, i + 1)->point;
        const bool wanted =
            beyond == 0 ? from->beyond == TERRITORY_NONE : territories_have(beyond, from->beyond);
        if (wanted && !drawing) {
            cairo_move_to(cr, from->point.x, from->point.y);
        }
        if (wanted) {
            cairo_line_to(cr, to.x, to.y);
        }
        drawing = wanted;
    }
}
