// The shapes of a map's territories. A map file gives only a point for each, so the borders and
// coasts are grown from those points, the same way every time.
#pragma once

#include "base/rect.h"
#include "model/map.h"
#include "rules/rng.h"

#include <cairo.h>

typedef struct {
    Point point;
    TerritoryId beyond; // across the line to the next point; TERRITORY_NONE is the sea
} OutlinePoint;

typedef struct {
    GArray *outline; // of OutlinePoint
    Rect bounds;
} Region;

// Everything is in the map's own units.
typedef struct {
    const Map *map;
    int count; // of territories
    bool in_space;
    guint seed;   // for ornament; it differs between maps
    guint serial; // differs between any two, for caches
    Point sites[TERRITORY_MAX];
    Region regions[TERRITORY_MAX];
    Rect bounds;
    double spacing; // between neighbours, typically
    double unit;    // the size of a tree or a star
} MapShapes;

MapShapes *map_shapes_new(const Map *map);
void map_shapes_free(MapShapes *shapes);

// TERRITORY_NONE at sea.
TerritoryId map_shapes_territory_at(const MapShapes *shapes, Point point);
// How far it is to the territory's nearest edge.
double map_shapes_depth(const MapShapes *shapes, TerritoryId territory, Point point);
// A smooth random field from -1 to 1, with hills about 1 apart.
double map_shapes_noise(const MapShapes *shapes, double x, double y, int layer);

// These add to the current path: one closed outline; and those of its lines that have one of
// `beyond` on the other side, or the sea if `beyond` is empty.
void map_shapes_trace(const MapShapes *shapes, TerritoryId territory, cairo_t *cr);
void map_shapes_trace_edges(const MapShapes *shapes, TerritoryId territory, TerritorySet beyond,
                            cairo_t *cr);
