#include "formats/tables/crt_columns.h"

#include "base/text.h"

#include <string.h>

const char *const CRT_HEADINGS[] = {"quality", "side", "die", "dice", "roll", "die roll", NULL};
static const char *const *const DIE_HEADINGS = CRT_HEADINGS + 2;

// 3-1, 3:1, 1.5 to 1 and 5-1+, also in the ="3-1" and '3-1 that keep a spreadsheet off them.
static const char ODDS_PATTERN[] = "^(?:'|=?\")?([0-9.,]+) ?(?:-|:|to) ?([0-9.,]+) ?\\+?\"?$";
// 01-Mar, Mar-01, 1. März, 3月1日, 3/1/2026, 2026-03-01, 01-03, 3/1, and a day number like 46082.
static const char DATE_PATTERN[] =
    "^(?:\\d{1,2}[-./ ]+\\pL{3,}\\.?(?:[-./ ]+\\d+)?|\\pL{3,}\\.?[-./ ]+\\d{1,2}(?:\\D+\\d+)?|"
    "\\d+\\p{Han}\\d+\\p{Han}|\\d+([-./]) ?\\d+\\g1 ?\\d+.*|0\\d-\\d\\d|\\d+/\\d+|[34]\\d{4})$";
static const char TIME_PATTERN[] = "^\\d+:\\d\\d(?::\\d\\d.*| ?[ap]m)$";

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

char *crt_cell_text(const SheetRow *row, int column) {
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

void crt_cell_report(const Sheet *sheet, const char *file, const SheetRow *row, int column,
                     Severity severity, const char *message, Problems *problems) {
    enum { LETTERS = 26, LONGEST_HEADING = 24 };
    g_autoptr(GString) letters = g_string_new(NULL);
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS) {
        g_string_prepend_c(letters, (char)('A' + (rest - 1) % LETTERS));
    }
    g_autofree char *heading = crt_cell_text(sheet->header, column);
    const bool named = *heading && strlen(heading) <= LONGEST_HEADING;
    const Where where = {file, row->line, named ? heading : NULL};
    if (severity == SEVERITY_ERROR) {
        problems_error(problems, where, "cell %s%d %s", letters->str, row->line, message);
    } else {
        problems_warn(problems, where, "cell %s%d %s", letters->str, row->line, message);
    }
}

static bool parse_odds(const char *heading, CrtRatio *ratio) {
    g_auto(GStrv) parts = g_regex_split_simple(ODDS_PATTERN, heading, G_REGEX_CASELESS, 0);
    return g_strv_length(parts) >= 3 && decimal_parse(parts[1], &ratio->attack) == DECIMAL_OK &&
           decimal_parse(parts[2], &ratio->defence) == DECIMAL_OK;
}

static bool column_is_empty(const Sheet *sheet, int column) {
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        if (!text_is_blank(sheet_cell(sheet_row(sheet, i), column))) {
            return false;
        }
    }
    return true;
}

// What a spreadsheet has done to a heading, or NULL.
static const char *spreadsheet_fault(const char *heading) {
    if (matches(DATE_PATTERN, heading)) {
        return "is a date: a spreadsheet has changed odds such as 3-1 into one; format the header "
               "row as text and type all the odds again, as 3:1 or 3-1";
    }
    if (matches(TIME_PATTERN, heading)) {
        return "is a time: a spreadsheet has changed odds such as 3:1 into one; format the header "
               "row as text and type all the odds again";
    }
    return NULL;
}

// Adds a column of odds, or else returns what is wrong with its heading.
static const char *add_odds(CrtColumns *columns, int place, const char *heading) {
    CrtRatio ratio;
    if (!parse_odds(heading, &ratio)) {
        return *heading ? "does not hold odds; write them as 3-1 or 3:1"
                        : "is empty; head the column with odds such as 3-1 or 3:1";
    }
    if (columns->count > 0 &&
        crt_ratio_compare(&ratio, &columns->ratios[columns->count - 1]) <= 0) {
        return "is out of order; each column's odds must be higher than those to its left";
    }
    columns->places[columns->count] = place;
    columns->ratios[columns->count++] = ratio;
    return NULL;
}

static bool odds_follow(const Sheet *sheet, int place) {
    for (int later = place + 1; later < sheet_cell_count(sheet->header); later++) {
        g_autofree char *heading = crt_cell_text(sheet->header, later);
        CrtRatio ratio;
        if (parse_odds(heading, &ratio)) {
            return true;
        }
    }
    return false;
}

// Notes and row numbers may stand beside a table. A hole in its header must not pass for them.
static bool is_beside_table(const Sheet *sheet, const CrtColumns *columns, int place,
                            const char *heading) {
    if (*heading == '\0') {
        return column_is_empty(sheet, place) || (columns->count == 0 && place < columns->die);
    }
    return !strpbrk(heading, "0123456789#") && (columns->count == 0 || !odds_follow(sheet, place));
}

static int *key_column(CrtColumns *columns, const char *heading) {
    if (text_find_key(heading, DIE_HEADINGS) >= 0) {
        return &columns->die;
    }
    const int found = text_find_key(heading, CRT_HEADINGS);
    return found < 0 ? NULL : found == 0 ? &columns->quality : &columns->side;
}

// False if the rest of the row is likely to be spoilt in the same way.
static bool read_heading(const Sheet *sheet, const char *file, int place, CrtColumns *columns,
                         Problems *problems) {
    g_autofree char *heading = crt_cell_text(sheet->header, place);
    const int *key = key_column(columns, heading);
    const char *fault = NULL;
    const char *spoilt = NULL;
    Severity severity = SEVERITY_ERROR;
    if (key) {
        fault = *key == place ? NULL : "repeats an earlier heading; remove one of them";
    } else if (is_beside_table(sheet, columns, place, heading)) {
        fault = *heading ? "does not hold odds such as 3-1, so its column is left out" : NULL;
        severity = SEVERITY_WARNING;
    } else {
        spoilt = spreadsheet_fault(heading);
        fault = spoilt ? spoilt : add_odds(columns, place, heading);
    }
    if (fault) {
        crt_cell_report(sheet, file, sheet->header, place, severity, fault, problems);
    }
    return !spoilt;
}

bool crt_columns_has_die(const Sheet *sheet) {
    for (const char *const *heading = DIE_HEADINGS; *heading; heading++) {
        if (sheet_column(sheet, *heading) >= 0) {
            return true;
        }
    }
    return false;
}

bool crt_columns_read(const Sheet *sheet, const char *file, CrtColumns *columns,
                      Problems *problems) {
    const Where header = {.file = file, .line = sheet->header->line};
    const int width = sheet_cell_count(sheet->header);
    *columns = (CrtColumns){.quality = -1, .die = -1, .side = -1};
    for (int place = width - 1; place >= 0; place--) {
        int *key = key_column(columns, sheet_cell(sheet->header, place));
        if (key) {
            *key = place;
        }
    }
    if (columns->die < 0) {
        return problems_error(problems, header,
                              "no \"die\" column; a table's header is quality, die, side and then "
                              "odds such as 1-2, 1-1, 2-1");
    }
    const int keys = 1 + (columns->quality >= 0) + (columns->side >= 0);
    if (width - keys > CRT_COLUMNS_MAX) {
        return problems_error(problems, header, "too many columns; a table has at most %d of odds",
                              CRT_COLUMNS_MAX);
    }

    const int errors = problems_error_count(problems);
    for (int place = 0; place < width; place++) {
        if (!read_heading(sheet, file, place, columns, problems)) {
            break;
        }
    }
    if (problems_error_count(problems) > errors) {
        return false;
    }
    return columns->count > 0 ||
           problems_error(problems, header, "no column of odds; head them as 1-2, 1-1, 2-1");
}
