// Each territory is the ground nearer to its point than to any other, with unseen points out at sea
// to make the coast. One smooth warp then bends the whole page, so neighbours still fit exactly.
#include "screens/campaign/atlas.h"

#include <math.h>

enum { SEA_POINTS_AROUND = 13 };
static const double OUTLINE_STEP = 3;

double point_distance(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

Point point_mix(Point from, Point to, double amount) {
    return (Point){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

int atlas_count(const Atlas *atlas) {
    return atlas->map->board.territory_count;
}

Point atlas_site(const Atlas *atlas, TerritoryId territory) {
    return (Point){atlas->map->places[territory].x, atlas->map->places[territory].y};
}

static double lattice_height(const Atlas *atlas, double x, double y, int layer) {
    const uint64_t cell = (uint64_t)((int64_t)x * 73856093 + (int64_t)y * 19349663 + layer);
    Rng rng = {cell * 83492791 + atlas->seed};
    return 2 * rng_unit(&rng) - 1;
}

double atlas_noise(const Atlas *atlas, double x, double y, int layer) {
    const Point corner = {floor(x), floor(y)};
    const Point part = {x - corner.x, y - corner.y};
    const Point eased = {part.x * part.x * (3 - 2 * part.x), part.y * part.y * (3 - 2 * part.y)};
    double height = 0;
    for (int down = 0; down <= 1; down++) {
        for (int across = 0; across <= 1; across++) {
            height += lattice_height(atlas, corner.x + across, corner.y + down, layer) *
                      (across ? eased.x : 1 - eased.x) * (down ? eased.y : 1 - eased.y);
        }
    }
    return height;
}

// Each octave bends what the last has left, which can fold nothing over.
static Point warp(const Atlas *atlas, Point point) {
    const int octaves = atlas->map->style == MAP_STYLE_SPACE ? 0 : 4;
    double wavelength = atlas->spacing * 0.4;
    for (int octave = 0; octave < octaves; octave++) {
        const double reach = wavelength * (octave == 0 ? 0.24 : 0.3);
        point.x +=
            reach * atlas_noise(atlas, point.x / wavelength, point.y / wavelength, 2 * octave);
        point.y +=
            reach * atlas_noise(atlas, point.x / wavelength, point.y / wavelength, 2 * octave + 1);
        wavelength *= 0.45;
    }
    return point;
}

static double nearest_site(const Atlas *atlas, Point point, TerritoryId except) {
    double nearest = HUGE_VAL;
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        nearest =
            id != except ? fmin(nearest, point_distance(point, atlas_site(atlas, id))) : nearest;
    }
    return nearest;
}

// The territories' own points, and then those at sea.
static GArray *scatter_sites(const Atlas *atlas) {
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(OutlinePoint));
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        g_array_append_vals(sites, &(OutlinePoint){atlas_site(atlas, id), id}, 1);
    }
    Rng rng = rng_seeded(atlas->seed, RNG_SHOW);
    const double ragged = atlas->map->style == MAP_STYLE_SPACE ? 0 : 0.5;
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        for (int i = 0; i < SEA_POINTS_AROUND; i++) {
            const double angle = 2 * G_PI * (i + ragged * rng_unit(&rng)) / SEA_POINTS_AROUND;
            const double reach = atlas->spacing * (0.95 + ragged * rng_unit(&rng));
            const Point site = atlas_site(atlas, id);
            const Point sea = {site.x + reach * cos(angle), site.y + reach * sin(angle)};
            if (nearest_site(atlas, sea, id) > reach * 0.95) {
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

static GArray *straight_cell(const Atlas *atlas, TerritoryId id, const GArray *sites) {
    const Point site = atlas_site(atlas, id);
    const double reach = 2 * atlas->spacing;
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

static Region grow_region(const Atlas *atlas, TerritoryId id, const GArray *sites) {
    g_autoptr(GArray) cell = straight_cell(atlas, id, sites);
    const Point site = atlas_site(atlas, id);
    Region region = {.outline = g_array_new(FALSE, FALSE, sizeof(OutlinePoint)),
                     .bounds = {site.x, site.y, 0, 0}};
    for (guint i = 0; i < cell->len; i++) {
        const OutlinePoint *from = point_at(cell, i);
        const Point to = point_at(cell, i + 1)->point;
        const double length = point_distance(from->point, to);
        if (from->beyond != TERRITORY_NONE && length > atlas->spacing / 6) {
            region.touching |= TERRITORY_BIT(from->beyond);
        }
        const int steps = 1 + (int)(length / OUTLINE_STEP);
        for (int step = 0; step < steps; step++) {
            const Point point = warp(atlas, point_mix(from->point, to, (double)step / steps));
            g_array_append_vals(region.outline, &(OutlinePoint){point, from->beyond}, 1);
            region.bounds = rect_around(region.bounds, (Rect){point.x, point.y, 0, 0});
        }
    }
    return region;
}

Atlas *atlas_new(const Map *map) {
    static guint made;
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->serial = ++made;
    atlas->map = map_ref(map);
    // Of the title alone, so that a coast stays put while its author edits the rest.
    atlas->seed = g_str_hash(map->title);
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        atlas->spacing += nearest_site(atlas, atlas_site(atlas, id), id) / atlas_count(atlas);
    }
    g_autoptr(GArray) sites = scatter_sites(atlas);
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        atlas->regions[id] = grow_region(atlas, id, sites);
        const Rect bounds = atlas->regions[id].bounds;
        atlas->bounds = id == 0 ? bounds : rect_around(atlas->bounds, bounds);
    }
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas == NULL) {
        return;
    }
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        g_array_unref(atlas->regions[id].outline);
    }
    map_unref(atlas->map);
    g_free(atlas);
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

TerritoryId atlas_territory_at(const Atlas *atlas, Point point) {
    for (TerritoryId id = 0; id < atlas_count(atlas); id++) {
        const Region *region = &atlas->regions[id];
        if (rect_contains(region->bounds, point) && region_contains(region, point)) {
            return id;
        }
    }
    return TERRITORY_NONE;
}

double atlas_depth(const Atlas *atlas, TerritoryId territory, Point point) {
    const GArray *outline = atlas->regions[territory].outline;
    double nearest = HUGE_VAL;
    for (guint i = 0; i < outline->len; i += 2) {
        const Point edge = point_at(outline, i)->point;
        const double squared =
            (edge.x - point.x) * (edge.x - point.x) + (edge.y - point.y) * (edge.y - point.y);
        nearest = MIN(nearest, squared);
    }
    return sqrt(nearest);
}

void atlas_trace(const Atlas *atlas, TerritoryId territory, cairo_t *cr) {
    const GArray *outline = atlas->regions[territory].outline;
    cairo_new_sub_path(cr);
    for (guint i = 0; i < outline->len; i++) {
        cairo_line_to(cr, point_at(outline, i)->point.x, point_at(outline, i)->point.y);
    }
    cairo_close_path(cr);
}

void atlas_trace_edges(const Atlas *atlas, TerritoryId territory, TerritorySet beyond,
                       cairo_t *cr) {
    const GArray *outline = atlas->regions[territory].outline;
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
