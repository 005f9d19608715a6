// What differs between two versions of a deck. Cards are matched by name, symbols by key and the
// designer's own columns by heading, so the order of rows, columns and symbols does not count.
#pragma once

#include "model/deck.h"

typedef struct {
    CardId before, after;
    GStrv columns; // the game's by their keys, and then the designer's own by their headings
} CardChange;

typedef struct {
    GArray *added;   // of CardId, in the later deck
    GArray *removed; // of CardId, in the earlier
    GArray *changed; // of CardChange, in the later deck's order
    GStrv settings;  // "stack" and "dice", if they differ
} DeckDiff;

DeckDiff *deck_diff(const Deck *before, const Deck *after);
bool deck_diff_is_empty(const DeckDiff *diff);
void deck_diff_free(DeckDiff *diff);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeckDiff, deck_diff_free)
