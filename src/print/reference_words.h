// What the reference card says.
#pragma once

#include "print/options.h"

typedef enum {
    SIGN_OF_SYMBOL,
    SIGN_OF_STEP, // a letter or a number in a ring
    SIGN_OF_ABILITY,
} EntrySign;

typedef struct {
    EntrySign sign;
    Symbol symbol;
    char step[2];
    const char *icon;  // an ability's, among the shipped files
    const char *label; // on a line of its own; may be empty
    char *words;       // only an ability's have markup
    bool starts_group;
} ReferenceEntry;

typedef struct {
    const char *title;
    const char *note; // at its foot; may be empty
    GArray *entries;  // of ReferenceEntry
    bool allows_columns;
} ReferencePart;

// Each points into the deck.
ReferencePart reference_symbols(const Deck *deck);
ReferencePart reference_battle(const Deck *deck, const PrintOptions *options);
// The entries of both as one text, for the caller to g_free.
char *reference_text(const Deck *deck, const PrintOptions *options);
