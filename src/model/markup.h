// Rules text: **bold**, *italic*, [icons] and backslashes, read into plain words and what styles
// them. Whatever else it holds is words.
#pragma once

#include "model/deck.h"

// Stands in the words for each icon.
#define MARKUP_ICON_CHARACTER "\uFFFC"

typedef enum { MARK_BOLD, MARK_ITALIC, MARK_SYMBOL, MARK_DIE } MarkKind;

typedef struct {
    MarkKind kind;
    int start, end; // bytes of the plain words
    int item;       // the symbol or the die
} Mark;

// Returns the plain words, for the caller to g_free, and appends to `marks`, an array of Mark.
char *markup_read(const char *text, const Deck *deck, GArray *marks);
