// The pictures of a fight, each painted to fill a sprite.
#pragma once

#include <cairo.h>

// Felt within a wooden rim of TABLE_RIM units. It takes no data.
enum { TABLE_RIM = 7 };
void paint_table(cairo_t *cr, double width, double height, const void *data);
// The flat part of one side of a cube, from edge to edge. `data` is a DeckPiece.
void paint_cube_face(cairo_t *cr, double width, double height, const void *data);

// For the rest, `data` is a Colour.

// A soft shadow, as dark as the colour is opaque, with a glow of that colour around it.
void paint_die_shadow(cairo_t *cr, double width, double height, const void *data);
// A glowing hit.
void paint_flying_hit(cairo_t *cr, double width, double height, const void *data);
// A cut from the bottom left corner to the top right.
void paint_slash(cairo_t *cr, double width, double height, const void *data);
// Rays from the centre that fade before the edge.
void paint_rays(cairo_t *cr, double width, double height, const void *data);
// A banner with a swallow tail at each end.
void paint_pennant(cairo_t *cr, double width, double height, const void *data);
// A wreath, open at the top.
void paint_laurel(cairo_t *cr, double width, double height, const void *data);
