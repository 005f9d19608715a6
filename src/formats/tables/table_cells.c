// The results in a table's cells.
#include "formats/tables/table_reader.h"

#include <string.h>

static int side_count(const TableReader *reader) {
    return reader->has_sides ? SIDE_COUNT : 1;
}

// "2C 3D r *" as "2c3dr".
static char *plain_code(const char *code, bool any_case) {
    char *plain = any_case ? g_ascii_strdown(code, -1) : g_strdup(code);
    plain[strlen(plain) - g_str_has_suffix(plain, "*")] = '\0';
    char *end = g_strchomp(plain);
    for (const char *at = plain; *at != '\0'; at++) {
        *end = *at;
        end += !any_case || *at != ' ';
    }
    *end = '\0';
    return plain;
}

static int place_of(const TableReader *reader, const RollLines *roll, Side side, int column) {
    return reader->places[column] + roll->offsets[side];
}

// Whether the codes are c, d and r, so that "DR" does not mean "defender retreats".
static bool is_of_losses(const TableReader *reader) {
    int losses = 0;
    int cells = 0;
    for (guint i = 0; reader->has_sides && i < reader->rolls->len; i++) {
        const RollLines *roll = &g_array_index(reader->rolls, RollLines, i);
        for (int cell = 0; cell < SIDE_COUNT * reader->column_count; cell++) {
            const Side side = (Side)(cell % SIDE_COUNT);
            g_autofree char *code =
                table_cell_text(roll->lines[side], place_of(reader, roll, side, cell / SIDE_COUNT));
            g_autofree char *plain = plain_code(code, true);
            CrtLoss loss;
            const bool counts = strcmp(plain, "-") != 0;
            losses += counts && crt_loss_parse(plain, &loss);
            cells += counts;
        }
    }
    return reader->has_sides && (cells == 0 || losses > 0.9 * cells);
}

static bool read_cell(const TableReader *reader, const SheetRow *row, int place, bool any_case,
                      CrtCell *cell) {
    g_autofree char *code = table_cell_text(row, place);
    g_autofree char *plain = plain_code(code, any_case);
    if (*code == '\0') {
        return table_refuse(reader, row, place, "is empty; write a result, or - for no effect");
    }
    if (code[0] == '#' && strpbrk(code, "?!")) {
        return table_refuse(
            reader, row, place,
            "holds a spreadsheet's error; format it as text and type the result again");
    }
    if (strlen(code) - g_str_has_suffix(code, "*") >= CRT_CODE_SIZE) {
        return table_refuse(reader, row, place, "is too long; a result has at most 47 bytes");
    }
    CrtLoss loss;
    const bool is_loss = crt_loss_parse(plain, &loss);
    // With one line for both sides there is no telling whose loss a code is.
    cell->foreign = !reader->has_sides || !is_loss;
    cell->loss = cell->foreign ? (CrtLoss){0} : loss;
    cell->reconstructed = is_loss && g_str_has_suffix(code, "*");
    g_strlcpy(cell->code, is_loss ? plain : code, sizeof cell->code);
    if (cell->foreign && any_case) {
        table_warn(reader, row, place,
                   "is not made of c, d and r like the rest, so it is shown but not applied");
    }
    return true;
}

static void read_line(const TableReader *reader, const RollLines *roll, Side side, bool any_case) {
    CrtTable *cells = reader->table->cells;
    CrtPlace place = {roll->quality, results_table_row(reader->table, roll->span.lowest), side, 0};
    const CellRole role = !reader->has_sides     ? CELL_RESULT
                          : side == CRT_ATTACKER ? CELL_ATTACKER
                                                 : CELL_DEFENDER;
    for (; place.column < cells->column_count; place.column++) {
        const int column = place_of(reader, roll, side, place.column);
        CrtCell cell = {0};
        table_mark(reader, roll->lines[side], column, role);
        if (read_cell(reader, roll->lines[side], column, any_case, &cell)) {
            crt_table_set(cells, place, &cell);
        }
        if (cells->one_line) {
            crt_table_set(cells, (CrtPlace){place.quality, place.roll, CRT_DEFENDER, place.column},
                          &cell);
        }
    }
}

bool table_read_cells(const TableReader *reader) {
    ResultsTable *table = reader->table;
    table->cells = crt_table_new(reader->column_count, (CrtDice){1, table->row_count, 0});
    if (table->cells == NULL) {
        return problems_error(reader->problems, IN_FILE(reader->file),
                              "not enough memory for the table");
    }
    memcpy(table->cells->columns, reader->ratios, sizeof table->cells->columns);
    table->cells->one_line = !reader->has_sides;
    const bool any_case = is_of_losses(reader);
    for (guint i = 0; i < reader->rolls->len && !table_gave_up(reader); i++) {
        for (int side = 0; side < side_count(reader); side++) {
            read_line(reader, &g_array_index(reader->rolls, RollLines, i), (Side)side, any_case);
        }
    }
    return problems_error_count(reader->problems) == 0;
}
