// The shapes of a map's territories. A map file gives only a point for each, so the borders and
// coasts are grown from those points, the same way every time.
#pragma once

#include "base/rect.h"
#include "formats/game/map_file.h"
#include "rules/rng.h"

#include <cairo.h>

typedef struct {
    Point point;
    TerritoryId beyond; // across the line to the next point; TERRITORY_NONE is the sea
} OutlinePoint;

typedef struct {
    GArray *outline; // of OutlinePoint
    Rect bounds;
    TerritorySet touching; // along enough of a line to be read as a border
} Region;

// Everything is in the map's own units.
typedef struct {
    const Map *map;
    guint seed;   // for ornament; it differs between maps
    guint serial; // differs between any two, for caches
    Region regions[TERRITORY_MAX];
    Rect bounds;
    double spacing; // between neighbours, typically
} Atlas;

Atlas *atlas_new(const Map *map);
void atlas_free(Atlas *atlas);

int atlas_count(const Atlas *atlas);
Point atlas_site(const Atlas *atlas, TerritoryId territory);
// TERRITORY_NONE at sea.
TerritoryId atlas_territory_at(const Atlas *atlas, Point point);
// How far it is to the territory's nearest edge.
double atlas_depth(const Atlas *atlas, TerritoryId territory, Point point);
// A smooth random field from -1 to 1, with hills about 1 apart.
double atlas_noise(const Atlas *atlas, double x, double y, int layer);

// These add to the current path: one closed outline; and those of its lines that have one of
// `beyond` on the other side, or the sea if `beyond` is empty.
void atlas_trace(const Atlas *atlas, TerritoryId territory, cairo_t *cr);
void atlas_trace_edges(const Atlas *atlas, TerritoryId territory, TerritorySet beyond, cairo_t *cr);

double point_distance(Point a, Point b);
Point point_mix(Point from, Point to, double amount);
