// Excel (xlsx) and OpenDocument (ods) workbooks: one of their sheets as the user sees it, and that
// sheet's edits written back.
#pragma once

#include "formats/sheet.h"

enum {
    WORKBOOK_MAX_BYTES = 64 * 1024 * 1024,
    WORKBOOK_MAX_UNPACKED = 512 * 1024 * 1024,
    WORKBOOK_MAX_PARTS = 20000,
    WORKBOOK_MAX_SHEETS = 1000,
    // These two count every sheet that is looked through.
    WORKBOOK_MAX_CELLS = 1000000,
    WORKBOOK_MAX_TEXT = 32 * 1024 * 1024,
    WORKBOOK_LAST_ROW = 1048576,
    WORKBOOK_LAST_COLUMN = 16383,
};

#define WORKBOOK_IS_ENCRYPTED                                                                      \
    "the workbook is encrypted; open it in the spreadsheet and save a copy without a password"

typedef enum { WORKBOOK_NONE, WORKBOOK_XLSX, WORKBOOK_ODS } WorkbookFormat;

// By the ending of its name.
WorkbookFormat workbook_format_of(const char *path);
// By its first bytes. True also for kinds that workbook_read can only name, such as .xls.
bool workbook_is(GBytes *bytes);
// The bytes of a file that may be a workbook or text, within the limit for its kind.
GBytes *workbook_or_text_bytes(const char *path, size_t max_text_bytes, Problems *problems);

// Which sheet to read: the one named, or else the first of those shown whose header scores enough,
// or else the best.
typedef struct {
    const char *name; // may be NULL
    HeaderJudge judge;
    int enough;
    // Added to the header's score, for what lies beneath it. It may be NULL.
    int (*favour)(const Sheet *sheet, const void *context);
    const void *context;
} SheetChoice;

// Each row's `line` is its number. NULL after an error.
Sheet *workbook_read(GBytes *bytes, const char *file, SheetChoice choice, Problems *problems);
// Warns of each column whose formulas no spreadsheet has worked out yet.
void workbook_check_values(const Sheet *sheet, const char *file, Problems *problems);

// Neither may have repeats.
typedef struct {
    const Sheet *before; // as read from the workbook. Rows that were taken out of it stay untouched
    const Sheet *after;
} SheetEdit;

// The workbook with that sheet changed as a spreadsheet would change it: rows move with their
// formats, and references follow them. NULL after an error.
GBytes *workbook_edit(GBytes *bytes, const char *file, SheetEdit edit, Problems *problems);
// Gives a sheet the source of another version of it, and that one's formulas in place of its own,
// wherever a cell has the same value in both.
void workbook_take_formulas(Sheet *sheet, const Sheet *from);
// A workbook of this one sheet's values.
GBytes *workbook_new(WorkbookFormat format, const Sheet *sheet, const char *name, const char *file,
                     Problems *problems);
// False, with an error, if a spreadsheet has left its mark that the file is open.
bool workbook_check_unlocked(const char *path, Problems *problems);
