#include "formats/deck/column_contents.h"

#include "base/text.h"
#include "model/deck_builder.h"

#include <math.h>
#include <string.h>

enum { MAX_JUDGED_BYTES = 1024, USUAL_NAME_LENGTH = 60, USUAL_HEADING_LENGTH = 30 };

static bool is_number(const char *cell) {
    return text_parse_number(cell, &(double){0});
}

static CellFit whole_number_fit(const char *cell, int max) {
    double number = 0;
    return text_parse_int(cell, 0, max, &(int){0})                       ? CELL_GOOD
           : text_parse_number(cell, &number) && number == floor(number) ? CELL_SLIP
                                                                         : CELL_FOREIGN;
}

static CellFit number_fit(const char *cell, int min, int max) {
    double number = 0;
    return !text_parse_number(cell, &number) ? CELL_FOREIGN
           : number >= min && number <= max  ? CELL_GOOD
                                             : CELL_SLIP;
}

static bool is_misspelt(const Vocabulary *vocabulary, const char *word) {
    const char *meant = text_closest(word, vocabulary_names(vocabulary));
    return meant != NULL && strlen(word) <= strlen(meant) + 2 && !is_number(word);
}

static CellFit list_fit(const Vocabulary *vocabulary, const char *cell) {
    g_autofree char *start =
        g_utf8_substring(cell, 0, MIN(g_utf8_strlen(cell, -1), MAX_JUDGED_BYTES));
    g_auto(GStrv) words = vocabulary_split(start);
    int count = 0;
    int known = 0;
    int misspelt = 0;
    int taken = 1;
    for (char **word = words; *word != NULL; word += taken) {
        taken = 1;
        if (!vocabulary_is_filler(*word)) {
            const bool is_known = vocabulary_match(vocabulary, word, &taken) >= 0;
            count++;
            known += is_known;
            misspelt += !is_known && count - known < 4 && is_misspelt(vocabulary, *word);
        }
    }
    return known == count ? CELL_GOOD : 2 * (known + misspelt) > count ? CELL_SLIP : CELL_FOREIGN;
}

static CellFit file_name_fit(const char *cell) {
    g_autofree char *name = text_trim(cell);
    const char *dot = strrchr(name, '.');
    return dot != NULL && g_ascii_isalpha(dot[1]) && strlen(dot) <= strlen(".jpeg") &&
                   strstr(name, "://") == NULL && strlen(name) <= DECK_MAX_TEXT
               ? CELL_GOOD
               : CELL_FOREIGN;
}

CellFit cell_fit(const Deck *deck, DeckColumn key, const char *cell) {
    if (key == COLUMN_COPIES || key == COLUMN_ATTACK ? text_is_blank(cell)
                                                     : text_is_nothing(cell)) {
        return CELL_EMPTY;
    }
    switch (key) {
    case COLUMN_COPIES:
        return whole_number_fit(cell, DECK_MAX_COUNT);
    case COLUMN_STACK_BONUS:
        return whole_number_fit(cell, DECK_MAX_STACK_BONUS);
    case COLUMN_COST:
        return whole_number_fit(cell, DECK_MAX_COST);
    case COLUMN_ART_X:
    case COLUMN_ART_Y:
        return number_fit(cell, 0, 1);
    case COLUMN_ART_ZOOM:
        return number_fit(cell, 1, DECK_MAX_ZOOM);
    case COLUMN_ATTACK:
        return text_is_nothing(cell) ? CELL_SLIP : list_fit(deck->builder->die_words, cell);
    case COLUMN_FRONT:
    case COLUMN_BACK:
        return list_fit(deck_symbol_words(deck), cell);
    case COLUMN_RALLY:
        return text_parse_yes_no(cell, &(bool){false}) ? CELL_GOOD : CELL_FOREIGN;
    case COLUMN_ART:
        return file_name_fit(cell);
    default:
        return g_utf8_strlen(cell, -1) <= DECK_MAX_TEXT ? CELL_GOOD : CELL_SLIP;
    }
}

ColumnFit column_fit(const Deck *deck, DeckColumn key, const Sheet *sheet, int column, int most) {
    ColumnFit fit = {.foreign = NULL};
    int rows = 0;
    for (; rows < sheet_row_count(sheet) && rows - fit.cells[CELL_EMPTY] < most; rows++) {
        const char *cell = sheet_cell(sheet_row(sheet, rows), column);
        const CellFit kind = cell_fit(deck, key, cell);
        fit.cells[kind]++;
        fit.foreign = fit.foreign == NULL && kind == CELL_FOREIGN ? cell : fit.foreign;
    }
    // One odd cell is a slip, and so are two in a column that is mostly empty.
    const int foreign = fit.cells[CELL_FOREIGN];
    fit.is_foreign = foreign > fit.cells[CELL_GOOD] + fit.cells[CELL_SLIP] &&
                     (foreign > 2 || (foreign == 2 && rows <= 4) ||
                      (key == COLUMN_ATTACK && foreign == rows && is_number(fit.foreign)));
    return fit;
}

const char *column_contents_in_words(DeckColumn key) {
    switch (key) {
    case COLUMN_COPIES:
    case COLUMN_STACK_BONUS:
    case COLUMN_COST:
        return "a whole number";
    case COLUMN_ART_X:
    case COLUMN_ART_Y:
        return "a number from 0 to 1";
    case COLUMN_ART_ZOOM:
        return "a number from 1 to 8";
    case COLUMN_ATTACK:
        return "an attack mode";
    case COLUMN_FRONT:
    case COLUMN_BACK:
        return "a list of symbols";
    case COLUMN_RALLY:
        return "yes or no";
    case COLUMN_ART:
        return "the name of a picture file";
    default:
        return "short enough";
    }
}

static bool starts_with_letter(const char *cell) {
    g_autofree char *text = text_trim(cell);
    return g_unichar_isalpha(g_utf8_get_char(text));
}

// A first row that holds a number or an attack is a card, not a header.
static bool reads_as_header(const SheetRow *header) {
    const char *const modes[] = {die_key(DIE_MELEE), die_key(DIE_RANGED), die_key(DIE_MAGIC), NULL};
    int mode_count = 0;
    for (int column = 0; column < sheet_cell_count(header); column++) {
        if (is_number(sheet_cell(header, column))) {
            return false;
        }
        mode_count += text_find_key(sheet_cell(header, column), modes) >= 0;
    }
    return mode_count != 1;
}

bool column_holds_names(const Sheet *sheet, int column) {
    const char *heading = sheet_cell(sheet->header, column);
    if (!starts_with_letter(heading) || g_utf8_strlen(heading, -1) > USUAL_HEADING_LENGTH) {
        return false;
    }
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const int count = sheet_row_count(sheet);
    int like_names = 0;
    for (int i = 0; i < count && 5 * (i - (int)g_hash_table_size(names)) <= count; i++) {
        const char *cell = sheet_cell(sheet_row(sheet, i), column);
        like_names += starts_with_letter(cell) && g_utf8_strlen(cell, -1) <= USUAL_NAME_LENGTH &&
                      !g_str_has_suffix(cell, ".");
        if (!text_is_blank(cell)) {
            g_hash_table_add(names, (char *)cell);
        }
    }
    return count >= 2 && 5 * (int)g_hash_table_size(names) >= 4 * count && 2 * like_names > count &&
           reads_as_header(sheet->header);
}

bool cell_labels_a_total(const char *cell) {
    static const char *const labels[] = {
        "total", "totals", "total:", "totals:", "total cards", "sum", "average", NULL};
    return text_find_key(cell, labels) >= 0;
}
