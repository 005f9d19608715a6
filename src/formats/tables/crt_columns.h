// The header row of an odds table's CSV file: which column holds what.
#pragma once

#include "formats/sheet.h"
#include "tables/crt_table.h"

// Places in the sheet. `quality` and `side` are -1 if the file has no such column.
typedef struct {
    int quality, die, side;
    int places[CRT_COLUMNS_MAX];
    CrtRatio ratios[CRT_COLUMNS_MAX];
    int count;
} CrtColumns;

// NULL-ended: the headings by which the header row is known.
extern const char *const CRT_HEADINGS[];

bool crt_columns_has_die(const Sheet *sheet);
bool crt_columns_read(const Sheet *sheet, const char *file, CrtColumns *columns,
                      Problems *problems);

// A cell's text on one line, with plain spaces and hyphens.
char *crt_cell_text(const SheetRow *row, int column);
// Reports a problem with a cell under the name that a spreadsheet gives it, such as "cell H5".
void crt_cell_report(const Sheet *sheet, const char *file, const SheetRow *row, int column,
                     Severity severity, const char *message, Problems *problems);
