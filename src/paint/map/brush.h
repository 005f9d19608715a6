// Filling, stroking and scattering, for all that paints a map.
#pragma once

#include "base/rect.h"
#include "paint/draw.h"
#include "rules/rng.h"

// 0xRRGGBB.
typedef guint32 HexColour;
enum { HEX_WHITE = 0xffffff, HEX_DARK = 0x14171d, HEX_GOLD = 0xffd45c };

void brush_set(cairo_t *cr, HexColour colour, double alpha);
// Each uses up the path, as cairo's own do, unless it is named `preserve`.
void brush_fill(cairo_t *cr, HexColour colour, double alpha);
void brush_fill_preserve(cairo_t *cr, HexColour colour, double alpha);
void brush_stroke(cairo_t *cr, HexColour colour, double alpha, double width);
void brush_stroke_preserve(cairo_t *cr, HexColour colour, double alpha, double width);
// A disc that fades to nothing at its rim.
void brush_glow(cairo_t *cr, Point centre, double radius, HexColour colour, double alpha);

// Saves the context, for the caller to restore, then moves its origin and scales it. Lines get
// round ends and corners.
void brush_enter(cairo_t *cr, Point origin, double scale);

// Adds a line through the points to the path.
#define POLYLINE(cr, ...)                                                                          \
    brush_polyline(cr, (const Point[]){__VA_ARGS__}, G_N_ELEMENTS(((const Point[]){__VA_ARGS__})))
void brush_polyline(cairo_t *cr, const Point *points, size_t count);

double random_between(Rng *rng, double low, double high);
Point random_point_in(Rng *rng, Rect area);
