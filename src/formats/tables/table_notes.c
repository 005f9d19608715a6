// The lines beneath a results table: its legend, its named shifts and modifiers, and its dice.
#include "base/text.h"
#include "formats/tables/table_notation.h"
#include "formats/tables/table_reader.h"

#include <string.h>

// Any more are prose that came with the table.
enum { LEGEND_LINES_MAX = 60, LEGEND_LINE_BYTES = 400, CODE_BYTES = 12 };

typedef enum {
    NOTE_PLAIN = -1,
    NOTE_SHIFT,
    NOTE_MODIFIER,
    NOTE_DRM,
    NOTE_DICE,
    NOTE_LEGEND
} NoteKind;

static void read_option(const TableReader *reader, const SheetRow *row, int first, NoteKind kind) {
    ResultsTable *table = reader->table;
    g_autofree char *name = table_cell_text(row, first + 1);
    g_autofree char *text = table_cell_text(row, first + 2);
    int amount = 0;
    int index = results_table_find_option(table, name);
    if (*name == '\0' || g_utf8_strlen(name, -1) > RESULTS_NAME_MAX || strchr(name, '|') != NULL) {
        table_refuse(reader, row, first + 1,
                     "must name it, in at most 40 characters and with no |");
    } else if (kind == NOTE_SHIFT && !notation_shift(text, &amount)) {
        table_refuse(reader, row, first + 2, "is not a shift; write it as 1L or 2R");
    } else if (kind != NOTE_SHIFT &&
               !text_parse_int(text, -RESULTS_NUMBER_MAX, RESULTS_NUMBER_MAX, &amount)) {
        table_refuse(reader, row, first + 2, "is not a modifier; write it as -1 or +2");
    } else if (index < 0 && table->option_count == RESULTS_OPTIONS_MAX) {
        table_refuse(reader, row, first + 1,
                     "is one too many; a table has at most 24 shifts and modifiers");
    } else {
        if (index < 0) {
            index = table->option_count++;
            table->options[index].name = g_steal_pointer(&name);
        }
        int *own =
            kind == NOTE_SHIFT ? &table->options[index].shift : &table->options[index].modifier;
        if (*own != 0) {
            table_refuse(reader, row, first + 1, "is named twice; remove one of them");
        }
        *own = amount;
    }
}

static char *join_cells(const SheetRow *row, int first) {
    GString *text = g_string_new(NULL);
    for (int i = first; i < sheet_cell_count(row); i++) {
        g_autofree char *cell = table_cell_text(row, i);
        g_string_append_printf(text, "%s%s", text->len > 0 && *cell != '\0' ? ", " : "", cell);
    }
    return g_string_free(text, FALSE);
}

// Takes the line's texts.
static void add_to_legend(const TableReader *reader, LegendLine line) {
    GArray *legend = reader->table->legend;
    g_array_append_val(legend, line);
    if (legend->len > LEGEND_LINES_MAX || strlen(line.meaning) > LEGEND_LINE_BYTES) {
        g_array_set_size(legend, legend->len - 1);
    }
}

// "AE = Attacker eliminated", or any other lone cell.
static bool read_sentence(const TableReader *reader, const SheetRow *row, int first) {
    g_autofree char *start = table_cell_text(row, first);
    const size_t length = strcspn(start, "=:");
    const bool has_code = length > 0 && length <= CODE_BYTES && start[length] != '\0' &&
                          !g_ascii_isdigit(start[length + 1]);
    if (!has_code && sheet_cell_count(row) > first + 1 && !g_str_has_prefix(start, "* ")) {
        return false;
    }
    g_autofree char *text = join_cells(row, first);
    if (has_code && text[length + 1] != '\0') {
        add_to_legend(reader, (LegendLine){g_strstrip(g_strndup(text, length)),
                                           text_trim(text + length + 1)});
    } else {
        add_to_legend(reader, (LegendLine){NULL, g_steal_pointer(&text)});
    }
    return true;
}

static bool is_in_table(const TableReader *reader, const char *code) {
    for (guint i = 0; i < reader->rolls->len; i++) {
        const RollLines *roll = &g_array_index(reader->rolls, RollLines, i);
        for (int place = 0; place < SIDE_COUNT * reader->column_count; place++) {
            const SheetRow *line = roll->lines[place % SIDE_COUNT];
            if (line != NULL &&
                strstr(sheet_cell(line, reader->places[place / SIDE_COUNT]), code) != NULL) {
                return true;
            }
        }
    }
    return false;
}

static bool read_note(const TableReader *reader, const SheetRow *row, int first) {
    static const char *const WORDS[] = {"shift", "modifier", "drm", "dice", "legend", NULL};
    g_autofree char *word = table_cell_text(row, first);
    const int cells = sheet_cell_count(row) - first;
    const NoteKind kind = (NoteKind)text_find_key(word, WORDS);
    if (kind == NOTE_PLAIN) {
        const bool is_pair = cells == 2 && strlen(word) <= CODE_BYTES &&
                             reader->table->legend->len < LEGEND_LINES_MAX &&
                             first <= reader->die && is_in_table(reader, sheet_cell(row, first));
        if (is_pair) {
            add_to_legend(reader, (LegendLine){g_steal_pointer(&word), join_cells(row, first + 1)});
        }
        return is_pair || read_sentence(reader, row, first);
    }
    g_autofree char *second = table_cell_text(row, first + 1);
    if (cells == 1) {
        return true;
    }
    if (kind == NOTE_LEGEND) {
        add_to_legend(reader, (LegendLine){g_steal_pointer(&second), join_cells(row, first + 2)});
    } else if (kind != NOTE_DICE) {
        read_option(reader, row, first, kind);
    } else if (!notation_dice(second, &reader->table->dice)) {
        table_refuse(reader, row, first + 1, "does not name dice; " DICE_ADVICE);
    }
    return true;
}

// Set under the results, where it could be taken for a defender's line.
static bool is_lone_sentence(const TableReader *reader, const SheetRow *row) {
    const int last = sheet_cell_count(row) - 1;
    bool is_lone = reader->column_count > 1;
    for (int i = 0; i < last; i++) {
        is_lone &= text_is_blank(sheet_cell(row, i));
    }
    return is_lone && strpbrk(sheet_cell(row, last), " =") != NULL;
}

bool table_read_note(TableReader *reader, const SheetRow *row) {
    // Empty columns to the left of the table may come before it.
    int first = 0;
    while (first < reader->die && first != reader->quality && first != reader->side &&
           text_is_blank(sheet_cell(row, first))) {
        first++;
    }
    if (text_is_blank(sheet_cell(row, first))) {
        first = sheet_cell_count(row) - 1;
        if (!is_lone_sentence(reader, row)) {
            return false;
        }
    }
    for (int i = first; i < sheet_cell_count(row); i++) {
        table_mark(reader, row, i, CELL_NOTE);
    }
    return read_note(reader, row, first);
}
