#include "paint/grid.h"

#include <math.h>

Grid grid_fit(Area area, int count, double max_pitch) {
    Grid best = {.area = area, .count = count, .columns = 1, .rows = 1};
    for (int rows = 1; rows <= count; rows++) {
        const int columns = (count + rows - 1) / rows;
        const double pitch = fmin(max_pitch, fmin(area.width / columns, area.height / rows));
        if (pitch > best.pitch) {
            best = (Grid){area, count, columns, rows, pitch};
        }
    }
    return best;
}

Area grid_cell(const Grid *grid, int index, double align) {
    const int row = index / grid->columns;
    const double in_row = fmin(grid->columns, grid->count - row * grid->columns);
    const double left = grid->area.x + (grid->area.width - in_row * grid->pitch) * align;
    const double top = grid->area.y + (grid->area.height - grid->rows * grid->pitch) / 2;
    return (Area){left + index % grid->columns * grid->pitch, top + row * grid->pitch, grid->pitch,
                  grid->pitch};
}
