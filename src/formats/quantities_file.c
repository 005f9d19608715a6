#include "formats/quantities_file.h"

static const char *const HEADINGS[] = {"name", "count", "front", "back", NULL};

Sheet *quantities_sheet_new(void) {
    return sheet_new(HEADINGS);
}

void quantities_add(Sheet *sheet, const char *name, int count, const char *front,
                    const char *back) {
    g_autofree char *number = g_strdup_printf("%d", count);
    SheetRow *row = sheet_add_row(sheet);
    sheet_add_cell(row, name);
    sheet_add_cell(row, number);
    sheet_add_cell(row, front);
    sheet_add_cell(row, back);
}

bool quantities_recognises(const Sheet *sheet) {
    bool headed = sheet_cell_count(sheet->header) == (int)G_N_ELEMENTS(HEADINGS) - 1;
    for (int i = 0; headed && HEADINGS[i] != NULL; i++) {
        headed = sheet_column(sheet, HEADINGS[i]) == i;
    }
    // A deck has symbols where this has images.
    for (int i = 0; headed && i < sheet_row_count(sheet); i++) {
        const SheetRow *row = sheet_row(sheet, i);
        if (g_regex_match_simple("\\.png\\s*$", sheet_cell(row, sheet_cell_count(row) - 1), 0, 0)) {
            return true;
        }
    }
    return headed && sheet_row_count(sheet) == 0;
}
