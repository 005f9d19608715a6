// The unchanging picture of a map, an island or a field of stars, painted in the map's units.
#pragma once

#include "paint/map/brush.h"
#include "paint/map/shapes.h"

// Both fill `view`, which may reach beyond the map.
void scenery_paint_land(cairo_t *cr, const MapShapes *shapes, Rect view);
void scenery_paint_space(cairo_t *cr, const MapShapes *shapes, Rect view);
// The island's roads, ridges and castles, which lie on top of the rest.
void scenery_paint_landmarks(cairo_t *cr, const MapShapes *shapes);

// The dark rock of a ridge, which no map file can name.
#define TERRAIN_CRAG TERRAIN_COUNT

// One tree, hill or the like, standing at `foot`.
void scenery_paint_terrain(cairo_t *cr, Terrain terrain, Point foot, double size, Rng *rng);
void scenery_paint_castle(cairo_t *cr, Point foot, double size);
