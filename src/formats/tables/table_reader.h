// What the parts of reading a results table share: its header, its rows and the notes beneath.
#pragma once

#include "formats/tables/crt_file.h"

// The lines of results for one roll, in a table for one quality.
typedef struct {
    CrtQuality quality;
    Span span;
    const SheetRow *lines[SIDE_COUNT];
    int offsets[SIDE_COUNT]; // added to the place of a column, in a line that lacks its first cell
} RollLines;

typedef struct {
    const Sheet *sheet;
    const char *file;
    Problems *problems;
    GArray *marks; // may be NULL
    ResultsTable *table;

    // Places in the rows. `quality` and `side` are -1 if there is no such column.
    int quality, die, side;
    int places[CRT_COLUMNS_MAX];
    CrtRatio ratios[CRT_COLUMNS_MAX];
    int column_count;
    int header_offset; // 1 if the header lacks its corner cell
    int width;         // of the header, with that cell

    GArray *rolls; // of RollLines
    bool has_sides;
} TableReader;

// A cell's text on one line, with plain spaces and hyphens.
char *table_cell_text(const SheetRow *row, int column);
void table_mark(const TableReader *reader, const SheetRow *row, int column, CellRole role);
// These report a cell under the name that a spreadsheet gives it, such as "cell H5".
bool table_refuse(const TableReader *reader, const SheetRow *row, int column, const char *message);
void table_warn(const TableReader *reader, const SheetRow *row, int column, const char *message);
bool table_gave_up(const TableReader *reader);

// It may as well be another row; it has a column for dice but no odds; odds but no such heading;
// both.
enum { TABLE_HEADER_DOUBTFUL = 1, TABLE_HEADER_POSSIBLE, TABLE_HEADER_LIKELY, TABLE_HEADER_SURE };
int table_header_score(const SheetRow *row, const void *context);
bool table_read_header(TableReader *reader);
// Fills in `rolls`, and the table's rows.
bool table_read_rows(TableReader *reader);
bool table_read_cells(const TableReader *reader);
// False if the row is not a note, a line of the legend, a named shift or the dice.
bool table_read_note(TableReader *reader, const SheetRow *row);
