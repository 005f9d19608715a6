#include "formats/workbook/grid.h"

#include "base/text.h"

#include <string.h>

bool grid_spend(Grid *grid, int cells, size_t bytes) {
    grid->cells += cells;
    grid->bytes += bytes;
    if (grid->cells > WORKBOOK_MAX_CELLS || grid->bytes > WORKBOOK_MAX_TEXT ||
        grid->rows > SHEET_MAX_ROWS) {
        package_fail(grid->package,
                     "the workbook is too large; the limit is %d rows, %d cells and %d MiB of text",
                     SHEET_MAX_ROWS, WORKBOOK_MAX_CELLS, WORKBOOK_MAX_TEXT >> 20);
    }
    return !package_has_failed(grid->package);
}

bool grid_begin_sheet(Grid *grid, const char *name, bool hidden) {
    grid_end_sheet(grid);
    if (grid->names->len == WORKBOOK_MAX_SHEETS) {
        return package_fail(grid->package, "the workbook is too large; the limit is %d sheets",
                            WORKBOOK_MAX_SHEETS);
    }
    g_ptr_array_add(grid->names, g_strdup(name));
    if (!grid_spend(grid, 0, strlen(name)) || grid->best_score >= grid->choice.enough ||
        (grid->choice.name != NULL ? !text_same(name, grid->choice.name) : hidden)) {
        return false;
    }
    grid->sheet = sheet_new(NULL);
    sheet_start_source(grid->sheet, name);
    return true;
}

// A row of formulas that show nothing, filled down for cards to come, is empty.
static void end_row(Grid *grid) {
    SheetRow *row = g_steal_pointer(&grid->row);
    if (row != NULL && sheet_cell_count(row) > 0) {
        const int count = sheet_row_count(grid->sheet);
        row->gap = row->line - 1 - (count > 0 ? sheet_row(grid->sheet, count - 1)->line : 0);
        g_ptr_array_add(grid->sheet->rows, row);
        grid->rows++;
    } else {
        sheet_row_free(row);
    }
}

void grid_add_unworked(Grid *grid, int line, int column) {
    const CellBlock cell = {line, line, column, column, false};
    if (grid_spend(grid, 0, sizeof cell)) {
        g_array_append_val(grid->sheet->source->unworked, cell);
    }
}

static void put(Grid *grid, SheetRow *row, int column, const char *text, const char *formula) {
    const int formula_count = row->formulas != NULL ? (int)row->formulas->len : 0;
    if (!text_is_blank(text) &&
        grid_spend(grid, MAX(column + 1 - sheet_cell_count(row), 1), strlen(text))) {
        g_autoptr(GString) lines = g_string_new(text);
        g_string_replace(lines, "\r\n", "\n", 0);
        sheet_set_cell(row, column, g_strdelimit(lines->str, "\r", '\n'));
    }
    // An empty place in the list of formulas takes a quarter of the memory of a cell.
    if (formula != NULL &&
        grid_spend(grid, MAX((column - formula_count) / 4, 1), strlen(formula))) {
        sheet_set_formula(row, column, formula);
    }
}

bool grid_set(Grid *grid, int line, int column, const char *text, const char *formula) {
    if (formula == NULL && text_is_blank(text)) {
        return grid_spend(grid, 0, strlen(text));
    }
    if (column >= SHEET_MAX_COLUMNS) {
        return package_fail(grid->package, "row %d has too many columns; the limit is %d", line,
                            SHEET_MAX_COLUMNS);
    }
    if (line < (grid->row != NULL ? grid->row->line : 1) || line > WORKBOOK_LAST_ROW) {
        return package_damaged(grid->package, grid->sheet->source->name,
                               "its rows are out of order, or past the last that a sheet has");
    }
    if (grid->row == NULL || grid->row->line != line) {
        end_row(grid);
        grid->row = sheet_row_new();
        grid->row->line = line;
    }
    put(grid, grid->row, column, text, formula);
    return !package_has_failed(grid->package);
}

void grid_add_block(Grid *grid, CellBlock block) {
    if ((block.bottom > block.top || block.right > block.left) && block.left < SHEET_MAX_COLUMNS &&
        grid_spend(grid, 1, 0)) {
        g_array_append_val(grid->sheet->source->blocks, block);
    }
}

// A merged cell stands beside each of its rows, and an array formula fills all of its cells.
static void spread_block(Grid *grid, CellBlock block) {
    const Sheet *sheet = grid->sheet;
    int index = sheet_find_line(sheet, block.top);
    if (index < 0) {
        return;
    }
    g_autofree char *text = g_strdup(sheet_cell(sheet_row(sheet, index), block.left));
    g_autofree char *formula = g_strdup(sheet_formula(sheet_row(sheet, index), block.left));
    const int right = block.is_array ? MIN(block.right, SHEET_MAX_COLUMNS - 1) : block.left;
    for (; index < sheet_row_count(sheet) && sheet_row(sheet, index)->line <= block.bottom;
         index++) {
        for (int column = block.left; column <= right && grid_spend(grid, 1, 0); column++) {
            put(grid, sheet_row(sheet, index), column, block.is_array ? "" : text, formula);
        }
    }
}

void grid_end_sheet(Grid *grid) {
    if (grid->sheet == NULL) {
        return;
    }
    end_row(grid);
    const GArray *blocks = grid->sheet->source->blocks;
    for (guint i = 0; i < blocks->len && grid_spend(grid, 0, 0); i++) {
        spread_block(grid, g_array_index(blocks, CellBlock, i));
    }
    g_autoptr(Sheet) sheet = g_steal_pointer(&grid->sheet);
    if (sheet_row_count(sheet) == 0 || !grid_spend(grid, 0, 0)) {
        return;
    }
    int score = sheet_choose_header(sheet, grid->choice.judge);
    score += grid->choice.favour != NULL ? grid->choice.favour(sheet, grid->choice.context) : 0;
    if (grid->best == NULL || score > grid->best_score) {
        sheet_free(grid->best);
        grid->best = g_steal_pointer(&sheet);
        grid->best_score = score;
    }
}
