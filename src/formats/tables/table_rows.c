// The rows of a results table: which roll, side and quality each line is for. They may come in
// any order.
#include "base/text.h"
#include "formats/tables/table_notation.h"
#include "formats/tables/table_reader.h"
#include "model/table_terms.h"

// What a line takes from those above it. Merged cells are saved as one value with blanks beneath.
typedef struct {
    CrtQuality quality;
    int roll; // its place in the reader's rolls, or -1
} Above;

static RollLines *roll_at(const TableReader *reader, int index) {
    return &g_array_index(reader->rolls, RollLines, index);
}

static Side find_side(const char *text) {
    static const char *const WORDS[] = {"attacker",  "defender", "attack", "defence",
                                        "attacking", "defense",  "att",    "def",
                                        "a",         "d",        NULL};
    const int found = text_find_key(text, WORDS);
    return found < 0 ? SIDE_NONE : (Side)(found % SIDE_COUNT);
}

static bool spans_equal(Span a, Span b) {
    return a.lowest == b.lowest && a.highest == b.highest;
}

// -1 if the table is full.
static int find_or_add_roll(const TableReader *reader, CrtQuality quality, Span span) {
    for (int i = 0; i < (int)reader->rolls->len; i++) {
        if (roll_at(reader, i)->quality == quality && spans_equal(roll_at(reader, i)->span, span)) {
            return i;
        }
    }
    if (reader->rolls->len == RESULTS_ROWS_MAX * CRT_QUALITY_COUNT) {
        return -1;
    }
    const RollLines lines = {.quality = quality, .span = span};
    g_array_append_val(reader->rolls, lines);
    return (int)reader->rolls->len - 1;
}

static void add_line(TableReader *reader, const SheetRow *row, RollLines *roll, Side side,
                     int offset) {
    if (roll->lines[side] != NULL) {
        g_autofree char *message = g_strdup_printf(
            "starts the same row as line %d; remove one of them", roll->lines[side]->line);
        table_refuse(reader, row, reader->die, message);
        return;
    }
    roll->lines[side] = row;
    roll->offsets[side] = offset;
    reader->has_sides |= side == CRT_DEFENDER;
    for (int i = reader->width + offset; i < sheet_cell_count(row); i++) {
        const char *cell = sheet_cell(row, i);
        if (!text_is_blank(cell) && !text_same(cell, sheet_cell(row, reader->die))) {
            table_refuse(reader, row, i, "is under no heading; give its column odds, or remove it");
            return;
        }
    }
}

// A header again, as starts each quality's block, or stands at a table's foot.
static bool read_repeated_header(const TableReader *reader, const SheetRow *row, Above *above) {
    const int offset = text_same(sheet_cell(row, 0), sheet_cell(reader->sheet->header, 0))
                           ? reader->header_offset
                           : 0;
    int differing = -1;
    for (int i = reader->column_count - 1; i >= 0; i--) {
        g_autofree char *text = table_cell_text(row, reader->places[i] - offset);
        g_autofree char *heading =
            table_cell_text(reader->sheet->header, reader->places[i] - reader->header_offset);
        differing = text_same(text, heading) ? differing : reader->places[i] - offset;
    }
    g_autofree char *corner = table_cell_text(row, reader->die);
    CrtQuality quality = above->quality;
    const bool names_quality = reader->quality < 0 && notation_quality(corner, &quality) &&
                               table_header_score(row, NULL) >= TABLE_HEADER_LIKELY;
    if (differing >= 0 && !names_quality) {
        return false;
    }
    for (int i = 0; i < sheet_cell_count(row); i++) {
        table_mark(reader, row, i, CELL_HEADING);
    }
    if (differing >= 0) {
        table_refuse(reader, row, differing,
                     "differs from the first header; every block must have the same columns");
    }
    *above = (Above){quality, -1};
    return true;
}

static bool read_block_title(const TableReader *reader, const SheetRow *row, Above *above) {
    g_autofree char *title = table_cell_text(row, 0);
    if (reader->quality >= 0 || sheet_cell_count(row) != 1 ||
        !notation_quality(title, &above->quality)) {
        return false;
    }
    table_mark(reader, row, 0, CELL_HEADING);
    above->roll = -1;
    return true;
}

// A lone letter is no block's title when the rolls just go on beneath it.
static bool brings_new_roll(const TableReader *reader, const SheetRow *row) {
    g_autofree char *roll = table_cell_text(row, reader->die);
    Span span;
    bool is_new = reader->rolls->len > 0 && notation_span(roll, &span);
    for (int i = 0; is_new && i < (int)reader->rolls->len; i++) {
        is_new = !spans_equal(roll_at(reader, i)->span, span);
    }
    return is_new;
}

static bool refuse_roll(const TableReader *reader, const SheetRow *row, const char *text) {
    return table_refuse(reader, row, reader->die,
                        notation_spoilt_as(text) != NULL
                            ? "is a date: a spreadsheet has changed rolls such as 2-5 into one; "
                              "format the column as text and type them again"
                            : "is not a roll; write it as 3, -1, 2-5, 12+ or 0 or less");
}

static bool read_keys(const TableReader *reader, const SheetRow *row, Above *above, Side *side) {
    g_autofree char *quality = table_cell_text(row, reader->quality);
    if (*quality != '\0' && !notation_quality(quality, &above->quality)) {
        return table_refuse(reader, row, reader->quality, "is not a quality; use A, B, C, D or E");
    }
    *side = reader->side >= 0 ? find_side(sheet_cell(row, reader->side)) : *side;
    table_mark(reader, row, reader->quality, CELL_HEADING);
    table_mark(reader, row, reader->side, CELL_HEADING);
    return *side != SIDE_NONE ||
           table_refuse(reader, row, reader->side, "is not a side; use attacker or defender");
}

// A browser leaves out the cell under a merged one, so the second line starts a place early.
static bool is_short_second_line(const TableReader *reader, const SheetRow *row,
                                 const Above *above) {
    g_autofree char *first = table_cell_text(row, 0);
    CrtLoss loss;
    return reader->side < 0 && reader->die == 0 && above->roll >= 0 &&
           roll_at(reader, above->roll)->lines[CRT_DEFENDER] == NULL &&
           sheet_cell_count(row) == reader->column_count && reader->column_count > 2 &&
           crt_loss_parse(first, &loss);
}

// A workbook gives a merged cell's text to each of its rows.
static bool is_under_merged_roll(const TableReader *reader, const SheetRow *row) {
    const SheetSource *source = reader->sheet->source;
    for (guint i = 0; source != NULL && i < source->blocks->len; i++) {
        const CellBlock block = g_array_index(source->blocks, CellBlock, i);
        if (!block.is_array && block.left == reader->die && block.top < row->line &&
            row->line <= block.bottom) {
            return true;
        }
    }
    return false;
}

static void read_line(TableReader *reader, int index, Above *above) {
    const SheetRow *row = sheet_row(reader->sheet, index);
    const bool is_last = index + 1 == sheet_row_count(reader->sheet);
    g_autofree char *roll = table_cell_text(row, reader->die);
    Span span = {0};
    const bool is_roll = notation_span(roll, &span);
    if (!is_roll && is_short_second_line(reader, row, above)) {
        add_line(reader, row, roll_at(reader, above->roll), CRT_DEFENDER, -1);
        return;
    }
    if (is_roll && sheet_cell_count(row) == 1) {
        table_warn(reader, row, 0, "has no results beside it, so its row is left out");
        return;
    }
    if (!is_roll && (read_repeated_header(reader, row, above) ||
                     (!is_last && !brings_new_roll(reader, sheet_row(reader->sheet, index + 1)) &&
                      read_block_title(reader, row, above)) ||
                     table_read_note(reader, row))) {
        return;
    }
    const bool goes_on =
        above->roll >= 0 &&
        (*roll == '\0' || (is_roll && spans_equal(span, roll_at(reader, above->roll)->span) &&
                           is_under_merged_roll(reader, row)));
    Side side = goes_on ? CRT_DEFENDER : CRT_ATTACKER;
    if (!(is_roll || goes_on || refuse_roll(reader, row, roll)) ||
        !read_keys(reader, row, above, &side)) {
        return;
    }
    // On percentile dice, 00 after 99 is 100.
    if (strcmp(roll, "00") == 0 && above->roll >= 0 &&
        roll_at(reader, above->roll)->span.highest == 99) {
        span = (Span){.lowest = 100, .highest = 100};
    }
    above->roll = find_or_add_roll(reader, above->quality,
                                   goes_on ? roll_at(reader, above->roll)->span : span);
    if (above->roll < 0) {
        table_refuse(reader, row, reader->die, "starts a row too many; a table has at most 200");
        return;
    }
    table_mark(reader, row, reader->die, CELL_HEADING);
    add_line(reader, row, roll_at(reader, above->roll), side, 0);
}

static CrtQuality first_quality(const TableReader *reader) {
    const Sheet *sheet = reader->sheet;
    g_autofree char *corner = table_cell_text(sheet->header, reader->die - reader->header_offset);
    Above above = {CRT_QUALITY_C, -1};
    if (!notation_quality(corner, &above.quality) && sheet->titles->len > 0) {
        read_block_title(reader, sheet->titles->pdata[sheet->titles->len - 1], &above);
    }
    return above.quality;
}

static gint by_roll(gconstpointer left, gconstpointer right) {
    const RollLines *a = left;
    const RollLines *b = right;
    return a->span.lowest != b->span.lowest ? a->span.lowest - b->span.lowest
                                            : a->span.highest - b->span.highest;
}

static void report_missing(const TableReader *reader, CrtQuality quality, Span span, Side side) {
    g_autofree char *roll = span_text(span);
    g_autoptr(GString) name = g_string_new(NULL);
    if (reader->quality >= 0 || quality != CRT_QUALITY_C) {
        g_string_append_printf(name, "quality %s, ", CRT_QUALITIES.keys[quality]);
    }
    g_string_append_printf(name, "die %s", roll);
    if (side != SIDE_NONE) {
        g_string_append_printf(name, ", %s", CRT_SIDES.keys[side]);
    }
    problems_error(reader->problems, IN_FILE(reader->file), "no row for %s; add it", name->str);
}

// The table's rows are those of all its qualities together.
static void list_rows(const TableReader *reader) {
    ResultsTable *table = reader->table;
    for (int i = 0; i < (int)reader->rolls->len && !table_gave_up(reader); i++) {
        const RollLines *roll = roll_at(reader, i);
        const SheetRow *line = roll->lines[roll->lines[SIDE_A] != NULL ? SIDE_A : SIDE_B];
        const Span *last = table->row_count > 0 ? &table->rows[table->row_count - 1] : NULL;
        if (last != NULL && spans_equal(*last, roll->span)) {
            continue;
        }
        if (last != NULL &&
            (roll->span.lowest <= last->highest || last->open_above || roll->span.open_below)) {
            g_autofree char *other = span_text(*last);
            g_autofree char *message =
                g_strdup_printf("overlaps the row for %s; give each roll one row", other);
            table_refuse(reader, line, reader->die, message);
        } else if (table->row_count == RESULTS_ROWS_MAX) {
            table_refuse(reader, line, reader->die,
                         "starts a row too many; a table has at most 200");
            return;
        } else {
            if (last != NULL && roll->span.lowest > last->highest + 1) {
                report_missing(
                    reader, roll->quality,
                    (Span){.lowest = last->highest + 1, .highest = roll->span.lowest - 1},
                    SIDE_NONE);
            }
            table->rows[table->row_count++] = roll->span;
        }
    }
}

static void check_complete(const TableReader *reader, CrtQuality quality) {
    const ResultsTable *table = reader->table;
    const RollLines *rolls[RESULTS_ROWS_MAX] = {NULL};
    bool has_any = false;
    for (int i = 0; i < (int)reader->rolls->len; i++) {
        const RollLines *roll = roll_at(reader, i);
        if (roll->quality == quality) {
            rolls[results_table_row(table, roll->span.lowest)] = roll;
            has_any = true;
        }
    }
    for (int row = 0; has_any && row < table->row_count && !table_gave_up(reader); row++) {
        for (Side side = SIDE_A; side < (reader->has_sides ? SIDE_COUNT : SIDE_B); side++) {
            if (rolls[row] == NULL || rolls[row]->lines[side] == NULL) {
                report_missing(reader, quality, table->rows[row],
                               reader->has_sides ? side : SIDE_NONE);
            }
        }
    }
}

bool table_read_rows(TableReader *reader) {
    Above above = {first_quality(reader), -1};
    reader->has_sides = reader->side >= 0;
    for (int i = 0; i < sheet_row_count(reader->sheet) && !table_gave_up(reader); i++) {
        read_line(reader, i, &above);
    }
    if (problems_error_count(reader->problems) > 0) {
        return false;
    }
    if (reader->rolls->len == 0) {
        return problems_error(reader->problems, IN_FILE(reader->file),
                              "no rows of results; add one for each roll of the die");
    }
    g_array_sort(reader->rolls, by_roll);
    list_rows(reader);
    const bool listed = problems_error_count(reader->problems) == 0;
    for (CrtQuality quality = 0; listed && quality < CRT_QUALITY_COUNT; quality++) {
        check_complete(reader, quality);
    }
    return problems_error_count(reader->problems) == 0;
}
