#include "state/tables/table_draft.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/text.h"
#include "state/tables/pasted_text.h"

#include <string.h>

enum { DRAFT_COLUMNS_MAX = 2 * CRT_COLUMNS_MAX, UNDO_STEPS = 50, TITLE_MOST = 40 };

static SheetRow *row_at(const TableDraft *draft, int row) {
    return draft->rows->pdata[row];
}

// An empty row keeps its line, so that messages name the cells as they are shown.
static char *draft_text(const TableDraft *draft) {
    g_autoptr(Sheet) sheet = sheet_new(NULL);
    for (int row = 0; row < (int)draft->rows->len; row++) {
        SheetRow *copy = row == 0 ? sheet->header : sheet_add_row(sheet);
        for (int column = 0; column < sheet_cell_count(row_at(draft, row)); column++) {
            sheet_add_cell(copy, table_draft_cell(draft, row, column));
        }
    }
    return sheet_to_text(sheet);
}

static GPtrArray *rows_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)sheet_row_free);
}

// Call it before each change.
static void remember(TableDraft *draft) {
    GPtrArray *copy = rows_new();
    for (int row = 0; row < (int)draft->rows->len; row++) {
        g_ptr_array_add(copy, sheet_row_copy(row_at(draft, row)));
    }
    g_ptr_array_add(draft->earlier, copy);
    if (draft->earlier->len > UNDO_STEPS) {
        g_ptr_array_remove_index(draft->earlier, 0);
    }
    draft->typed_cell = -1;
}

static void read_again(TableDraft *draft) {
    g_clear_pointer(&draft->table, results_table_free);
    g_clear_pointer(&draft->problems, problems_free);
    draft->problems = problems_new();
    draft->width = 1;
    for (int row = 0; row < (int)draft->rows->len; row++) {
        sheet_row_trim(row_at(draft, row));
        draft->width = MAX(draft->width, sheet_cell_count(row_at(draft, row)));
    }
    // One to spare, for a column that is missing.
    draft->width = MIN(draft->width + 1, DRAFT_COLUMNS_MAX);
    g_autofree char *text = draft_text(draft);
    g_autoptr(Sheet) sheet = crt_sheet_parse(text, NULL, draft->problems);
    draft->header = sheet != NULL ? CLAMP(sheet->header->line, 1, (int)draft->rows->len) - 1 : 0;
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(CellMark));
    draft->table = sheet != NULL ? crt_sheet_read(sheet, NULL, marks, draft->problems) : NULL;
    g_array_set_size(draft->roles, 0);
    g_array_set_size(draft->roles, draft->rows->len * draft->width);
    for (guint i = 0; i < marks->len; i++) {
        const CellMark mark = g_array_index(marks, CellMark, i);
        if (mark.line <= (int)draft->rows->len && mark.column < draft->width) {
            g_array_index(draft->roles, CellRole, (mark.line - 1) * draft->width + mark.column) =
                mark.role;
        }
    }
}

static void add_row(TableDraft *draft, const SheetRow *from) {
    SheetRow *row = sheet_row_new();
    for (int column = 0; column < MIN(sheet_cell_count(from), DRAFT_COLUMNS_MAX); column++) {
        g_autofree char *cell = text_one_line(sheet_cell(from, column));
        sheet_add_cell(row, cell);
    }
    g_ptr_array_add(draft->rows, row);
}

static TableDraft *draft_new(const Sheet *sheet, const char *name, Problems *problems) {
    if (sheet_row_count(sheet) > TABLE_MAX_LINES || sheet_width(sheet) > DRAFT_COLUMNS_MAX) {
        problems_error(problems, NOWHERE,
                       "this is too large; copy just the table, of at most %d lines and %d columns",
                       TABLE_MAX_LINES, DRAFT_COLUMNS_MAX);
        return NULL;
    }
    TableDraft *draft = g_new0(TableDraft, 1);
    draft->rows = rows_new();
    draft->earlier = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    draft->typed_cell = -1;
    draft->roles = g_array_new(FALSE, TRUE, sizeof(CellRole));
    draft->name = g_string_new(name);
    for (guint i = 0; i < sheet->titles->len; i++) {
        add_row(draft, sheet->titles->pdata[i]);
    }
    add_row(draft, sheet->header);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        add_row(draft, sheet_row(sheet, i));
    }
    read_again(draft);
    return draft;
}

static bool is_wide(const TableDraft *draft, int row) {
    return sheet_cell_count(row_at(draft, row)) >=
           MAX(sheet_cell_count(row_at(draft, draft->header)) - 1, 2);
}

// Some games print the rolls across the top, and the odds down the side.
static void turn(TableDraft *draft) {
    const int top = draft->header;
    const int width = sheet_cell_count(row_at(draft, top));
    int end = top + 1;
    while (end < (int)draft->rows->len && is_wide(draft, end)) {
        end++;
    }
    for (int column = 0; column < width; column++) {
        SheetRow *turned = sheet_row_new();
        for (int row = top; row < MIN(end, top + DRAFT_COLUMNS_MAX); row++) {
            sheet_add_cell(turned, table_draft_cell(draft, row, column));
        }
        g_ptr_array_insert(draft->rows, end + column, turned);
    }
    g_ptr_array_remove_range(draft->rows, top, end - top);
}

// A page may go on with prose and other, narrower tables.
static void drop_rest_of_page(TableDraft *draft) {
    int end = (int)draft->rows->len;
    while (end > draft->header + 1 && !is_wide(draft, end - 1)) {
        end--;
    }
    bool after_prose = false;
    for (; end < (int)draft->rows->len; end++) {
        if (after_prose && table_draft_role(draft, end, 0) != CELL_NOTE) {
            g_ptr_array_set_size(draft->rows, end);
            return;
        }
        after_prose |= sheet_cell_count(row_at(draft, end)) == 1;
    }
}

// Keeps the change only if it makes a table of what was none.
static void try_mending(TableDraft *draft, void (*change)(TableDraft *)) {
    if (draft->table == NULL) {
        remember(draft);
        change(draft);
        read_again(draft);
        if (draft->table == NULL) {
            table_draft_undo(draft);
        }
    }
}

// A header or a defender's line may lack its first, empty cell, and would show a column too far
// left.
static void line_up(TableDraft *draft) {
    for (int row = draft->header; draft->table != NULL && row < (int)draft->rows->len; row++) {
        const bool lacks_corner = row == draft->header && sheet_cell_count(row_at(draft, row)) ==
                                                              draft->table->cells->column_count;
        if (lacks_corner || table_draft_role(draft, row, 0) == CELL_DEFENDER) {
            g_ptr_array_insert(row_at(draft, row)->cells, 0, g_strdup(""));
        }
    }
    read_again(draft);
}

static const char *likely_name(const TableDraft *draft) {
    if (draft->table != NULL && results_table_is_erwins_kind(draft->table) &&
        crt_table_quality_count(draft->table->cells) == CRT_QUALITY_COUNT) {
        return "Erwin's table";
    }
    const char *title = table_draft_cell(draft, 0, 0);
    const bool is_title = draft->header > 0 && sheet_cell_count(row_at(draft, 0)) == 1 &&
                          g_utf8_strlen(title, -1) <= TITLE_MOST && !g_str_has_suffix(title, ".");
    return is_title ? title : "My table";
}

TableDraft *table_draft_paste(const char *text, Problems *problems) {
    if (text_is_blank(text) || strlen(text) > TABLE_MAX_BYTES) {
        problems_error(
            problems, NOWHERE, "%s; select a table in a browser or a spreadsheet, and copy it",
            text_is_blank(text) ? "there is no text on the clipboard" : "this is too large");
        return NULL;
    }
    g_autofree char *clean = input_decode(text, strlen(text), NULL, problems);
    g_autofree char *found = clean != NULL ? pasted_table_text(clean) : NULL;
    g_autoptr(Sheet) sheet = found != NULL ? crt_sheet_parse(found, NULL, problems) : NULL;
    TableDraft *draft = sheet != NULL ? draft_new(sheet, "", problems) : NULL;
    if (draft != NULL) {
        try_mending(draft, drop_rest_of_page);
        try_mending(draft, turn);
        line_up(draft);
        g_string_assign(draft->name, likely_name(draft));
    }
    return draft;
}

TableDraft *table_draft_open(const char *path, Problems *problems) {
    g_autofree char *text = input_read_text(path, TABLE_MAX_BYTES, problems);
    g_autoptr(Sheet) sheet = text != NULL ? crt_sheet_parse(text, path, problems) : NULL;
    g_autofree char *name = g_filename_display_basename(path);
    name[strlen(name) - strlen(".csv")] = '\0';
    TableDraft *draft = sheet != NULL ? draft_new(sheet, name, problems) : NULL;
    if (draft != NULL) {
        draft->path = g_strdup(path);
    }
    return draft;
}

void table_draft_free(TableDraft *draft) {
    if (draft != NULL) {
        g_ptr_array_unref(draft->rows);
        g_ptr_array_unref(draft->earlier);
        g_array_unref(draft->roles);
        g_string_free(draft->name, TRUE);
        g_free(draft->path);
        results_table_free(draft->table);
        problems_free(draft->problems);
        g_free(draft);
    }
}

const char *table_draft_cell(const TableDraft *draft, int row, int column) {
    return sheet_cell(row_at(draft, row), column);
}

CellRole table_draft_role(const TableDraft *draft, int row, int column) {
    return column < draft->width
               ? g_array_index(draft->roles, CellRole, row * draft->width + column)
               : CELL_LEFT_OUT;
}

void table_draft_set_cell(TableDraft *draft, int row, int column, const char *text) {
    const int cell = row * DRAFT_COLUMNS_MAX + column;
    if (cell != draft->typed_cell) {
        remember(draft);
        draft->typed_cell = cell;
    }
    sheet_set_cell(row_at(draft, row), column, text);
    read_again(draft);
}

static bool lacks_result(const TableDraft *draft, int row, int column) {
    const CellRole above = table_draft_role(draft, draft->header, column);
    return row > draft->header && above == CELL_HEADING && column > 0 &&
           table_draft_role(draft, row, 0) != CELL_NOTE &&
           table_draft_role(draft, row, column) == CELL_WRONG &&
           *table_draft_cell(draft, row, column) == '\0';
}

bool table_draft_lacks_results(const TableDraft *draft) {
    for (int i = 0; i < (int)draft->rows->len * draft->width; i++) {
        if (lacks_result(draft, i / draft->width, i % draft->width)) {
            return true;
        }
    }
    return false;
}

void table_draft_fill_results(TableDraft *draft) {
    remember(draft);
    // A reading gives up after so many errors.
    while (table_draft_lacks_results(draft)) {
        for (int i = 0; i < (int)draft->rows->len * draft->width; i++) {
            if (lacks_result(draft, i / draft->width, i % draft->width)) {
                sheet_set_cell(row_at(draft, i / draft->width), i % draft->width, "-");
            }
        }
        read_again(draft);
    }
}

void table_draft_undo(TableDraft *draft) {
    g_ptr_array_unref(draft->rows);
    draft->rows = g_ptr_array_steal_index(draft->earlier, draft->earlier->len - 1);
    draft->typed_cell = -1;
    read_again(draft);
}

void table_draft_insert_row(TableDraft *draft, int row, const char *const *cells) {
    remember(draft);
    SheetRow *added = sheet_row_new();
    for (; *cells != NULL; cells++) {
        sheet_add_cell(added, *cells);
    }
    g_ptr_array_insert(draft->rows, row, added);
    read_again(draft);
}

void table_draft_remove_row(TableDraft *draft, int row) {
    remember(draft);
    g_ptr_array_remove_index(draft->rows, row);
    if (draft->rows->len == 0) {
        g_ptr_array_add(draft->rows, sheet_row_new());
    }
    read_again(draft);
}

void table_draft_remove_column(TableDraft *draft, int column) {
    remember(draft);
    for (int row = 0; row < (int)draft->rows->len; row++) {
        if (column < sheet_cell_count(row_at(draft, row)) &&
            table_draft_role(draft, row, 0) != CELL_NOTE) {
            g_ptr_array_remove_index(row_at(draft, row)->cells, column);
        }
    }
    read_again(draft);
}

void table_draft_set_dice(TableDraft *draft, CrtDice dice) {
    g_autofree char *text = crt_dice_text(dice);
    for (int row = 0; row < (int)draft->rows->len; row++) {
        if (table_draft_role(draft, row, 0) == CELL_NOTE &&
            text_same(table_draft_cell(draft, row, 0), "dice")) {
            table_draft_set_cell(draft, row, 1, text);
            return;
        }
    }
    table_draft_insert_row(draft, (int)draft->rows->len, (const char *const[]){"dice", text, NULL});
}

static char *kept_folder(void) {
    return folders_user_path(FOLDER_DOCUMENTS, "Tables");
}

char *table_draft_keep(const TableDraft *draft, Problems *problems) {
    g_autofree char *folder = kept_folder();
    g_autofree char *stem = output_safe_name(draft->name->str);
    g_autofree char *path = NULL;
    for (int number = 1; path == NULL || (g_file_test(path, G_FILE_TEST_EXISTS) &&
                                          g_strcmp0(path, draft->path) != 0);
         number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, ".csv", NULL)
                                            : g_strdup_printf("%s %d.csv", stem, number);
        g_free(path);
        path = g_build_filename(folder, name, NULL);
    }
    g_autofree char *text = draft_text(draft);
    return output_make_folder(folder, problems) && output_write_text(path, text, problems)
               ? g_steal_pointer(&path)
               : NULL;
}

GStrv kept_tables(void) {
    g_autofree char *folder = kept_folder();
    return folders_list(folder, ".csv");
}
