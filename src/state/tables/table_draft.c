#include "state/tables/table_draft.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/text.h"

#include <string.h>

enum { DRAFT_COLUMNS_MAX = 2 * CRT_COLUMNS_MAX };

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
    draft->rows = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_row_free);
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

// Browsers and spreadsheets put tabs between cells, and a whole page brings its prose along.
static const char *skip_prose(const char *text) {
    const char *start = strchr(text, '\t');
    // The line before may be the table's title.
    for (int breaks = 0; start != NULL && start > text && breaks < 2; start -= breaks < 2) {
        breaks += start[-1] == '\n' && start[0] != '\n';
    }
    return start != NULL ? start : text;
}

// A table from a PDF or from plain text has only spaces between its cells.
static char *tabs_for_spaces(const char *text) {
    g_autoptr(GRegex) gap =
        g_regex_new("^.*[=:] .*$(*SKIP)(*FAIL)|(?: |\\x{A0})+", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(gap, text, -1, 0, "\t", 0, NULL);
}

TableDraft *table_draft_paste(const char *text, Problems *problems) {
    if (text_is_blank(text) || strlen(text) > TABLE_MAX_BYTES) {
        problems_error(
            problems, NOWHERE, "%s; select a table in a browser or a spreadsheet, and copy it",
            text_is_blank(text) ? "there is no text on the clipboard" : "this is too large");
        return NULL;
    }
    g_autofree char *clean = input_decode(text, strlen(text), NULL, problems);
    g_autoptr(Sheet) sheet =
        clean != NULL ? crt_sheet_parse(skip_prose(clean), NULL, problems) : NULL;
    if (sheet != NULL && sheet_cell_count(sheet->header) < 2) {
        g_autofree char *tabbed = tabs_for_spaces(clean);
        sheet_free(sheet);
        sheet = crt_sheet_parse(tabbed, NULL, problems);
    }
    return sheet != NULL ? draft_new(sheet, "My table", problems) : NULL;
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
    sheet_set_cell(row_at(draft, row), column, text);
    read_again(draft);
}

void table_draft_insert_row(TableDraft *draft, int row, const char *const *cells) {
    SheetRow *added = sheet_row_new();
    for (; *cells != NULL; cells++) {
        sheet_add_cell(added, *cells);
    }
    g_ptr_array_insert(draft->rows, row, added);
    read_again(draft);
}

void table_draft_remove_row(TableDraft *draft, int row) {
    g_ptr_array_remove_index(draft->rows, row);
    if (draft->rows->len == 0) {
        g_ptr_array_add(draft->rows, sheet_row_new());
    }
    read_again(draft);
}

void table_draft_remove_column(TableDraft *draft, int column) {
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
