#include "state/deck/deck_columns.h"

#include "base/text.h"
#include "formats/layout/layout_text.h"
#include "paint/picture_formats.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"

#include <string.h>

const char *deck_column_heading(const DeckDocument *document, int column) {
    return sheet_cell(document->sheet->header, column);
}

bool deck_column_is_own(const DeckDocument *document, int column) {
    const char *heading = deck_column_heading(document, column);
    return !text_is_blank(heading) && deck_headings_key(&document->headings, column) < 0;
}

bool deck_column_needs_own_sort(const DeckDocument *document, int column) {
    const int known = deck_headings_key(&document->headings, column);
    return deck_column_is_own(document, column) ||
           (known > COLUMN_ATTACK && known != COLUMN_COST &&
            (known < COLUMN_ART_X || known > COLUMN_ART_ZOOM));
}

static bool is_cell_of(const LayoutField *field, const char *heading) {
    return field != NULL && field->source == FIELD_CELL && g_str_equal(field->key, heading);
}

static bool element_uses(const Element *element, const char *heading, const char *key) {
    bool uses = key == NULL && (is_cell_of(element->when.field, heading) ||
                                is_cell_of(element->unless.field, heading));
    for (guint i = 0; i < element->templates->len; i++) {
        const Template *template = &g_array_index(element->templates, Template, i);
        for (const TemplatePart *part = template->parts; part->field != NULL; part++) {
            uses |= is_cell_of(part->field, heading) &&
                    (key == NULL || g_str_equal(template->key->name, key));
        }
    }
    return uses;
}

bool deck_column_is_used(const DeckDocument *document, int column, const Element *element,
                         const char *key) {
    const Layout *layout = document->deck->layout;
    g_autofree char *heading = text_fold_key(deck_column_heading(document, column));
    bool used = element != NULL && element_uses(element, heading, key);
    for (int i = 0; element == NULL && !used && i < layout->element_count; i++) {
        used = element_uses(&layout->elements[i], heading, key);
    }
    return used;
}

bool deck_column_holds_pictures(const DeckDocument *document, int column, CardId card) {
    const Layout *layout = document->deck->layout;
    g_autofree char *heading = text_fold_key(deck_column_heading(document, column));
    bool holds = card < sheet_row_count(document->sheet) &&
                 is_picture_name(sheet_cell(sheet_row(document->sheet, card), column));
    // In frames/{faction}.png, the cell is only a part of a name.
    for (int i = 0; i < layout->element_count; i++) {
        const Template *file = element_template(&layout->elements[i], "file");
        holds |= file != NULL && is_cell_of(file->parts[0].field, heading) &&
                 *file->parts[0].words == '\0' && file->parts[1].field == NULL &&
                 *file->parts[1].words == '\0';
    }
    return holds;
}

// Under a heading of the game's, a default is the game's.
static const char *own_default(const DeckDocument *document, int column) {
    const char *heading = deck_column_heading(document, column);
    return column >= 0 && text_find_key(heading, deck_column_keys) < 0
               ? ini_get(document->ini, "defaults", heading)
               : NULL;
}

// NULL deletes it.
static void step_rename_default(DeckDocument *document, int column, const char *heading) {
    g_autofree char *value = g_strdup(own_default(document, column));
    if (value != NULL) {
        Ini *ini = step_change_ini(document);
        ini_set(ini, "defaults", deck_column_heading(document, column), NULL);
        if (heading != NULL) {
            ini_set(ini, "defaults", heading, value);
        }
    }
}

const char *deck_heading_objection(const DeckDocument *document, int column, const char *heading) {
    g_autofree char *key = text_fold_key(heading);
    const int holder = sheet_column(document->sheet, heading);
    if (*key == '\0') {
        return "A column needs a name.";
    }
    if (text_find_key(heading, deck_column_keys) >= 0) {
        return "The game has a column of this name.";
    }
    if (holder >= 0 && holder != column) {
        return "Another column has this name.";
    }
    if (strpbrk(heading, "{}\\=") != NULL || g_str_has_prefix(key, "deck.") ||
        g_str_has_prefix(key, "card.")) {
        return "A layout could not name it: leave out braces, backslashes, “=”, “deck.” and "
               "“card.”.";
    }
    if (own_default(document, column) != NULL &&
        (strchr(key, ':') != NULL || strchr("#;[", *key) != NULL)) {
        return "Its default could not follow: leave out colons, and start with a letter.";
    }
    if (column >= 0 && deck_layout_has_errors(document)) {
        return "Correct the layout's errors first, so that it can follow the new name.";
    }
    return column < 0 && sheet_width(document->sheet) >= SHEET_MAX_COLUMNS
               ? "The deck has as many columns as it can hold."
               : NULL;
}

static bool is_empty(const Sheet *sheet, int column) {
    bool empty = *sheet_cell(sheet->header, column) == '\0';
    for (int row = 0; empty && row < sheet_row_count(sheet); row++) {
        empty = *sheet_cell(sheet_row(sheet, row), column) == '\0';
    }
    return empty;
}

int deck_edit_add_column(DeckDocument *document, const char *heading) {
    if (deck_heading_objection(document, -1, heading) != NULL) {
        return -1;
    }
    int column = sheet_width(document->sheet);
    while (column > 0 && is_empty(document->sheet, column - 1)) {
        column--;
    }
    g_autofree char *trimmed = text_trim(heading);
    step_begin(document, "add a column", CARD_NONE);
    step_set_cell(document, -1, column, trimmed);
    step_end(document, STEP_SINGLE);
    return column;
}

void deck_edit_rename_column(DeckDocument *document, int column, const char *heading) {
    if (deck_heading_objection(document, column, heading) != NULL) {
        return;
    }
    g_autofree char *trimmed = text_trim(heading);
    g_autoptr(Ini) layout = ini_parse(document->deck->layout->text);
    step_begin(document, "rename the column", CARD_NONE);
    if (layout_text_rename_heading(layout, deck_column_heading(document, column), trimmed)) {
        g_autofree char *text = ini_to_text(layout);
        step_change_layout(document, text);
    }
    step_rename_default(document, column, trimmed);
    step_set_cell(document, -1, column, trimmed);
    step_end(document, STEP_SINGLE);
}

void deck_edit_delete_column(DeckDocument *document, int column) {
    step_begin(document, "delete the column", CARD_NONE);
    step_rename_default(document, column, NULL);
    for (int row = -1; row < sheet_row_count(document->sheet); row++) {
        step_set_cell(document, row, column, "");
    }
    step_end(document, STEP_SINGLE);
}
