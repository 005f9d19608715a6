#include "state/cards/selection.h"

#include "state/deck/card_list.h"
#include "state/deck/deck_history.h"

#include <string.h>

static void add(CardSelection *selection, CardId card) {
    selection->count += !selection->has[card];
    selection->has[card] = true;
}

void selection_set(CardSelection *selection, CardId card) {
    memset(selection->has, 0, sizeof selection->has);
    selection->count = 0;
    selection->chosen = selection->anchor = card;
    add(selection, card);
}

void selection_follow(CardSelection *selection, const Deck *deck, CardId chosen) {
    if (!selection->has[chosen] || selection->deck_size != deck->rules.card_count) {
        selection_set(selection, chosen);
    }
    selection->chosen = chosen;
    selection->deck_size = deck->rules.card_count;
}

void selection_toggle(CardSelection *selection, CardId card) {
    if (!selection->has[card]) {
        add(selection, card);
        selection->chosen = selection->anchor = card;
    } else if (selection->count > 1) {
        selection->has[card] = false;
        selection->count--;
        for (CardId other = 0; !selection->has[selection->chosen]; other++) {
            selection->chosen = selection->anchor = other;
        }
    }
}

void selection_extend(CardSelection *selection, const GArray *listed, CardId card) {
    const int from = card_list_place(listed, selection->anchor);
    const int to = card_list_place(listed, card);
    selection_set(selection, from >= 0 ? selection->anchor : card);
    for (int place = MIN(from, to); from >= 0 && place <= MAX(from, to); place++) {
        add(selection, card_list_at(listed, place));
    }
    selection->chosen = card;
}

void selection_set_all(CardSelection *selection, const GArray *listed) {
    if (listed->len > 0) {
        const bool shown = card_list_place(listed, selection->chosen) >= 0;
        selection_set(selection, shown ? selection->chosen : card_list_at(listed, 0));
    }
    for (guint place = 0; place < listed->len; place++) {
        add(selection, card_list_at(listed, (int)place));
    }
}

bool selection_differs(const CardSelection *selection, const DeckDocument *document, int column) {
    const Sheet *sheet = document->sheet;
    if (selection->count == 1 || selection->deck_size != sheet_row_count(sheet)) {
        return false;
    }
    const char *shown = sheet_cell(sheet_row(sheet, selection->chosen), column);
    for (int card = 0; card < selection->deck_size; card++) {
        if (selection->has[card] &&
            strcmp(sheet_cell(sheet_row(sheet, card), column), shown) != 0) {
            return true;
        }
    }
    return false;
}

static bool has_what_is_toggled(const Deck *deck, CardId id, CardEdit edit) {
    const Card *card = &deck->rules.cards[id];
    return edit.kind == CARD_EDIT_MODE
               ? card_has_mode(card, edit.mode)
               : symbols_have(edit.field == COLUMN_FRONT ? card->front : card->back, edit.symbol);
}

static void edit_card(DeckDocument *document, CardId card, CardEdit edit) {
    switch (edit.kind) {
    case CARD_EDIT_FIELD:
        deck_edit_field(document, card, edit.field, edit.text);
        break;
    case CARD_EDIT_CELL:
        deck_edit_cell(document, card, edit.column, edit.text);
        break;
    case CARD_EDIT_ART:
        deck_edit_art(document, card, edit.text);
        break;
    case CARD_EDIT_SYMBOL:
        deck_edit_toggle_symbol(document, card, edit.field, edit.symbol);
        break;
    case CARD_EDIT_MODE:
        deck_edit_toggle_mode(document, card, edit.mode);
        break;
    case CARD_EDIT_DELETE:
        deck_edit_delete_card(document, card);
        break;
    }
}

static char *step_label(const DeckDocument *document, CardEdit edit, int count) {
    if (edit.kind == CARD_EDIT_DELETE) {
        return g_strdup_printf("delete %d cards", count);
    }
    const char *what = edit.kind == CARD_EDIT_CELL
                           ? sheet_cell(document->sheet->header, edit.column)
                       : edit.kind == CARD_EDIT_ART  ? deck_column_keys[COLUMN_ART]
                       : edit.kind == CARD_EDIT_MODE ? deck_column_keys[COLUMN_ATTACK]
                                                     : deck_column_keys[edit.field];
    return g_strdup_printf("change %s of %d cards", what, count);
}

void selection_edit(const CardSelection *selection, DeckDocument *document, CardEdit edit) {
    if (selection->count == 1) {
        edit_card(document, selection->chosen, edit);
        return;
    }
    const Deck *deck = document->deck;
    const bool toggles = edit.kind == CARD_EDIT_SYMBOL || edit.kind == CARD_EDIT_MODE;
    g_autofree char *label = step_label(document, edit, selection->count);
    step_begin(document, label, selection->chosen);
    // From the last, so that deleting a card moves none that is still to come.
    for (CardId card = (CardId)(deck->rules.card_count - 1); card >= 0; card--) {
        if (selection->has[card] &&
            (!toggles || has_what_is_toggled(deck, card, edit) ==
                             has_what_is_toggled(deck, selection->chosen, edit))) {
            edit_card(document, card, edit);
        }
    }
    step_end(document, edit.kind <= CARD_EDIT_CELL ? STEP_CONTINUOUS : STEP_SINGLE);
}
