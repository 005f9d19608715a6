// Which places of a hand have been taken from it.
#pragma once

#include "rules/card.h"

// Of two equal cards, it remembers which one the player touched. Starts at zero.
typedef struct {
    bool places[HAND_MAX];
    int touched;
} UsedCards;

// Marks places until what is not marked equals `rest`.
void used_cards_update(UsedCards *used, const Hand *hand, const Hand *rest);
