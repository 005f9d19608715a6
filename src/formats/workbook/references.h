// The references to cells in a formula or an address, and what becomes of them when rows move.
#pragma once

#include "formats/workbook/row_map.h"
#include "formats/workbook/workbook.h"

typedef struct {
    WorkbookFormat format;
    const RowMap *map; // NULL if no rows move
    const char *sheet; // whose rows move
    bool on_sheet;     // a reference that names no sheet means that one
    // A formula that is copied, or that is written for one corner of a range, keeps the distance to
    // each cell that has no dollar sign.
    bool is_copied;
    int down, right;
    int *lost; // counts references to deleted rows, which become #REF!; may be NULL
} ReferenceChange;

char *references_change(const char *text, ReferenceChange change);
// "B7" or "B7:D9".
bool references_parse_block(const char *text, CellBlock *block);
// "B7", for column 1 and row 7; just "B" for row 0.
char *references_cell_name(int column, int row);

// `sheet` is NULL for the formula's own.
typedef bool BlockTest(const char *sheet, CellBlock block, void *context);
// Whether the formula refers to a block that passes the test, or may do so through a name.
bool references_may_reach(const char *text, WorkbookFormat format, BlockTest *test, void *context);
