#include "formats/tables/crt_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/text.h"
#include "formats/deck/heading_words.h"
#include "formats/tables/crt_columns.h"
#include "formats/workbook/workbook.h"
#include "model/table_terms.h"

#include <string.h>

enum { TABLE_MAX_BYTES = 4 * 1024 * 1024, ERRORS_WORTH_READING = 20 };

// A table's rows as they are found, in any order.
typedef struct {
    const Sheet *sheet;
    const char *file;
    Problems *problems;
    CrtColumns columns;
    const SheetRow *rows[CRT_QUALITY_COUNT][CRT_ROWS_MAX + 1][SIDE_COUNT];
    bool has_quality[CRT_QUALITY_COUNT];
    int lowest, highest; // rolls
    bool any_case;       // the codes are c, d and r, so "DR" does not mean "defender retreats"
} Reader;

static bool refuse(const Reader *reader, const SheetRow *row, int column, const char *message) {
    crt_cell_report(reader->sheet, reader->file, row, column, SEVERITY_ERROR, message,
                    reader->problems);
    return false;
}

static bool gave_up(const Reader *reader) {
    return problems_error_count(reader->problems) >= ERRORS_WORTH_READING;
}

static int side_count(const Reader *reader) {
    return reader->columns.side < 0 ? 1 : SIDE_COUNT;
}

static Side find_side(const char *text) {
    static const char *const WORDS[] = {"attacker",  "defender", "attack", "defence",
                                        "attacking", "defense",  "att",    "def",
                                        "a",         "d",        NULL};
    const int found = text_find_key(text, WORDS);
    return found < 0 ? SIDE_NONE : (Side)(found % SIDE_COUNT);
}

// `place` comes in as the row above: merged cells are saved as one value with blanks beneath it.
static bool read_place(const Reader *reader, const SheetRow *row, CrtPlace *place) {
    const CrtColumns *columns = &reader->columns;
    const char *quality = sheet_cell(row, columns->quality);
    if (!text_is_blank(quality)) {
        const int found = text_find_key(quality, CRT_QUALITIES.keys);
        if (found < 0) {
            return refuse(reader, row, columns->quality, "is not a quality; use A, B, C, D or E");
        }
        place->quality = (CrtQuality)found;
    }
    const char *roll = sheet_cell(row, columns->die);
    const bool merged = text_is_blank(roll) && place->roll >= 0 && columns->side >= 0;
    if (!merged && !text_parse_int(roll, 0, CRT_ROWS_MAX, &place->roll)) {
        return refuse(reader, row, columns->die, "is not a roll; use a whole number up to 100");
    }
    place->side = columns->side < 0 ? CRT_ATTACKER : find_side(sheet_cell(row, columns->side));
    return place->side != SIDE_NONE ||
           refuse(reader, row, columns->side, "is not a side; use attacker or defender");
}

static bool is_footnote(const SheetRow *row) {
    int number;
    return sheet_cell_count(row) == 1 && !text_parse_int(sheet_cell(row, 0), 0, G_MAXINT, &number);
}

static void file_row(Reader *reader, const SheetRow *row, CrtPlace place) {
    const SheetRow **slot = &reader->rows[place.quality][place.roll][place.side];
    if (*slot) {
        g_autofree char *message =
            g_strdup_printf("starts the same row as line %d; remove one of them", (*slot)->line);
        refuse(reader, row, reader->columns.die, message);
        return;
    }
    *slot = row;
    reader->has_quality[place.quality] = true;
    reader->lowest = MIN(reader->lowest, place.roll);
    reader->highest = MAX(reader->highest, place.roll);

    for (int i = sheet_cell_count(reader->sheet->header); i < sheet_cell_count(row); i++) {
        if (!text_is_blank(sheet_cell(row, i))) {
            refuse(reader, row, i, "is under no heading; give its column odds, or remove it");
            return;
        }
    }
}

static void find_rows(Reader *reader) {
    CrtPlace place = {.quality = CRT_QUALITY_C, .roll = -1};
    for (int i = 0; i < sheet_row_count(reader->sheet) && !gave_up(reader); i++) {
        const SheetRow *row = sheet_row(reader->sheet, i);
        if (!is_footnote(row) && read_place(reader, row, &place)) {
            file_row(reader, row, place);
        }
    }
}

static CrtDice dice_for(const Reader *reader) {
    static const CrtDice SUMS[] = {{2, 6, 1}, {2, 10, 1}, {3, 6, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(SUMS); i++) {
        if (reader->lowest == crt_dice_lowest(SUMS[i]) &&
            reader->highest == crt_dice_highest(SUMS[i])) {
            return SUMS[i];
        }
    }
    const int lowest = reader->lowest == 0 ? 0 : 1;
    return (CrtDice){1, reader->highest - lowest + 1, lowest};
}

// Rows that are missing all together leave no hole, but a smaller table.
static void warn_of_odd_shape(const Reader *reader, const CrtTable *table) {
    const int qualities = crt_table_quality_count(table);
    const CrtDice dice = table->dice;
    const bool plain = qualities == 1 && table->has_quality[CRT_QUALITY_C];
    if (!plain && qualities < CRT_QUALITY_COUNT) {
        problems_warn(
            reader->problems, IN_FILE(reader->file),
            "there are rows for only %d of the qualities A to E; the rest read the nearest",
            qualities);
    }
    if (dice.sides % 2 == 1 && dice.sides != 3) {
        problems_warn(reader->problems, IN_FILE(reader->file),
                      "the rolls run from %d to %d, so the die has %d sides; is a row missing?",
                      reader->lowest, reader->highest, dice.sides);
    }
}

static char *code_at(const SheetRow *row, int column, bool *reconstructed) {
    char *code = crt_cell_text(row, column);
    *reconstructed = g_str_has_suffix(code, "*");
    code[strlen(code) - *reconstructed] = '\0';
    return g_strchomp(code);
}

// "2C 3D r" as "2c3dr".
static char *plain_code(const char *code) {
    g_autofree char *lower = g_ascii_strdown(code, -1);
    g_auto(GStrv) parts = g_strsplit(lower, " ", -1);
    return g_strjoinv("", parts);
}

// The share of cells that are c, d and r in one case or another.
static double share_of_losses(const Reader *reader) {
    int losses = 0;
    int cells = 0;
    for (int i = 0; i < sheet_row_count(reader->sheet); i++) {
        const SheetRow *row = sheet_row(reader->sheet, i);
        for (int column = 0; column < reader->columns.count && !is_footnote(row); column++) {
            bool reconstructed;
            g_autofree char *code = code_at(row, reader->columns.places[column], &reconstructed);
            g_autofree char *plain = plain_code(code);
            CrtLoss loss;
            const bool counts = strcmp(plain, "-") != 0;
            losses += counts && crt_loss_parse(plain, &loss);
            cells += counts;
        }
    }
    return cells == 0 ? 1 : (double)losses / cells;
}

static bool read_cell(const Reader *reader, const SheetRow *row, int column, CrtCell *cell) {
    g_autofree char *code = code_at(row, column, &cell->reconstructed);
    if (*code == '\0') {
        return refuse(reader, row, column, "is empty; write a result, or - for no effect");
    }
    if (code[0] == '#' && strpbrk(code, "?!")) {
        return refuse(reader, row, column,
                      "holds a spreadsheet's error; format it as text and type the result again");
    }
    if (strlen(code) >= CRT_CODE_SIZE) {
        return refuse(reader, row, column, "is too long; a result has at most 47 bytes");
    }
    g_autofree char *plain = reader->any_case ? plain_code(code) : g_strdup(code);
    // Without a side column there is no telling whose loss a code is.
    cell->foreign = side_count(reader) == 1 || !crt_loss_parse(plain, &cell->loss);
    g_strlcpy(cell->code, cell->foreign ? code : plain, sizeof cell->code);
    if (cell->foreign && reader->any_case) {
        crt_cell_report(reader->sheet, reader->file, row, column, SEVERITY_WARNING,
                        "is not made of c, d and r like the rest, so it is shown but not applied",
                        reader->problems);
    }
    return true;
}

static void report_missing_row(const Reader *reader, CrtPlace place) {
    g_autoptr(GString) name = g_string_new(NULL);
    if (reader->columns.quality >= 0) {
        g_string_append_printf(name, "quality %s, ", CRT_QUALITIES.keys[place.quality]);
    }
    g_string_append_printf(name, "die %d", place.roll);
    if (reader->columns.side >= 0) {
        g_string_append_printf(name, ", %s", CRT_SIDES.keys[place.side]);
    }
    problems_error(reader->problems, IN_FILE(reader->file), "no row for %s; add it%s", name->str,
                   place.roll < reader->lowest
                       ? " (the only sums of dice are 2 to 12, 2 to 20 and 3 to 18)"
                       : "");
}

static void read_row(const Reader *reader, CrtTable *table, CrtPlace place) {
    const SheetRow *row = reader->rows[place.quality][place.roll][place.side];
    if (!row) {
        report_missing_row(reader, place);
        return;
    }
    for (place.column = 0; place.column < table->column_count; place.column++) {
        CrtCell cell = {0};
        if (!read_cell(reader, row, reader->columns.places[place.column], &cell)) {
            continue;
        }
        crt_table_set(table, place, &cell);
        if (table->one_line) {
            crt_table_set(table, (CrtPlace){place.quality, place.roll, CRT_DEFENDER, place.column},
                          &cell);
        }
    }
}

static void read_rows(const Reader *reader, CrtTable *table) {
    for (CrtQuality quality = 0; quality < CRT_QUALITY_COUNT; quality++) {
        for (int roll = crt_dice_lowest(table->dice);
             reader->has_quality[quality] && roll <= reader->highest && !gave_up(reader); roll++) {
            for (int side = 0; side < side_count(reader); side++) {
                read_row(reader, table, (CrtPlace){quality, roll, (Side)side, 0});
            }
        }
    }
}

static CrtTable *read_table(Reader *reader) {
    if (!crt_columns_read(reader->sheet, reader->file, &reader->columns, reader->problems)) {
        return NULL;
    }
    find_rows(reader);
    if (problems_error_count(reader->problems) > 0) {
        return NULL;
    }
    if (reader->highest < 1) {
        problems_error(reader->problems, IN_FILE(reader->file),
                       "no rows of results; add one for each roll of the die");
        return NULL;
    }
    g_autoptr(CrtTable) table = crt_table_new(reader->columns.count, dice_for(reader));
    if (!table) {
        problems_error(reader->problems, IN_FILE(reader->file), "not enough memory for the table");
        return NULL;
    }
    memcpy(table->columns, reader->columns.ratios, sizeof table->columns);
    table->one_line = side_count(reader) == 1;
    reader->any_case = !table->one_line && share_of_losses(reader) > 0.9;
    read_rows(reader, table);
    if (problems_error_count(reader->problems) > 0) {
        return NULL;
    }
    warn_of_odd_shape(reader, table);
    return g_steal_pointer(&table);
}

// Takes the sheet, which may be NULL.
static CrtTable *table_from(Sheet *taken, const char *file, Problems *problems) {
    g_autoptr(Sheet) sheet = taken;
    if (!sheet) {
        return NULL;
    }
    sheet_check_quotes(sheet, file, problems);
    g_autoptr(Problems) found = problems_new();
    Reader reader = {
        .sheet = sheet, .file = file, .problems = found, .lowest = CRT_ROWS_MAX, .highest = -1};
    CrtTable *table = read_table(&reader);
    workbook_check_values(sheet, file, found);
    problems_append(problems, found);
    return table;
}

CrtTable *crt_file_parse(const char *text, const char *file, Problems *problems) {
    return table_from(sheet_parse(text, file, CRT_HEADINGS, problems), file, problems);
}

static Sheet *read_sheet(const char *path, Problems *problems) {
    g_autoptr(GBytes) bytes = workbook_or_text_bytes(path, TABLE_MAX_BYTES, problems);
    if (bytes && workbook_is(bytes)) {
        return workbook_read(bytes, path, (SheetChoice){NULL, sheet_known_headings(CRT_HEADINGS), 1}, problems);
    }
    g_autofree char *text = bytes ? input_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, problems) : NULL;
    return text ? sheet_parse(text, path, CRT_HEADINGS, problems) : NULL;
}

CrtTable *crt_file_read(const char *path, Problems *problems) {
    if (!path && !folders_check_data(problems)) {
        return NULL;
    }
    g_autofree char *file = path ? g_strdup(path) : folders_data_path("assets/tables/crt.csv");
    return table_from(read_sheet(file, problems), file, problems);
}

// A deck may have a column for dice too, but it has one for names.
static bool is_table(const Sheet *sheet) {
    return sheet && crt_columns_has_die(sheet) && !heading_row_names_cards(sheet->header, NULL);
}

bool crt_file_recognises(const char *text) {
    g_autoptr(Sheet) sheet = sheet_parse(text, NULL, CRT_HEADINGS, NULL);
    return is_table(sheet);
}

bool crt_file_recognises_workbook(const char *path) {
    g_autoptr(Sheet) sheet = read_sheet(path, NULL);
    return is_table(sheet);
}
