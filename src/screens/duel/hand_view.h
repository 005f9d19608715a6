// Hands laid out on the table.
#pragma once

#include "screens/pieces/card_view.h"

// Which places of a hand have been taken from it. Of two equal cards, it remembers which one the
// player touched. Starts at zero.
typedef struct {
    bool places[HAND_MAX];
    int touched;
} UsedCards;

// Marks places until what is not marked equals `rest`.
void used_cards_update(UsedCards *used, const Hand *hand, const Hand *rest);

// The cards, fronts and strips, with outlines up to `room`. Returns the place that was clicked, or
// -1.
int ui_hand(const Pieces *pieces, Rect area, const Hand *hand, int room);
