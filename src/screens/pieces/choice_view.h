// A choice of cards laid out in a row, for setting it against another.
#pragma once

#include "screens/pieces/card_view.h"

typedef struct {
    const char *title;  // "Played"
    const char *figure; // "46.2%", or NULL
    const char *note;   // under the figure, or NULL
    Colour colour;
    const Stack *cards; // the front one first
    int room;           // the places to size the cards for, if that is more
    CardId ringed;      // or CARD_NONE
} ChoiceView;

// A click enlarges a card.
void ui_choice(const Pieces *pieces, Rect area, const ChoiceView *view);
