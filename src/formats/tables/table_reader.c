#include "formats/tables/table_reader.h"

#include "formats/workbook/references.h"

#include <string.h>

char *table_cell_text(const SheetRow *row, int column) {
    GString *text = g_string_new(NULL);
    for (const char *at = sheet_cell(row, column); *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isspace(letter) || g_unichar_iscntrl(letter)) {
            g_string_append(text, text->len > 0 && text->str[text->len - 1] != ' ' ? " " : "");
        } else if (g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION || letter == 0x2212) {
            g_string_append_c(text, '-');
        } else if (g_unichar_type(letter) != G_UNICODE_FORMAT) {
            g_string_append_unichar(text, letter);
        }
    }
    return g_strchomp(g_string_free(text, FALSE));
}

void table_mark(const TableReader *reader, const SheetRow *row, int column, CellRole role) {
    if (reader->marks != NULL && column >= 0) {
        const CellMark mark = {row->line, column, role};
        g_array_append_val(reader->marks, mark);
    }
}

static void report(const TableReader *reader, const SheetRow *row, int column, Severity severity,
                   const char *message) {
    enum { LONGEST_HEADING = 24 };
    const SheetRow *header = reader->sheet->header;
    g_autofree char *letters = references_cell_name(column, 0);
    g_autofree char *heading =
        table_cell_text(header, row == header ? column : column - reader->header_offset);
    const bool named = *heading && strlen(heading) <= LONGEST_HEADING;
    const Where where = {reader->file, row->line, named ? heading : NULL};
    if (severity == SEVERITY_ERROR) {
        problems_error(reader->problems, where, "cell %s%d %s", letters, row->line, message);
    } else {
        problems_warn(reader->problems, where, "cell %s%d %s", letters, row->line, message);
    }
    table_mark(reader, row, column, severity == SEVERITY_ERROR ? CELL_WRONG : CELL_DOUBTFUL);
}

bool table_refuse(const TableReader *reader, const SheetRow *row, int column, const char *message) {
    report(reader, row, column, SEVERITY_ERROR, message);
    return false;
}

void table_warn(const TableReader *reader, const SheetRow *row, int column, const char *message) {
    report(reader, row, column, SEVERITY_WARNING, message);
}

bool table_gave_up(const TableReader *reader) {
    enum { ERRORS_WORTH_READING = 20 };
    return problems_error_count(reader->problems) >= ERRORS_WORTH_READING;
}
