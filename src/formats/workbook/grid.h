// Gathers the cells that a format's reader finds into sheets, within the limits, and keeps the
// sheet that is wanted. A fault goes to the package.
#pragma once

#include "formats/workbook/package.h"
#include "formats/workbook/workbook.h"

typedef struct {
    Package *package;
    SheetChoice choice;
    GPtrArray *names; // of every sheet so far
    Sheet *sheet;     // being read, or NULL
    SheetRow *row;    // likewise
    Sheet *best;
    int best_score;
    int rows, cells;
    size_t bytes;
} Grid;

// Ends the sheet before. False if this one need not be read.
bool grid_begin_sheet(Grid *grid, const char *name, bool hidden);
void grid_end_sheet(Grid *grid);
// Rows come in order. `formula` may be NULL.
bool grid_set(Grid *grid, int line, int column, const char *text, const char *formula);
void grid_add_unworked(Grid *grid, int line, int column);
void grid_add_block(Grid *grid, CellBlock block);
// Counts cells and text towards the limits.
bool grid_spend(Grid *grid, int cells, size_t bytes);

void xlsx_read(Grid *grid);
void ods_read(Grid *grid);
