#include "formats/deck/deck_sheet.h"

#include "base/text.h"
#include "formats/deck/column_contents.h"
#include "formats/deck/deck_headings.h"
#include "formats/deck/heading_words.h"
#include "formats/sheet_repeats.h"
#include "formats/workbook/workbook.h"

bool deck_sheet_lacks_names(const Sheet *sheet, const char *file, Problems *problems) {
    return problems_error(problems, (Where){file, sheet->header->line, "name"},
                          "no such column; head the cards' names \"name\", or put \"name = \" and "
                          "their heading under [columns] in the INI file");
}

static bool has_letters(const char *text) {
    while (*text != '\0' && !g_unichar_isalpha(g_utf8_get_char(text))) {
        text = g_utf8_next_char(text);
    }
    return *text != '\0';
}

// A last row with only a word such as Total and figures is no card, since the cards have attacks.
static void set_totals_aside(Sheet *sheet) {
    const int last = sheet_row_count(sheet) - 1;
    const int attack = sheet_column(sheet, "attack");
    if (last < 1 || attack < 0 || text_is_blank(sheet_cell(sheet_row(sheet, 0), attack))) {
        return;
    }
    const SheetRow *row = sheet_row(sheet, last);
    int labels = 0;
    int words = 0;
    for (int column = 0; column < sheet_cell_count(row); column++) {
        labels += cell_labels_a_total(sheet_cell(row, column));
        words += has_letters(sheet_cell(row, column));
    }
    if (labels == 1 && words == 1 && text_is_blank(sheet_cell(row, attack))) {
        sheet->totals = g_ptr_array_steal_index(sheet->rows, last);
    }
}

// Takes the sheet, which may be NULL.
static Sheet *as_cards(Sheet *taken, const Ini *ini, const char *file, Problems *problems) {
    g_autoptr(Sheet) sheet = taken;
    if (sheet == NULL) {
        return NULL;
    }
    set_totals_aside(sheet);
    const char *identical = ini_get(ini, "deck", "identical_rows");
    if (identical == NULL || !text_same(identical, "error")) {
        // Names are easier to tell once they no longer repeat.
        sheet->key_column = MAX(deck_name_column(sheet, ini), 0);
        sheet_fold(sheet);
    }
    if (sheet_row_count(sheet) > DECK_MAX_CARDS) {
        problems_error(problems, IN_FILE(file),
                       "%d cards are too many; the limit is %d, so split the deck",
                       sheet_row_count(sheet), DECK_MAX_CARDS);
        return NULL;
    }
    const int names = deck_name_column(sheet, ini);
    if (names < 0 && sheet_column(sheet, "name") < 0 && sheet_column(sheet, "attack") < 0) {
        deck_sheet_lacks_names(sheet, file, problems);
        return NULL;
    }
    sheet->key_column = MAX(names, 0);
    return g_steal_pointer(&sheet);
}

Sheet *deck_sheet_from_text(const char *csv, const Ini *ini, const char *file, Problems *problems) {
    g_autoptr(GHashTable) words = heading_words_new(ini);
    return as_cards(sheet_parse_with(csv, file, heading_judge(words), problems), ini, file,
                    problems);
}

// Totals, notes beside the table, and the formulas and empty tick boxes that are filled down for
// cards to come. It does not go by the names, so that choosing their column changes no row.
static bool is_no_card(const SheetRow *header, const SheetRow *row) {
    for (int column = 0; column < sheet_cell_count(row); column++) {
        const char *cell = sheet_cell(row, column);
        const bool is_figure =
            sheet_formula(row, column) != NULL && (*cell == '#' || !has_letters(cell));
        if (*cell != '\0' && *sheet_cell(header, column) != '\0' && !is_figure &&
            !g_str_equal(cell, "FALSE") && (row->formulas == NULL || !cell_labels_a_total(cell))) {
            return false;
        }
    }
    return true;
}

// The set of the lines that hold only a title, merged across the columns.
static GHashTable *find_titles(const Sheet *sheet) {
    GHashTable *lines = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sheet->source->blocks->len; i++) {
        const CellBlock block = g_array_index(sheet->source->blocks, CellBlock, i);
        const int index = sheet_find_line(sheet, block.top);
        if (index >= 0 && !block.is_array && block.left == 0 && block.right > 0 &&
            sheet_cell_count(sheet_row(sheet, index)) == 1) {
            g_hash_table_add(lines, GINT_TO_POINTER(block.top));
        }
    }
    return lines;
}

static void pass_over_other_rows(Sheet *sheet) {
    g_autoptr(GHashTable) passed = find_titles(sheet);
    int kept = 0;
    for (int i = 0, gap = 0; i < sheet_row_count(sheet); i++) {
        SheetRow *row = g_steal_pointer(&sheet->rows->pdata[i]);
        row->gap += gap;
        gap = g_hash_table_contains(passed, GINT_TO_POINTER(row->line)) ||
                      is_no_card(sheet->header, row)
                  ? row->gap + 1
                  : 0;
        if (gap > 0) {
            g_hash_table_add(passed, GINT_TO_POINTER(row->line));
            sheet_row_free(row);
        } else {
            sheet->rows->pdata[kept++] = row;
        }
    }
    g_ptr_array_set_size(sheet->rows, kept);
    GArray *unworked = sheet->source->unworked;
    for (guint i = unworked->len; i-- > 0;) {
        if (g_hash_table_contains(passed,
                                  GINT_TO_POINTER(g_array_index(unworked, CellBlock, i).top))) {
            g_array_remove_index(unworked, i);
        }
    }
}

// Names under an unusual heading outweigh any other headings of the game's.
static int favour_names(const Sheet *sheet, const void *ini) {
    return deck_name_column(sheet, ini) >= 0 ? COLUMN_COUNT : 0;
}

Sheet *deck_sheet_from_workbook(GBytes *bytes, const char *name, const Ini *ini, const char *file,
                                Problems *problems) {
    g_autoptr(GHashTable) words = heading_words_new(ini);
    const char *named = name != NULL ? name : ini_get(ini, "deck", "sheet");
    const SheetChoice choice = {named != NULL && *named != '\0' ? named : NULL,
                                heading_judge(words), HEADER_NAMES_CARDS, favour_names, ini};
    Sheet *sheet = workbook_read(bytes, file, choice, problems);
    if (sheet != NULL) {
        pass_over_other_rows(sheet);
    }
    return as_cards(sheet, ini, file, problems);
}
