// Tells from its cells whether a column holds what a heading would have it hold.
#pragma once

#include "formats/deck/deck_terms.h"
#include "formats/sheet.h"

// A slip is of the right kind but cannot be read, as "meele" or -1.
typedef enum { CELL_EMPTY, CELL_GOOD, CELL_SLIP, CELL_FOREIGN, CELL_FIT_COUNT } CellFit;

typedef struct {
    int cells[CELL_FIT_COUNT];
    const char *foreign; // the first such cell, or NULL
    bool is_foreign;     // the column plainly holds something else
} ColumnFit;

CellFit cell_fit(const Deck *deck, DeckColumn key, const char *cell);
// Stops after `most` filled cells.
ColumnFit column_fit(const Deck *deck, DeckColumn key, const Sheet *sheet, int column, int most);
// "a whole number"
const char *column_contents_in_words(DeckColumn key);
// Whether the header reads as one, and this column has a short, different text in nearly every row.
bool column_holds_names(const Sheet *sheet, int column);
bool cell_labels_a_total(const char *cell);
