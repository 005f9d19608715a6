// Where each row of a sheet goes when cards are added, deleted and moved.
#pragma once

#include <stdbool.h>

typedef struct {
    int to;     // 0 for a deleted row
    bool stays; // in order with its neighbours, though it may be pushed up or down
    int above;  // where the nearest row that stays goes, at or above this one
    int below;  // and at or below it
} RowFate;

typedef struct {
    RowFate *rows;           // by number, up to `last`
    int first, last;         // the cards' rows before
    int new_first, new_last; // and after
    int shift;               // of all rows below them
} RowMap;

// 0 if it is deleted.
int row_map_row(const RowMap *map, int row);
// The same if it `goes_along` and can; or else the row that takes its place.
int row_map_place(const RowMap *map, int row, bool goes_along);
// A range over all the cards takes in the new ones. Any other grows and shrinks as in a
// spreadsheet. False if nothing is left of it.
bool row_map_range(const RowMap *map, int *top, int *bottom);
