// Packs square badges into an area, as large as they can be.
#pragma once

#include "model/shape.h"

typedef struct {
    Area area;
    int count, columns, rows;
    double pitch; // from one cell to the next, across and down
} Grid;

Grid grid_fit(Area area, int count, double max_pitch);
// `align` places a short row: 0 at the left, 0.5 in the middle, 1 at the right.
Area grid_cell(const Grid *grid, int index, double align);
