// Finds the pictures and fonts that a deck's layout names. Any thread may ask, and the answers last
// as long as the deck.
#pragma once

#include "base/font_file.h"
#include "model/deck.h"

// How many font files are looked at in one folder.
enum { DECK_MAX_FONT_FILES = 64 };

typedef struct {
    const char *family; // "" if the file that was named is no font
    const char *path;   // NULL unless it was named by its file
    int weight;         // that file's, or else 400
    bool italic;
    GPtrArray *files; // of const FontFile *: those of its family that travel with the deck
} DeckFont;

typedef struct DeckFiles DeckFiles;

DeckFiles *deck_files_new(void);
void deck_files_free(DeckFiles *files);

// The full path of a file that its layout names: beside the deck, or failing that beside the
// layout.
const char *deck_layout_file(const Deck *deck, const char *written);
// From the path of a font file, or from a family, whose files may be beside the deck or in its
// folder `fonts`.
const DeckFont *deck_font(const Deck *deck, const char *written);
