#include "formats/tables/crt_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "formats/deck/heading_words.h"
#include "formats/tables/table_reader.h"
#include "formats/workbook/workbook.h"

static const HeaderJudge JUDGE = {.score = table_header_score};

static void warn_of_missing_qualities(const TableReader *reader) {
    const CrtTable *cells = reader->table->cells;
    const int qualities = crt_table_quality_count(cells);
    // Another game's only table may well be called Table A.
    const bool is_whole =
        qualities == 1 && (cells->has_quality[CRT_QUALITY_C] ||
                           (reader->quality < 0 && !results_table_is_erwins_kind(reader->table)));
    if (qualities < CRT_QUALITY_COUNT && !is_whole) {
        problems_warn(
            reader->problems, IN_FILE(reader->file),
            "there are rows for only %d of the qualities A to E; the rest read the nearest",
            qualities);
    }
}

static bool read_table(TableReader *reader) {
    if (sheet_row_count(reader->sheet) > TABLE_MAX_LINES) {
        return problems_error(reader->problems, IN_FILE(reader->file),
                              "too long; a table has at most %d lines", TABLE_MAX_LINES);
    }
    if (!table_read_header(reader) || !table_read_rows(reader) || !table_read_cells(reader)) {
        return false;
    }
    if (reader->table->dice.count == 0) {
        results_table_infer_dice(reader->table);
    }
    results_table_weigh_codes(reader->table);
    warn_of_missing_qualities(reader);
    return true;
}

ResultsTable *crt_sheet_read(const Sheet *sheet, const char *file, GArray *marks,
                             Problems *problems) {
    g_autoptr(Problems) found = problems_new();
    g_autoptr(ResultsTable) table = results_table_new();
    g_autoptr(GArray) rolls = g_array_new(FALSE, FALSE, sizeof(RollLines));
    TableReader reader = {sheet, file, found, marks, table, .rolls = rolls};
    sheet_check_quotes(sheet, file, found);
    const bool read = read_table(&reader);
    workbook_check_values(sheet, file, found);
    problems_append(problems, found);
    return read ? g_steal_pointer(&table) : NULL;
}

Sheet *crt_sheet_parse(const char *text, const char *file, Problems *problems) {
    return sheet_parse_with(text, file, JUDGE, problems);
}

ResultsTable *crt_file_parse(const char *text, const char *file, Problems *problems) {
    g_autoptr(Sheet) sheet = crt_sheet_parse(text, file, problems);
    return sheet != NULL ? crt_sheet_read(sheet, file, NULL, problems) : NULL;
}

static Sheet *open_sheet(const char *path, Problems *problems) {
    g_autoptr(GBytes) bytes = workbook_or_text_bytes(path, TABLE_MAX_BYTES, problems);
    if (bytes == NULL) {
        return NULL;
    }
    if (workbook_is(bytes)) {
        return workbook_read(
            bytes, path, (SheetChoice){.judge = JUDGE, .enough = TABLE_HEADER_LIKELY}, problems);
    }
    g_autofree char *text =
        input_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, problems);
    return text != NULL ? crt_sheet_parse(text, path, problems) : NULL;
}

ResultsTable *crt_file_read(const char *path, Problems *problems) {
    if (path == NULL && !folders_check_data(problems)) {
        return NULL;
    }
    g_autofree char *file =
        path != NULL ? g_strdup(path) : folders_data_path("assets/tables/crt.csv");
    g_autoptr(Sheet) sheet = open_sheet(file, problems);
    return sheet != NULL ? crt_sheet_read(sheet, file, NULL, problems) : NULL;
}

static bool is_table(const Sheet *sheet) {
    // A deck may have a column for dice too, but it has one for names.
    if (sheet == NULL || heading_row_names_cards(sheet->header, NULL)) {
        return false;
    }
    // A row of numbers heads a table only if rolls stand beneath it.
    g_autoptr(ResultsTable) table = crt_sheet_read(sheet, NULL, NULL, NULL);
    const int score = table_header_score(sheet->header, NULL);
    return table != NULL || score >= TABLE_HEADER_SURE || score == TABLE_HEADER_POSSIBLE;
}

bool crt_file_recognises(const char *text) {
    g_autoptr(Sheet) sheet = crt_sheet_parse(text, NULL, NULL);
    return is_table(sheet);
}

bool crt_file_recognises_workbook(const char *path) {
    g_autoptr(Sheet) sheet = open_sheet(path, NULL);
    return is_table(sheet);
}
