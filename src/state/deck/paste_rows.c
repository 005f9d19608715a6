// Rows that were copied in a spreadsheet, as new cards.
#include "base/input.h"
#include "base/text.h"
#include "formats/deck/heading_words.h"
#include "formats/sheet_repeats.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_import.h"

#include <string.h>

typedef struct {
    DeckDocument *document;
    const Sheet *pasted;
    DeckHeadings headings; // of the pasted rows
    int *targets;          // for each pasted column that is none of the game's, the sheet's, or -1
    GHashTable *names;     // folded: those that the new cards have taken
} Paste;

// The rows with an empty header, unless the first of them is one.
static Sheet *read_rows(const DeckDocument *document, const char *text, Problems *problems) {
    if (strlen(text) > TEXT_FILE_MAX_BYTES || text_is_blank(text)) {
        problems_error(problems, NOWHERE, "copy some rows in a spreadsheet first");
        return NULL;
    }
    g_autofree char *declared = g_strconcat("sep=\t\n", text, NULL);
    Sheet *rows = sheet_parse(declared, NULL, NULL, problems);
    if (rows == NULL) {
        return NULL;
    }
    const int own_names =
        sheet_column(rows, sheet_cell(document->sheet->header, document->sheet->key_column));
    if (own_names < 0 && !heading_row_names_cards(rows->header, document->ini)) {
        g_ptr_array_insert(rows->rows, 0, rows->header);
        sheet_row_trim(rows->header);
        rows->header = sheet_row_new();
    }
    return rows;
}

static void find_targets_by_order(Paste *paste, int width) {
    paste->headings = paste->document->headings;
    if (width == 1) {
        memset(paste->headings.at, -1, sizeof paste->headings.at);
        paste->headings.at[COLUMN_NAME] = 0;
    }
    for (int column = 0; column < width; column++) {
        paste->targets[column] = column;
    }
}

static void find_targets_by_heading(Paste *paste, int width) {
    DeckDocument *document = paste->document;
    paste->headings = deck_headings_find(document->deck, paste->pasted, document->ini, NULL, NULL);
    // A heading that the deck has too means here what it means there.
    for (int column = 0; column < width; column++) {
        const char *heading = sheet_cell(paste->pasted->header, column);
        const int same = text_is_blank(heading) ? -1 : sheet_column(document->sheet, heading);
        const int key = deck_headings_key(&paste->headings, column);
        const int own_key = deck_headings_key(&document->headings, same);
        if (same >= 0 && key >= 0) {
            paste->headings.at[key] = -1;
        }
        if (own_key >= 0) {
            paste->headings.at[own_key] = column;
        }
        paste->targets[column] = same;
    }
}

// Adds the user's column if the deck lacks it.
static int target_of(const Paste *paste, int column) {
    DeckDocument *document = paste->document;
    if (paste->targets[column] < 0) {
        paste->targets[column] = sheet_width(document->sheet);
    }
    if (paste->targets[column] >= sheet_cell_count(document->sheet->header)) {
        step_set_cell(document, -1, paste->targets[column],
                      sheet_cell(paste->pasted->header, column));
    }
    return paste->targets[column];
}

static char *free_name(const Paste *paste, const char *wanted) {
    g_autofree char *trimmed = text_trim(wanted);
    const char *stem = *trimmed != '\0' ? trimmed : "New card";
    for (int number = 1;; number++) {
        g_autofree char *name =
            number == 1 ? g_strdup(stem) : g_strdup_printf("%s %d", stem, number);
        if (deck_find_card(paste->document->deck, name) == CARD_NONE &&
            g_hash_table_add(paste->names, text_fold(name))) {
            return g_steal_pointer(&name);
        }
    }
}

static void add_card(const Paste *paste, const SheetRow *from) {
    DeckDocument *document = paste->document;
    const int card = sheet_row_count(document->sheet);
    const int *at = paste->headings.at;
    step_insert_row(document, card, sheet_row_new());
    g_autofree char *name = free_name(paste, sheet_cell(from, at[COLUMN_NAME]));
    step_set_field(document, card, COLUMN_NAME, name);
    for (int column = 0; column < sheet_cell_count(from); column++) {
        const char *cell = sheet_cell(from, column);
        const int key = deck_headings_key(&paste->headings, column);
        if (*cell != '\0' && key > COLUMN_NAME) {
            step_set_field(document, card, key, cell);
        } else if (*cell != '\0' && key < 0) {
            step_set_cell(document, card, target_of(paste, column), cell);
        }
    }
    if (text_is_blank(deck_document_cell(document, card, COLUMN_ATTACK))) {
        step_set_field(document, card, COLUMN_ATTACK, die_key(DIE_MELEE));
    }
    if (sheet_repeat_count(from) > 0) {
        int each = 1;
        text_parse_int(sheet_cell(from, at[COLUMN_COPIES]), 0, DECK_MAX_COUNT, &each);
        g_autofree char *count = text_from_number(each * (1 + sheet_repeat_count(from)));
        step_set_field(document, card, COLUMN_COPIES, count);
    }
}

static bool check_room(const Sheet *sheet, const Sheet *pasted, Problems *problems) {
    if (sheet_row_count(pasted) == 0) {
        return problems_error(problems, NOWHERE,
                              "only a header was copied; copy some rows with it");
    }
    return (sheet_row_count(sheet) + sheet_row_count(pasted) <= DECK_MAX_CARDS &&
            sheet_width(sheet) + sheet_width(pasted) <= SHEET_MAX_COLUMNS) ||
           problems_error(problems, NOWHERE,
                          "they do not fit; a deck holds %d cards and %d columns", DECK_MAX_CARDS,
                          SHEET_MAX_COLUMNS);
}

int deck_edit_paste_rows(DeckDocument *document, const char *text, Problems *problems) {
    g_autoptr(Sheet) pasted = read_rows(document, text, problems);
    if (pasted == NULL || !check_room(document->sheet, pasted, problems)) {
        return 0;
    }
    const int width = sheet_width(pasted);
    g_autofree int *targets = g_new0(int, width);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Paste paste = {.document = document, .pasted = pasted, .targets = targets, .names = names};
    (sheet_cell_count(pasted->header) > 0 ? find_targets_by_heading : find_targets_by_order)(&paste,
                                                                                             width);
    pasted->key_column = paste.headings.at[COLUMN_NAME];
    sheet_fold(pasted);
    step_begin(document, "paste rows", sheet_row_count(document->sheet));
    for (int i = 0; i < sheet_row_count(pasted); i++) {
        add_card(&paste, sheet_row(pasted, i));
    }
    step_end(document, STEP_SINGLE);
    return sheet_row_count(pasted);
}
