// The words that deck files use for columns, symbols and die faces. Every `char *` result
// is the caller's to g_free.
#pragma once

#include "base/problems.h"
#include "model/deck.h"

typedef enum {
    COLUMN_NAME,
    COLUMN_COPIES,
    COLUMN_ATTACK,
    COLUMN_FRONT,
    COLUMN_BACK,
    COLUMN_RAISES,
    COLUMN_STACK_BONUS,
    COLUMN_RALLY,
    COLUMN_COST,
    COLUMN_TEXT,
    COLUMN_ART,
    COLUMN_ART_X,
    COLUMN_ART_Y,
    COLUMN_ART_ZOOM,
    COLUMN_RULES,
    COLUMN_COUNT,
} DeckColumn;

// NULL-ended.
extern const char *const deck_column_keys[COLUMN_COUNT + 1];

char *deck_symbols_to_text(const Deck *deck, const SymbolList *symbols);
char *deck_modes_to_text(const Card *card);
// "hit with flank or barrage unless shield"
char *deck_face_to_text(const Deck *deck, const Face *face);
bool deck_parse_face(const Deck *deck, Die die, const char *text, Face *face, Where where,
                     Problems *problems);
// Whether the deck has room for a new symbol, and lists and faces could hold this name for it.
bool deck_check_symbol_name(const Deck *deck, const char *name, Where where, Problems *problems);
