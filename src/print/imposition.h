// Where cards go on a sheet of paper, so that each back lands behind its front.
#pragma once

#include "paint/painter.h"
#include "print/options.h"

// A tile is a card with its bleed, or for folding, a front and its back side by side.
typedef struct {
    Area printable;
    Area block; // all the tiles, centred on the page
    int columns, rows;
    bool turned; // tiles lie on their sides, because more fit that way
} Imposition;

// No columns if not even one tile fits.
Imposition imposition_fit(const PrintOptions *options);

// From card units to the page that this side is printed on, before any back offset.
cairo_matrix_t imposition_place(const Imposition *imposition, const PrintOptions *options, int slot,
                                CardSide side);

// The upright bounds of an area that has been moved, mirrored or turned by quarters.
Area area_transformed(Area area, const cairo_matrix_t *matrix);
