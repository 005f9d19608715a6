// The pictures that a map is built from: its scenery, and a tint over a territory.
#pragma once

#include "base/colour.h"
#include "paint/map/shapes.h"

typedef struct {
    const MapShapes *shapes;
    Point origin;          // where the map's own origin falls in the picture
    double scale;          // the picture's units to a map unit
    double corner_radius;  // of the scenery
    TerritoryId territory; // of a tint
    Side owner;
    Colour owner_colour;
} MapLayer;

// `data` is a MapLayer.
void paint_map_scenery(cairo_t *cr, double width, double height, const void *data);
void paint_map_owner(cairo_t *cr, double width, double height, const void *data);
void paint_map_highlight(cairo_t *cr, double width, double height, const void *data);
