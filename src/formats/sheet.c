#include "formats/sheet.h"

#include "base/output.h"
#include "base/text.h"
#include "formats/sheet_repeats.h"

#include <csv.h>
#include <string.h>

SheetRow *sheet_row_new(void) {
    SheetRow *row = g_new0(SheetRow, 1);
    row->cells = g_ptr_array_new_with_free_func(g_free);
    return row;
}

// Spellings and formulas are lists that are NULL until they have something to hold.
static int note_count(const GPtrArray *notes) {
    return notes != NULL ? (int)notes->len : 0;
}

static const char *note_at(const GPtrArray *notes, int column) {
    return column >= 0 && column < note_count(notes) ? notes->pdata[column] : NULL;
}

static void set_note(GPtrArray **notes, int column, const char *text) {
    if (text == NULL && column >= note_count(*notes)) {
        return;
    }
    if (*notes == NULL) {
        *notes = g_ptr_array_new_with_free_func(g_free);
    }
    g_ptr_array_set_size(*notes, MAX(column + 1, (int)(*notes)->len));
    g_free((*notes)->pdata[column]);
    (*notes)->pdata[column] = g_strdup(text);
}

const char *sheet_spelling(const SheetRow *row, int column) {
    return note_at(row->spellings, column);
}

void sheet_set_spelling(SheetRow *row, int column, const char *spelling) {
    set_note(&row->spellings, column, spelling);
}

const char *sheet_formula(const SheetRow *row, int column) {
    return note_at(row->formulas, column);
}

bool sheet_is_calculated(const SheetRow *row, int column) {
    const char *formula = sheet_formula(row, column);
    return formula != NULL && !g_str_equal(formula, "=TRUE()") && !g_str_equal(formula, "=FALSE()");
}

void sheet_set_formula(SheetRow *row, int column, const char *formula) {
    set_note(&row->formulas, column, formula);
}

SheetRow *sheet_row_copy(const SheetRow *row) {
    SheetRow *copy = sheet_row_new();
    copy->line = row->line;
    copy->gap = row->gap;
    copy->origin = row->origin;
    sheet_copy_repeats(copy, row);
    for (int column = 0; column < sheet_cell_count(row); column++) {
        sheet_add_cell(copy, sheet_cell(row, column));
    }
    for (int column = 0; column < MAX(note_count(row->spellings), note_count(row->formulas));
         column++) {
        sheet_set_spelling(copy, column, sheet_spelling(row, column));
        sheet_set_formula(copy, column, sheet_formula(row, column));
    }
    return copy;
}

void sheet_row_free(SheetRow *row) {
    if (row != NULL) {
        g_ptr_array_unref(row->cells);
        g_clear_pointer(&row->spellings, g_ptr_array_unref);
        g_clear_pointer(&row->formulas, g_ptr_array_unref);
        g_clear_pointer(&row->repeats, g_array_unref);
        g_free(row);
    }
}

int sheet_cell_count(const SheetRow *row) {
    return (int)row->cells->len;
}

const char *sheet_cell(const SheetRow *row, int column) {
    return column >= 0 && column < sheet_cell_count(row) ? row->cells->pdata[column] : "";
}

void sheet_add_cell(SheetRow *row, const char *text) {
    g_ptr_array_add(row->cells, g_strdup(text));
}

void sheet_set_cell(SheetRow *row, int column, const char *text) {
    while (sheet_cell_count(row) <= column) {
        sheet_add_cell(row, "");
    }
    char *old = row->cells->pdata[column];
    row->cells->pdata[column] = g_strdup(text);
    if (strcmp(old, text) != 0) {
        sheet_set_spelling(row, column, NULL);
        sheet_set_formula(row, column, NULL);
    }
    g_free(old);
}

void sheet_row_trim(SheetRow *row) {
    int width = sheet_cell_count(row);
    while (width > 0 && *sheet_cell(row, width - 1) == '\0') {
        width--;
    }
    g_ptr_array_set_size(row->cells, width);
}

void sheet_copy_cell(SheetRow *row, int column, const SheetRow *from, int from_column) {
    sheet_set_cell(row, column, sheet_cell(from, from_column));
    sheet_set_spelling(row, column, sheet_spelling(from, from_column));
    sheet_set_formula(row, column, sheet_formula(from, from_column));
}

Sheet *sheet_new(const char *const *headings) {
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->titles = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_row_free);
    sheet->header = sheet_row_new();
    sheet->rows = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_row_free);
    sheet->separator = ',';
    for (; headings != NULL && *headings != NULL; headings++) {
        sheet_add_cell(sheet->header, *headings);
    }
    return sheet;
}

void sheet_start_source(Sheet *sheet, const char *name) {
    sheet->source = g_atomic_rc_box_new(SheetSource);
    *sheet->source =
        (SheetSource){g_strdup(name), NULL, g_array_new(FALSE, FALSE, sizeof(CellBlock)),
                      g_array_new(FALSE, FALSE, sizeof(CellBlock))};
}

static void source_clear(gpointer data) {
    SheetSource *source = data;
    g_free(source->name);
    g_strfreev(source->sheet_names);
    g_array_unref(source->blocks);
    g_array_unref(source->unworked);
}

static void source_release(SheetSource *source) {
    g_atomic_rc_box_release_full(source, source_clear);
}

void sheet_share_source(Sheet *sheet, const Sheet *from) {
    SheetSource *source = from->source != NULL ? g_atomic_rc_box_acquire(from->source) : NULL;
    g_clear_pointer(&sheet->source, source_release);
    sheet->source = source;
}

static void copy_rows(GPtrArray *to, const GPtrArray *from) {
    for (guint i = 0; i < from->len; i++) {
        g_ptr_array_add(to, sheet_row_copy(from->pdata[i]));
    }
}

Sheet *sheet_copy(const Sheet *sheet) {
    Sheet *copy = sheet_new(NULL);
    sheet_row_free(copy->header);
    copy->header = sheet_row_copy(sheet->header);
    copy->separator = sheet->separator;
    copy->key_column = sheet->key_column;
    sheet_share_source(copy, sheet);
    copy_rows(copy->titles, sheet->titles);
    copy_rows(copy->rows, sheet->rows);
    copy->totals = sheet->totals != NULL ? sheet_row_copy(sheet->totals) : NULL;
    return copy;
}

void sheet_free(Sheet *sheet) {
    if (sheet != NULL) {
        g_ptr_array_unref(sheet->titles);
        sheet_row_free(sheet->header);
        g_ptr_array_unref(sheet->rows);
        g_clear_pointer(&sheet->totals, sheet_row_free);
        g_clear_pointer(&sheet->source, source_release);
        g_free(sheet);
    }
}

int sheet_row_count(const Sheet *sheet) {
    return (int)sheet->rows->len;
}

int sheet_width(const Sheet *sheet) {
    int width = sheet_cell_count(sheet->header);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        width = MAX(width, sheet_cell_count(sheet_row(sheet, i)));
    }
    return width;
}

SheetRow *sheet_row(const Sheet *sheet, int index) {
    return sheet->rows->pdata[index];
}

SheetRow *sheet_add_row(Sheet *sheet) {
    SheetRow *row = sheet_row_new();
    g_ptr_array_add(sheet->rows, row);
    return row;
}

static int compare_lines(const void *line, const void *row) {
    return *(const int *)line - (*(SheetRow *const *)row)->line;
}

int sheet_find_line(const Sheet *sheet, int line) {
    const gpointer *found =
        sheet->rows->len > 0
            ? bsearch(&line, sheet->rows->pdata, sheet->rows->len, sizeof(gpointer), compare_lines)
            : NULL;
    return found != NULL ? (int)(found - sheet->rows->pdata) : -1;
}

int sheet_column(const Sheet *sheet, const char *heading) {
    const char *const keys[] = {heading, NULL};
    for (int column = 0; column < sheet_cell_count(sheet->header); column++) {
        if (text_find_key(sheet_cell(sheet->header, column), keys) == 0) {
            return column;
        }
    }
    return -1;
}

// Apostrophes are skipped so that text which already looks guarded is guarded again.
static bool starts_like_formula(const char *cell) {
    const char *start = cell + strspn(cell, "' \t\n");
    if (*start == '-') {
        return start[1 + strspn(start + 1, "0123456789.")] != '\0';
    }
    return *start == '=' || *start == '+' || *start == '@';
}

int sheet_guard_length(const char *cell) {
    return cell[0] == '\'' && starts_like_formula(cell + 1);
}

static bool needs_guard(const char *cell) {
    return starts_like_formula(cell) &&
           !g_regex_match_simple("^ *[-+][.,]?[0-9][0-9.,]*(e[-+]?[0-9]+)? *%? *$", cell,
                                 G_REGEX_CASELESS, 0);
}

// Every likely separator is quoted, because LibreOffice splits on all of them at once.
static bool needs_quotes(const char *cell, char separator) {
    return cell[0] != '\0' && (strpbrk(cell, ",;\t\"\n\r") != NULL || strchr(cell, separator) ||
                               cell[0] == ' ' || g_str_has_suffix(cell, " "));
}

// A spelling from a file with another separator may leave this one outside its quotes.
static bool would_split(const char *spelling, char separator) {
    const bool quoted = spelling[strspn(spelling, " \t")] == '"';
    return strchr(quoted ? strrchr(spelling, '"') : spelling, separator) != NULL;
}

bool sheet_is_spelt_plainly(const char *cell) {
    return !starts_like_formula(cell) && !needs_quotes(cell, ',');
}

static void append_cell(GString *text, const SheetRow *row, int column, char separator) {
    const char *spelling = sheet_spelling(row, column);
    const char *cell = sheet_cell(row, column);
    g_autofree char *written = spelling != NULL
                                   ? g_strdup(spelling)
                                   : g_strconcat(needs_guard(cell) ? "'" : "", cell, NULL);
    if (!(spelling != NULL ? would_split : needs_quotes)(written, separator)) {
        g_string_append(text, written);
        return;
    }
    const size_t start = text->len;
    const size_t size = csv_write(NULL, 0, written, strlen(written));
    g_string_set_size(text, start + size);
    csv_write(text->str + start, size, written, strlen(written));
}

static void append_row(GString *text, const SheetRow *row, int gap, int width, char separator) {
    for (int i = 0; i < gap; i++) {
        g_string_append(text, "\r\n");
    }
    for (int column = 0;
         column < MAX(MAX(width, note_count(row->spellings)), sheet_cell_count(row)); column++) {
        if (column > 0) {
            g_string_append_c(text, separator);
        }
        append_cell(text, row, column, separator);
    }
    g_string_append(text, "\r\n");
}

char *sheet_to_text(const Sheet *sheet) {
    GString *text = g_string_new("\xEF\xBB\xBF");
    // Excel ignores the BOM after a sep= line, so there is one only where nothing else would do.
    if (strchr(",;\t", sheet->separator) == NULL) {
        g_string_append_printf(text, "sep=%c\r\n", sheet->separator);
    }
    const int width = sheet_cell_count(sheet->header);
    g_autoptr(GArray) places = sheet_places(sheet);
    for (guint i = 0; i < places->len; i++) {
        const SheetPlace place = g_array_index(places, SheetPlace, i);
        append_row(text, place.row, place.gap, i < sheet->titles->len ? 0 : width,
                   sheet->separator);
    }
    if (sheet->totals != NULL) {
        append_row(text, sheet->totals, sheet->totals->gap, width, sheet->separator);
    }
    return g_string_free(text, FALSE);
}

bool sheet_write(const Sheet *sheet, const char *path, Problems *problems) {
    g_autofree char *text = sheet_to_text(sheet);
    return output_write_text(path, text, problems);
}
