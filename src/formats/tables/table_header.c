// The header row of a results table: which column holds what.
#include "base/text.h"
#include "formats/tables/table_notation.h"
#include "formats/tables/table_reader.h"

#include <string.h>

typedef enum { KEY_NONE = -1, KEY_QUALITY, KEY_SIDE, KEY_DIE } KeyColumn;

// The headings that can mean nothing else.
static KeyColumn sure_key_of(const char *heading) {
    static const char *const HEADINGS[] = {"quality", "side",     "die", "dice",
                                           "roll",    "die roll", NULL};
    return (KeyColumn)MIN(text_find_key(heading, HEADINGS), KEY_DIE);
}

static KeyColumn key_of(const char *heading) {
    CrtDice dice;
    const bool is_of_dice =
        text_find_key(heading, (const char *const[]){"dice roll", "dr", NULL}) >= 0 ||
        (strpbrk(heading, "dD") != NULL && notation_dice_within(heading, &dice));
    return is_of_dice ? KEY_DIE : sure_key_of(heading);
}

static bool is_ratio(const char *heading) {
    CrtRatio ratio;
    bool is_plain = true;
    return notation_ratio(heading, &ratio, &is_plain);
}

static bool heads_results(const char *heading) {
    Span span;
    return strpbrk(heading, "0123456789") != NULL && key_of(heading) == KEY_NONE &&
           (is_ratio(heading) || notation_span(heading, &span) ||
            notation_percentage(heading, &span) || notation_spoilt_as(heading) != NULL);
}

// As "dice, 0-9" does beneath a table.
static bool names_dice(const SheetRow *row) {
    g_autofree char *second = table_cell_text(row, 1);
    CrtDice dice;
    return text_same(sheet_cell(row, 0), "dice") && text_is_blank(sheet_cell(row, 2)) &&
           notation_dice(second, &dice);
}

int table_header_score(const SheetRow *row, const void *context G_GNUC_UNUSED) {
    if (names_dice(row)) {
        return TABLE_HEADER_DOUBTFUL;
    }
    bool has_sure_key = false;
    int keys = 0;
    int headings = 0;
    int others = 0;
    for (int place = 0; place < MIN(sheet_cell_count(row), 2 * CRT_COLUMNS_MAX); place++) {
        g_autofree char *text = table_cell_text(row, place);
        const KeyColumn key = key_of(text);
        const bool heads = heads_results(text);
        // DR and D2 are results as well as ways to head the die's column.
        const bool is_key =
            key != KEY_NONE && (place == 0 || (strlen(text) > 2 && !strpbrk(text, "0123456789")));
        has_sure_key |= sure_key_of(text) != KEY_NONE;
        keys += is_key;
        headings += heads;
        others += place > 0 && !is_key && !heads && *text != '\0';
    }
    g_autofree char *corner = table_cell_text(row, 0);
    Span roll;
    const bool may_be_results = notation_span(corner, &roll) && !is_ratio(corner);
    const bool is_mostly_headings = headings >= (*corner == '\0' ? 1 : 2) && headings > others;
    if (keys > 0 && (headings > 0 || has_sure_key)) {
        return headings > 0 ? TABLE_HEADER_SURE + keys : TABLE_HEADER_POSSIBLE;
    }
    return !is_mostly_headings ? 0 : may_be_results ? TABLE_HEADER_DOUBTFUL : TABLE_HEADER_LIKELY;
}

static char *heading_at(const TableReader *reader, int place) {
    return table_cell_text(reader->sheet->header, place - reader->header_offset);
}

// 2-3 could be differences as well as odds. A colon, a sign or a zero decides, or else the commoner
// form.
static ColumnKind find_kind(const TableReader *reader) {
    int lead = 0; // of differences over odds
    for (int place = 0; place < reader->width; place++) {
        g_autofree char *heading = heading_at(reader, place);
        Span span;
        if (place != reader->die && notation_percentage(heading, &span)) {
            return COLUMNS_BY_PERCENTAGE;
        }
        if (place == reader->die) {
            continue;
        }
        if (is_ratio(heading) || notation_spoilt_as(heading) != NULL) {
            lead -= strchr(heading, ':') != NULL ? CRT_COLUMNS_MAX : 1;
        } else if (notation_span(heading, &span)) {
            lead += span.highest <= 0 || strchr("+-", *heading) != NULL ? CRT_COLUMNS_MAX : 1;
        }
    }
    return lead > 0 ? COLUMNS_BY_DIFFERENCE : COLUMNS_BY_RATIO;
}

// Each adds a column, or else returns what is wrong with its heading.
static const char *add_odds(TableReader *reader, const char *heading) {
    const int count = reader->column_count;
    CrtRatio *ratio = &reader->ratios[count];
    bool is_plain = true;
    if (!notation_ratio(heading, ratio, &is_plain)) {
        return "does not hold odds; write them as 3-1 or 3:1";
    }
    if (count > 0 && crt_ratio_compare(ratio, ratio - 1) <= 0) {
        return "is out of order; each column's odds must be higher than those to its left";
    }
    reader->table->columns[count].label =
        is_plain ? crt_ratio_text(ratio) : g_strdelimit(g_strdup(heading), ":", '-');
    return NULL;
}

static const char *add_span(TableReader *reader, const char *heading) {
    const int count = reader->column_count;
    ResultsColumn *column = &reader->table->columns[count];
    const bool percentages = reader->table->kind == COLUMNS_BY_PERCENTAGE;
    Span span;
    if (!(percentages && notation_percentage(heading, &span)) &&
        !(notation_span(heading, &span) && (!percentages || span.lowest >= 0))) {
        return percentages ? "does not hold a percentage; write it as 150% or 150-199%"
                           : "does not hold a difference; write it as -1, +2 or +2 to +3";
    }
    if (count > 0 && (span.open_below || span.lowest <= column[-1].least)) {
        return "is out of order; each column must be higher than those to its left";
    }
    *column = (ResultsColumn){g_strdup(heading), span.lowest};
    // The library wants rising odds, though these are never looked at.
    reader->ratios[count] = (CrtRatio){decimal_of(count + 1, 0), decimal_of(1, 0)};
    return NULL;
}

static bool column_is_empty(const Sheet *sheet, int column) {
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        if (!text_is_blank(sheet_cell(sheet_row(sheet, i), column))) {
            return false;
        }
    }
    return true;
}

static bool results_follow(const TableReader *reader, int place) {
    for (int later = place + 1; later < reader->width; later++) {
        g_autofree char *heading = heading_at(reader, later);
        if (heads_results(heading)) {
            return true;
        }
    }
    return false;
}

// The first row under the header that is more than a title, or else the header.
static const SheetRow *top_row(const Sheet *sheet) {
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        if (sheet_cell_count(sheet_row(sheet, i)) > 1) {
            return sheet_row(sheet, i);
        }
    }
    return sheet->header;
}

static bool repeats_die(const TableReader *reader, int place) {
    const SheetRow *first = top_row(reader->sheet);
    return reader->column_count > 0 && !results_follow(reader, place - 1) &&
           text_same(sheet_cell(first, place), sheet_cell(first, reader->die));
}

// Notes and row numbers may stand beside a table. A hole in its header must not pass for them.
static bool is_beside_table(const TableReader *reader, int place, const char *heading) {
    if (*heading == '\0') {
        return (reader->column_count == 0 && place < reader->die) ||
               column_is_empty(reader->sheet, place);
    }
    return !strpbrk(heading, "0123456789#") &&
           (reader->column_count == 0 || !results_follow(reader, place));
}

// False if the rest of the row is likely to be spoilt in the same way.
static bool read_heading(TableReader *reader, int place) {
    const SheetRow *header = reader->sheet->header;
    const int cell = place - reader->header_offset;
    g_autofree char *heading = heading_at(reader, place);
    const char *spoilt =
        reader->table->kind == COLUMNS_BY_RATIO ? notation_spoilt_as(heading) : NULL;
    CrtRatio ratio;
    bool is_plain = true;
    // "1:4 or less" has the shape of a date.
    spoilt = notation_ratio(heading, &ratio, &is_plain) && !is_plain ? NULL : spoilt;
    if (place == reader->die || place == reader->quality || place == reader->side) {
        table_mark(reader, header, cell, CELL_HEADING);
    } else if (repeats_die(reader, place)) {
        return true;
    } else if (sure_key_of(heading) != KEY_NONE) {
        table_refuse(reader, header, cell, "repeats an earlier heading; remove one of them");
    } else if (is_beside_table(reader, place, heading)) {
        if (*heading != '\0') {
            table_warn(reader, header, cell,
                       "does not hold odds such as 3-1, so its column is left out");
        }
    } else if (spoilt != NULL) {
        g_autofree char *message = g_strdup_printf("is %s: a spreadsheet has changed odds such as "
                                                   "%s into one; format the header row as text and "
                                                   "type all the odds again, as 3:1 or 3-1",
                                                   spoilt, strstr(spoilt, "date") ? "3-1" : "3:1");
        return table_refuse(reader, header, cell, message);
    } else if (reader->column_count == CRT_COLUMNS_MAX) {
        return problems_error(reader->problems, (Where){reader->file, header->line, NULL},
                              "too many columns; a table has at most %d of odds", CRT_COLUMNS_MAX);
    } else {
        const char *fault = *heading == '\0'
                                ? "is empty; head the column with odds such as 3-1 or 3:1"
                            : reader->table->kind == COLUMNS_BY_RATIO ? add_odds(reader, heading)
                                                                      : add_span(reader, heading);
        if (fault != NULL) {
            table_refuse(reader, header, cell, fault);
        } else {
            table_mark(reader, header, cell, CELL_HEADING);
            reader->places[reader->column_count++] = place;
        }
    }
    return !table_gave_up(reader);
}

// With no heading that names it, the die's column is the first with anything in it.
static void find_key_columns(TableReader *reader) {
    const Sheet *sheet = reader->sheet;
    int *const places[] = {
        [KEY_QUALITY] = &reader->quality, [KEY_SIDE] = &reader->side, [KEY_DIE] = &reader->die};
    reader->quality = reader->side = reader->die = -1;
    reader->width = sheet_cell_count(sheet->header);
    while (reader->width > 0 && text_is_blank(sheet_cell(sheet->header, reader->width - 1))) {
        reader->width--;
    }
    bool is_sure[G_N_ELEMENTS(places)] = {false};
    for (int place = reader->width - 1; place >= 0; place--) {
        g_autofree char *heading = table_cell_text(sheet->header, place);
        const KeyColumn key = key_of(heading);
        if (key != KEY_NONE && (!is_sure[key] || sure_key_of(heading) == key)) {
            *places[key] = place;
            is_sure[key] = sure_key_of(heading) == key;
        }
    }
    int first = 0;
    while (first < reader->width &&
           (first == reader->quality || first == reader->side ||
            (text_is_blank(sheet_cell(sheet->header, first)) && column_is_empty(sheet, first)))) {
        first++;
    }
    const SheetRow *top = top_row(sheet);
    g_autofree char *leftmost = table_cell_text(sheet->header, first);
    if (reader->die < 0 || (reader->die > first && !heads_results(leftmost) &&
                            text_same(sheet_cell(top, first), sheet_cell(top, reader->die)) &&
                            !results_follow(reader, reader->die))) {
        reader->die = first;
    }
    g_autofree char *corner = table_cell_text(sheet->header, reader->die);
    reader->header_offset =
        reader->die == 0 && heads_results(corner) && sheet_cell_count(top) > reader->width;
    reader->width += reader->header_offset;
}

static void warn_of_bare_numbers(const TableReader *reader) {
    bool bare = reader->table->kind == COLUMNS_BY_DIFFERENCE;
    for (int i = 0; i < reader->column_count; i++) {
        const ResultsColumn *column = &reader->table->columns[i];
        bare &= column->least > 0 && *column->label != '+';
    }
    if (bare) {
        problems_warn(
            reader->problems, (Where){reader->file, reader->sheet->header->line, NULL},
            "the columns are plain numbers, so they are read as attack minus defence; write "
            "+1 to say so, or 1:1 for odds");
    }
}

bool table_read_header(TableReader *reader) {
    find_key_columns(reader);
    g_autofree char *corner = heading_at(reader, reader->die);
    ResultsTable *table = reader->table;
    if (table_header_score(reader->sheet->header, NULL) == 0) {
        return problems_error(reader->problems,
                              (Where){reader->file, reader->sheet->header->line, NULL},
                              "no header; a table starts with a row such as die, 1-2, 1-1, 2-1");
    }
    notation_dice_within(corner, &table->dice);
    table->kind = find_kind(reader);
    for (int place = 0; place < reader->width && read_heading(reader, place); place++) {
    }
    if (problems_error_count(reader->problems) > 0) {
        return false;
    }
    if (reader->column_count == 0) {
        return problems_error(reader->problems,
                              (Where){reader->file, reader->sheet->header->line, NULL},
                              "no column of odds; head them as 1-2, 1-1, 2-1");
    }
    warn_of_bare_numbers(reader);
    return true;
}
