// A deck while it is being filled in, with the indexes that it keeps afterwards.
#pragma once

#include "model/deck_files.h"

struct DeckBuilder {
    Deck deck;
    gatomicrefcount references;
    Card *cards;
    bool *art_found;      // for each card
    GHashTable *card_ids; // folded name to CardId + 1
    Vocabulary *symbol_words;
    Vocabulary *die_words;
    DeckFiles *files;
    GHashTable *column_ids;   // a heading, by text_fold_key, to its column + 1
    GPtrArray *cells;         // row after row; NULL for an empty one
    GStringChunk *strings;    // the cells and headings
    GHashTable *own_settings; // "deck.accent" to its value
};

// Of a symbol that belongs to no die.
extern const Rgb PLAIN_SYMBOL_COLOUR;

// A number that this process has not given out before.
guint64 deck_next_serial(void);
// The standard symbols, dice and style, and no cards or layout. deck_unref frees it.
DeckBuilder *deck_builder_new(const char *path);

// Gives a deck that nothing has seen yet the looks of an earlier one, wherever nothing has changed.
void deck_inherit_looks(const Deck *deck, const Deck *earlier);
