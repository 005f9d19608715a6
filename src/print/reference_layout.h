// Where the reference card's words go. They are never smaller than REFERENCE_LEAST_SIZE: what one
// card cannot hold goes on to further cards.
#pragma once

#include "paint/text.h"
#include "print/reference_words.h"

// In points. A hair over six, so that no reader of a PDF rounds it to less.
#define REFERENCE_LEAST_SIZE 6.02

typedef struct {
    const ReferenceEntry *entry;
    Area sign;
    TextBlock label, words;
    double rule; // the height of a line above it, or 0 for none
} ReferenceRow;

typedef struct {
    TextBlock title, note;
    GArray *rows; // of ReferenceRow
    char *name;   // the title's words
} ReferenceFace;

// It never changes once made, so threads and plans may share it.
typedef struct Reference {
    const Deck *deck;
    PrintOptions options;
    ReferencePart parts[2];
    GArray *faces;  // of ReferenceFace: a front, its back, and so on
    bool cut_short; // an entry is too long for a whole face
} Reference;

// It takes a while, so `earlier`, which may be NULL, is shared if it would come out the same.
const Reference *reference_new(const Deck *deck, const PrintOptions *options,
                               const Reference *earlier);
void reference_unref(const Reference *reference);
