// The steps from a parsed sheet and INI file to a deck, for the reader and for the editor.
#pragma once

#include "formats/deck/deck_file.h"
#include "formats/deck/deck_headings.h"
#include "model/deck_builder.h"

// Both report each mistake and carry on with a default in its place. Settings come first.
void deck_read_settings(DeckBuilder *builder, const Ini *ini, const char *file, Problems *problems);
void deck_read_cards(DeckBuilder *builder, const Sheet *sheet, const DeckHeadings *headings, const char *file,
                     const Deck *earlier, Problems *problems);

// A playable deck with one card for each row, whatever is wrong with them. Pictures that `earlier`
// found, unless it is NULL, are not looked for again.
const Deck *deck_compile(const Sheet *sheet, const Ini *ini, const char *path, const Deck *earlier,
                         Problems *problems);
