// A deck while it is being filled in, with the indexes that it keeps afterwards.
#pragma once

#include "base/path_match.h"
#include "model/deck.h"

typedef struct {
    Deck deck; // first, so that a Deck leads back here
    gatomicrefcount references;
    Card *cards;
    bool *art_found;      // for each card
    GHashTable *card_ids; // folded name to CardId + 1
    Vocabulary *symbol_words;
    Vocabulary *die_words;
    PathMatcher *paths;
} DeckBuilder;

// Of a symbol that belongs to no die.
extern const Rgb PLAIN_SYMBOL_COLOUR;

// A number that this process has not given out before.
guint64 deck_next_serial(void);
// The standard symbols, dice and style, and no cards. deck_unref frees it.
DeckBuilder *deck_builder_new(const char *path);
const DeckBuilder *deck_builder_of(const Deck *deck);

// Gives a deck that nothing has seen yet the looks of an earlier one, wherever nothing has changed.
void deck_inherit_looks(const Deck *deck, const Deck *earlier);
