// Edits that bring in many things at once: rows from a spreadsheet, and a folder's pictures.
#pragma once

#include "state/deck/deck_document.h"

// Adds a card at the end for each row of this tab-separated text. Cells go by their headings if a
// header was copied too, and otherwise by their order. Returns how many, or 0 after an error.
int deck_edit_paste_rows(DeckDocument *document, const char *text, Problems *problems);

typedef struct {
    int pictures; // in the folder
    int matched;  // cards that were given one
    CardId first; // of them, or CARD_NONE
} PictureMatches;

// Gives each card the picture that is named after it, whatever its case and punctuation.
PictureMatches deck_edit_match_pictures(DeckDocument *document, const char *folder,
                                        Problems *problems);
