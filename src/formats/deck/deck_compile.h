// The steps from a parsed sheet and INI file to a deck, for the reader and for the editor.
#pragma once

#include "formats/deck/deck_file.h"
#include "formats/deck/deck_headings.h"
#include "model/deck_builder.h"

// Both report each mistake and carry on with a default in its place. Settings come first.
void deck_read_settings(DeckBuilder *builder, const Ini *ini, const char *file, Problems *problems);
void deck_read_cards(DeckBuilder *builder, const Sheet *sheet, const DeckHeadings *headings,
                     const char *file, const Deck *earlier, Problems *problems);

// Keeps the cells for a layout to print. `headings` may be NULL.
void deck_read_columns(DeckBuilder *builder, const Sheet *sheet, const DeckHeadings *headings);
// Before the settings: takes `given`, or else the layout that the INI file names, if either is
// there.
void deck_read_own_layout(DeckBuilder *builder, const Ini *ini, const char *file,
                          const Layout *given, const Deck *earlier, Problems *problems);
// After the cards: falls back on the frame, and warns of fields and cells that make no sense.
void deck_finish_layout(DeckBuilder *builder, const char *file, Problems *problems);

// A playable deck with one card for each row, whatever is wrong with them. Pictures that `earlier`
// found, unless it is NULL, are not looked for again, and its layout stays if the file has
// gone bad.
const Deck *deck_compile(const Sheet *sheet, const Ini *ini, const char *path, const Deck *earlier,
                         Problems *problems);
// `given`, unless it is NULL, takes the place of the layout file.
const Deck *deck_compile_with(const Sheet *sheet, const Ini *ini, const char *path,
                              const Deck *earlier, const Layout *given, Problems *problems);
