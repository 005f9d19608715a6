// A CSV file, or a sheet of a workbook, as a grid of text. CSV is read in any form that
// spreadsheets save, and written so that they open it unharmed.
#pragma once

#include "base/problems.h"

enum { SHEET_MAX_ROWS = 100000, SHEET_MAX_COLUMNS = 1000 };

typedef struct {
    GPtrArray *cells; // of char *; only the header keeps empty cells at its end
    // How its file spelt each cell, quotes and padding included. NULL for a cell that was edited or
    // is spelt plainly, and NULL altogether if they all are.
    GPtrArray *spellings;
    GPtrArray *formulas; // likewise, for the cells of a workbook that have one and were not edited
    int line;            // where the row starts in its file; 0 for a new row
    int gap;             // empty rows just above it
    // For sheet_repeats.h: its line when it was read, and the identical rows that it stands for.
    int origin;
    GArray *repeats;
} SheetRow;

// Rows count from 1 and columns from 0.
typedef struct {
    int top, bottom, left, right;
    bool is_array; // filled by one formula, or else merged
} CellBlock;

// What is known of a workbook's sheet besides its cells. Copies of the sheet share it.
typedef struct {
    char *name;
    GStrv sheet_names; // of the whole workbook
    GArray *blocks;    // of CellBlock
    GArray
        *unworked; // of CellBlock: each formula that has no value, or only the one before an edit
} SheetSource;

typedef struct {
    GPtrArray *titles; // of SheetRow *: whatever stands above the header
    SheetRow *header;
    GPtrArray *rows;  // of SheetRow *, without the empty ones
    SheetRow *totals; // a last row that is only written back, or NULL
    char separator;
    int key_column;      // whose cell tells which row is which
    SheetSource *source; // NULL for text
} Sheet;

// The header is the row, of the first few, with the highest score.
typedef struct {
    int (*score)(const SheetRow *row, const void *context);
    const void *context;
} HeaderJudge;

// Counts how many of these NULL-ended headings a row shows.
HeaderJudge sheet_known_headings(const char *const *headings);
// For a sheet that has only rows so far. Returns the header's score.
int sheet_choose_header(Sheet *sheet, HeaderJudge judge);

// `headings` is the NULL-ended list of column names that the caller knows. The header is the row,
// and the separator the one, that shows most of them; if none shows, the header is the first row.
// NULL after an error. `text` is as input_decode gives it.
Sheet *sheet_parse(const char *text, const char *file, const char *const *headings,
                   Problems *problems);
Sheet *sheet_parse_with(const char *text, const char *file, HeaderJudge judge, Problems *problems);
Sheet *sheet_read(const char *path, const char *const *headings, Problems *problems);
// Warns of each cell in which a stray quotation mark seems to have taken in whole rows.
void sheet_check_quotes(const Sheet *sheet, const char *file, Problems *problems);
// A comma-separated sheet with this NULL-ended header and no rows.
Sheet *sheet_new(const char *const *headings);
Sheet *sheet_copy(const Sheet *sheet);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)
// Gives it a new source, or that of another sheet, which may have none.
void sheet_start_source(Sheet *sheet, const char *name);
void sheet_share_source(Sheet *sheet, const Sheet *from);

int sheet_row_count(const Sheet *sheet);
// The most cells in the header or any row.
int sheet_width(const Sheet *sheet);
SheetRow *sheet_row(const Sheet *sheet, int index);
SheetRow *sheet_add_row(Sheet *sheet);
// The index of the row that starts on this line, or -1.
int sheet_find_line(const Sheet *sheet, int line);
// The first column whose heading matches by text_fold_key, or -1.
int sheet_column(const Sheet *sheet, const char *heading);

int sheet_cell_count(const SheetRow *row);
// "" for a column that the row lacks, and for -1.
const char *sheet_cell(const SheetRow *row, int column);
void sheet_set_cell(SheetRow *row, int column, const char *text);
void sheet_add_cell(SheetRow *row, const char *text);
// With its spelling and formula.
void sheet_copy_cell(SheetRow *row, int column, const SheetRow *from, int from_column);
// NULL if it has none of its own.
const char *sheet_spelling(const SheetRow *row, int column);
void sheet_set_spelling(SheetRow *row, int column, const char *spelling);
// NULL if it has none.
const char *sheet_formula(const SheetRow *row, int column);
void sheet_set_formula(SheetRow *row, int column, const char *formula);
// Whether it has one that does more than tick a box, as LibreOffice's =TRUE() does.
bool sheet_is_calculated(const SheetRow *row, int column);
// Drops the empty cells at its end.
void sheet_row_trim(SheetRow *row);
SheetRow *sheet_row_new(void);
SheetRow *sheet_row_copy(const SheetRow *row);
void sheet_row_free(SheetRow *row);

// UTF-8 with a BOM, which Excel needs to show accents. A cell that was read goes back as it was.
// Any other that a spreadsheet would take for a formula gets an apostrophe in front, which
// sheet_parse takes off again.
char *sheet_to_text(const Sheet *sheet);
bool sheet_write(const Sheet *sheet, const char *path, Problems *problems);
// Whether sheet_to_text would write just this text for it.
bool sheet_is_spelt_plainly(const char *cell);
// How many apostrophes sheet_to_text put in front of this cell: 0 or 1.
int sheet_guard_length(const char *cell);
