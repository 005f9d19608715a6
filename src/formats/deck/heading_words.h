// The headings that mean one of the game's columns, and the row that shows them best.
#pragma once

#include "formats/deck/deck_terms.h"
#include "formats/ini.h"
#include "formats/sheet.h"

// From the surest. A sheet that has the game's "name" and "attack" was written for the game, and
// its other headings are less freely taken to mean anything.
typedef enum { HEADING_CHOSEN, HEADING_OWN, HEADING_USUAL, HEADING_LIKELY } HeadingKind;

typedef struct {
    DeckColumn key;
    HeadingKind kind;
    int rank; // the lowest is preferred
} HeadingMeaning;

// From each heading, folded as a key, to its meaning. The INI file's [columns] add to them.
GHashTable *heading_words_new(const Ini *ini);
// NULL if it has none.
const HeadingMeaning *heading_meaning(GHashTable *words, const char *heading);

// A row with a name and an attack scores highest, and any other that surely names cards scores
// HEADER_NAMES_CARDS or more.
HeaderJudge heading_judge(GHashTable *words);
enum { HEADER_NAMES_CARDS = 100 };
// Whether one of its headings means the cards' names. `ini` may be NULL.
bool heading_row_names_cards(const SheetRow *row, const Ini *ini);
