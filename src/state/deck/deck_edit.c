// The edits that change cards.
#include "state/deck/deck_edit.h"

#include "base/text.h"
#include "formats/sheet_repeats.h"
#include "state/deck/deck_history.h"

#include <math.h>
#include <string.h>

static char *spare_name(const Deck *deck, const char *wanted) {
    g_autofree char *stem =
        g_utf8_substring(wanted, 0, MIN(g_utf8_strlen(wanted, -1), DECK_MAX_NAME - 10));
    char *name = g_strdup(stem);
    // A copy of "Orcs 2" is "Orcs 3".
    char *space = strrchr(stem, ' ');
    int number = 1;
    if (space != NULL && text_parse_int(space, 1, DECK_MAX_CARDS, &number)) {
        *space = '\0';
    }
    while (deck_find_card(deck, name) != CARD_NONE) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, ++number);
    }
    return name;
}

// `model` is the card to copy, or CARD_NONE.
static CardId add_card(DeckDocument *document, CardId after, CardId model) {
    const Deck *deck = document->deck;
    if (deck->rules.card_count >= DECK_MAX_CARDS) {
        return after;
    }
    const bool copies = model != CARD_NONE;
    const CardId card = (CardId)(after + 1);
    g_autofree char *name = spare_name(deck, copies ? deck->infos[model].name : "New card");
    SheetRow *row = copies ? sheet_row_copy(sheet_row(document->sheet, model)) : sheet_row_new();
    sheet_forget_place(row);
    step_begin(document, copies ? "duplicate the card" : "add a card", card);
    step_insert_row(document, card, row);
    step_set_field(document, card, COLUMN_NAME, name);
    if (!copies && document->headings.defaults[COLUMN_ATTACK] == NULL) {
        step_set_field(document, card, COLUMN_ATTACK, die_key(DIE_MELEE));
    }
    step_end(document, STEP_SINGLE);
    return card;
}

CardId deck_edit_add_card(DeckDocument *document, CardId after) {
    return add_card(document, after, CARD_NONE);
}

CardId deck_edit_duplicate_card(DeckDocument *document, CardId card) {
    return add_card(document, card, card);
}

// Goes by the cells, because a raise that is in error is missing from the deck.
static void redirect_raisers(DeckDocument *document, CardId card, const char *name) {
    const int column = document->headings.at[COLUMN_RAISES];
    for (int row = 0; row < sheet_row_count(document->sheet); row++) {
        const char *raised = sheet_cell(sheet_row(document->sheet, row), column);
        if (*raised != '\0' && deck_find_card(document->deck, raised) == card) {
            step_set_cell(document, row, column, name);
        }
    }
}

CardId deck_edit_delete_card(DeckDocument *document, CardId card) {
    const int count = sheet_row_count(document->sheet);
    if (count == 1) {
        return card;
    }
    step_begin(document, "delete the card", card);
    redirect_raisers(document, card, "");
    step_remove_row(document, card);
    step_end(document, STEP_SINGLE);
    return (CardId)MIN(card, count - 2);
}

CardId deck_edit_move_card(DeckDocument *document, CardId card, int place) {
    place = CLAMP(place, 0, sheet_row_count(document->sheet) - 1);
    if (place != card) {
        SheetRow *row = sheet_row_copy(sheet_row(document->sheet, card));
        step_begin(document, "move the card", place);
        step_remove_row(document, card);
        step_insert_row(document, place, row);
        step_end(document, STEP_SINGLE);
    }
    return (CardId)place;
}

const char *deck_name_objection(const Deck *deck, CardId card, const char *name) {
    const CardId holder = deck_find_card(deck, name);
    if (text_is_blank(name)) {
        return "A card needs a name.";
    }
    return holder != CARD_NONE && holder != card ? "Another card has this name." : NULL;
}

void deck_edit_rename(DeckDocument *document, CardId card, const char *name) {
    if (deck_name_objection(document->deck, card, name) == NULL) {
        step_begin(document, "rename the card", card);
        redirect_raisers(document, card, name);
        step_set_field(document, card, COLUMN_NAME, name);
        step_end(document, STEP_CONTINUOUS);
    }
}

void deck_edit_field(DeckDocument *document, CardId card, DeckColumn column, const char *text) {
    g_autofree char *label = g_strconcat("change ", deck_column_keys[column], NULL);
    step_begin(document, g_strdelimit(label, "_", ' '), card);
    step_set_field(document, card, column, text);
    step_end(document,
             column == COLUMN_RALLY || column == COLUMN_RAISES ? STEP_SINGLE : STEP_CONTINUOUS);
}

void deck_edit_cell(DeckDocument *document, int row, int column, const char *text) {
    g_autofree char *label = g_strdup_printf("change column %d", column + 1);
    step_begin(document, label, row);
    step_set_cell(document, row, column, text);
    step_end(document, STEP_CONTINUOUS);
}

static void toggle_in_list(SymbolList *list, Symbol symbol) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == symbol) {
            memmove(&list->items[i], &list->items[i + 1], (--list->count - i) * sizeof(Symbol));
            return;
        }
    }
    list->items[list->count++] = symbol;
}

static bool face_has(const Deck *deck, int card, DeckColumn face, Symbol symbol) {
    const Card *rules = &deck->rules.cards[card];
    return symbols_have(face == COLUMN_FRONT ? rules->front : rules->back, symbol);
}

// A misspelt symbol stays in its cell until it is corrected.
static void append_unknown_words(GString *text, const Deck *deck, const char *cell) {
    g_auto(GStrv) words = vocabulary_split(cell);
    int taken = 1;
    for (char **word = words; *word != NULL; word += taken) {
        taken = 1;
        if (!vocabulary_is_filler(*word) &&
            vocabulary_match(deck_symbol_words(deck), word, &taken) < 0) {
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", *word);
        }
    }
}

void step_set_symbol(DeckDocument *document, int card, DeckColumn face, Symbol symbol,
                     bool present) {
    const Deck *deck = document->deck;
    SymbolList list = face == COLUMN_FRONT ? deck->infos[card].front : deck->infos[card].back;
    if (face_has(deck, card, face, symbol) != present) {
        toggle_in_list(&list, symbol);
    }
    g_autofree char *known = deck_symbols_to_text(deck, &list);
    g_autoptr(GString) text = g_string_new(known);
    append_unknown_words(text, deck, deck_document_cell(document, card, face));
    step_set_field(document, card, face, text->str);
}

void deck_edit_toggle_symbol(DeckDocument *document, CardId card, DeckColumn face, Symbol symbol) {
    const bool adds = !face_has(document->deck, card, face, symbol);
    g_autofree char *label =
        g_strconcat(adds ? "add " : "remove ", document->deck->symbols[symbol].label, NULL);
    step_begin(document, label, card);
    step_set_symbol(document, card, face, symbol, adds);
    step_end(document, STEP_SINGLE);
}

void deck_edit_apply(DeckDocument *document, const SymbolEdit *edits, int count) {
    if (count == 0) {
        return;
    }
    g_autofree char *label = count > 1
                                 ? g_strdup_printf("make %d suggested edits", count)
                                 : g_strconcat(edits->adds ? "add " : "remove ",
                                               document->deck->symbols[edits->symbol].label, NULL);
    step_begin(document, label, edits->card);
    for (const SymbolEdit *edit = edits; edit < edits + count; edit++) {
        step_set_symbol(document, edit->card, edit->on_back ? COLUMN_BACK : COLUMN_FRONT,
                        edit->symbol, edit->adds);
        // Each is written from the deck, and two may be on one face.
        deck_document_rebuild(document);
    }
    step_end(document, STEP_SINGLE);
}

void deck_edit_move_symbol(DeckDocument *document, CardId card, DeckColumn face, Symbol symbol) {
    g_autofree char *label = g_strconcat("move ", document->deck->symbols[symbol].label, NULL);
    step_begin(document, label, card);
    step_set_symbol(document, card, COLUMN_FRONT, symbol, face == COLUMN_FRONT);
    step_set_symbol(document, card, COLUMN_BACK, symbol, face == COLUMN_BACK);
    step_end(document, STEP_SINGLE);
}

void deck_edit_toggle_mode(DeckDocument *document, CardId card, Die mode) {
    const Card *old = &document->deck->rules.cards[card];
    Card changed = {.mode_count = 0};
    for (int i = 0; i < old->mode_count; i++) {
        if (old->modes[i] != mode) {
            changed.modes[changed.mode_count++] = old->modes[i];
        }
    }
    if (!card_has_mode(old, mode) || changed.mode_count == 0) {
        changed.modes[changed.mode_count++] = mode;
    }
    g_autofree char *text = deck_modes_to_text(&changed);
    step_begin(document, "change attack", card);
    step_set_field(document, card, COLUMN_ATTACK, text);
    step_end(document, STEP_SINGLE);
}

static void set_crop_field(DeckDocument *document, CardId card, DeckColumn column, double value,
                           double usual) {
    // Not three decimals, which a spreadsheet in another locale would take for thousands.
    g_autofree char *text = text_from_decimals(value, 4);
    step_set_field(document, card, column, fabs(value - usual) >= 1e-4 ? text : "");
}

static void set_crop(DeckDocument *document, CardId card, ArtCrop crop) {
    set_crop_field(document, card, COLUMN_ART_X, CLAMP(crop.x, 0, 1), ART_CROP_CENTRED.x);
    set_crop_field(document, card, COLUMN_ART_Y, CLAMP(crop.y, 0, 1), ART_CROP_CENTRED.y);
    set_crop_field(document, card, COLUMN_ART_ZOOM, CLAMP(crop.zoom, 1, DECK_MAX_ZOOM),
                   ART_CROP_CENTRED.zoom);
}

void deck_edit_art(DeckDocument *document, CardId card, const char *art) {
    step_begin(document, "change the picture", card);
    step_set_field(document, card, COLUMN_ART, art);
    set_crop(document, card, ART_CROP_CENTRED);
    step_end(document, STEP_SINGLE);
}

void deck_edit_crop(DeckDocument *document, CardId card, ArtCrop crop) {
    step_begin(document, "frame the picture", card);
    set_crop(document, card, crop);
    step_end(document, STEP_CONTINUOUS);
}
