// A deck while it is being made, and the steps that make it. Private to the deck readers.
#pragma once

#include "base/path_match.h"
#include "base/vocabulary.h"
#include "formats/deck/deck_file.h"
#include "formats/ini.h"
#include "formats/sheet.h"

typedef struct {
    Deck deck; // first, so that a Deck leads back here
    gatomicrefcount references;
    Card *cards;
    bool *art_found;      // for each card
    GHashTable *card_ids; // folded name to CardId + 1
    Vocabulary *symbol_words;
    Vocabulary *die_words;
    PathMatcher *paths;
    char *folder; // NULL if the deck has no path
} DeckDraft;

// Of a symbol that belongs to no die.
extern const Rgb deck_draft_plain_colour;

guint64 deck_next_serial(void);
// The standard symbols, dice and style, and no cards.
DeckDraft *deck_draft_new(const char *path);
const DeckDraft *deck_draft_of(const Deck *deck);
// The full path of a picture that the deck names.
char *deck_draft_resolve(const DeckDraft *draft, const char *written);

// Both report each mistake and carry on with a default in its place. Settings come first.
void deck_draft_read_settings(DeckDraft *draft, const Ini *ini, const char *file,
                              Problems *problems);
void deck_draft_read_cards(DeckDraft *draft, const Sheet *sheet, const char *file,
                           const Deck *earlier, Problems *problems);

// A playable deck with one card for each row, whatever is wrong with them. Pictures that `earlier`
// found, unless it is NULL, are not looked for again.
const Deck *deck_compile(const Sheet *sheet, const Ini *ini, const char *path, const Deck *earlier,
                         Problems *problems);
// Gives a deck that nothing has seen yet the looks of an earlier one, wherever nothing has changed.
void deck_inherit_looks(const Deck *deck, const Deck *earlier);
// False after an error that no edit of a cell could mend.
bool deck_check_shape(const Sheet *sheet, const char *file, Problems *problems);
// The INI file's text; "" if there is none, NULL after an error.
char *deck_read_ini_text(const char *csv_path, Problems *problems);
