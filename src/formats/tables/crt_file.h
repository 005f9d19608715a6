// Results tables as CSV files and workbooks; docs/tables.md describes them.
#pragma once

#include "formats/sheet.h"
#include "model/results_table.h"

enum { TABLE_MAX_BYTES = 4 * 1024 * 1024, TABLE_MAX_LINES = 5000 };

// Each returns NULL after an error. A NULL `path` reads the shipped table.
ResultsTable *crt_file_read(const char *path, Problems *problems);
// `text` is as input_decode gives it, and `file` is for messages.
ResultsTable *crt_file_parse(const char *text, const char *file, Problems *problems);
// True if the text is meant as a results table, whether or not it is a good one.
bool crt_file_recognises(const char *text);
bool crt_file_recognises_workbook(const char *path);

typedef enum {
    CELL_LEFT_OUT,
    CELL_HEADING,
    CELL_RESULT,
    CELL_ATTACKER,
    CELL_DEFENDER,
    CELL_NOTE,
    CELL_DOUBTFUL,
    CELL_WRONG,
} CellRole;

typedef struct {
    int line, column;
    CellRole role;
} CellMark;

// Reading in two steps, for showing how it went. `marks` gains a CellMark for each cell that was
// used; of two for one cell, the later counts.
Sheet *crt_sheet_parse(const char *text, const char *file, Problems *problems);
ResultsTable *crt_sheet_read(const Sheet *sheet, const char *file, GArray *marks,
                             Problems *problems);
