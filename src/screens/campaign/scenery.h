// The unchanging picture of a map: an old chart of an island, or a chart of the stars.
#pragma once

#include "screens/campaign/atlas.h"

// Both paint in the map's units, and fill `view`, which may reach beyond the map.
void scenery_paint_land(cairo_t *cr, const Atlas *atlas, Rect view);
void scenery_paint_space(cairo_t *cr, const Atlas *atlas, Rect view);

// The island's roads, ridges and castles, which lie above the owners' colours.
void scenery_paint_landmarks(cairo_t *cr, const Atlas *atlas);

// The dark rock of a ridge, which no map file can name.
#define TERRAIN_CRAG TERRAIN_COUNT

// One tree, hill or the like, standing at `foot`.
void scenery_paint_terrain(cairo_t *cr, Terrain terrain, Point foot, double size, Rng *rng);
void scenery_paint_castle(cairo_t *cr, Point foot, double size);

// `rgb` is 0xRRGGBB.
void scenery_set_colour(cairo_t *cr, guint32 rgb, double alpha);
// A disc that fades to nothing at its rim.
void scenery_glow(cairo_t *cr, Point centre, double radius, guint32 rgb, double alpha);
double scenery_between(Rng *rng, double low, double high);
Point scenery_point_in(Rng *rng, Rect area);
