// A dropdown of the shipped and the recent decks.
#pragma once

#include "screens/app.h"

typedef struct {
    const char *name;
    const char *none;    // a first entry that stands for no deck; or NULL
    const Deck *current; // NULL shows that entry
    bool by_file;        // the current deck goes by its file's name, and not by its title
} DeckChoice;

typedef enum { DECK_UNCHANGED, DECK_NONE, DECK_LISTED, DECK_TO_OPEN } DeckChosen;

// With DECK_LISTED, `*path` lasts until the end of this pass.
DeckChosen ui_deck_choice(App *app, Rect rect, DeckChoice choice, const char **path);
// Tells of the first error in a deck that was chosen. `use` follows "cannot", as in "be the rival".
void ui_toast_deck_refused(Ui *ui, const char *path, const char *use, const Problems *problems);
