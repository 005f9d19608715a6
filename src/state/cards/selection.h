// The cards that are selected together, and the edits that reach them all as one step to undo.
#pragma once

#include "state/deck/deck_edit.h"

// Starts at zero.
typedef struct CardSelection {
    bool has[DECK_MAX_CARDS];
    int count;
    CardId chosen; // the one on show, which the others follow
    CardId anchor; // where a range starts
    int deck_size;
} CardSelection;

// Call in each pass. The card becomes the only one unless it is among them and none has come or
// gone.
void selection_follow(CardSelection *selection, const Deck *deck, CardId chosen);
void selection_set(CardSelection *selection, CardId card);
// The last card stays.
void selection_toggle(CardSelection *selection, CardId card);
// From the anchor to the card, in the order of `listed`, an array of CardId.
void selection_extend(CardSelection *selection, const GArray *listed, CardId card);
void selection_set_all(CardSelection *selection, const GArray *listed);

// True if the cards differ in that column of the sheet.
bool selection_differs(const CardSelection *selection, const DeckDocument *document, int column);

typedef enum {
    CARD_EDIT_FIELD,  // `field` and `text`
    CARD_EDIT_CELL,   // `column` and `text`
    CARD_EDIT_ART,    // `text`
    CARD_EDIT_SYMBOL, // `field` and `symbol`: all gain it, or lose it if the chosen card has it
    CARD_EDIT_MODE,   // `mode`, likewise
    CARD_EDIT_DELETE, // which leaves the deck one card at least
} CardEditKind;

typedef struct {
    CardEditKind kind;
    DeckColumn field;
    int column;
    const char *text;
    Symbol symbol;
    Die mode;
} CardEdit;

void selection_edit(const CardSelection *selection, DeckDocument *document, CardEdit edit);
