// Random hands that give both players an even game.
#pragma once

#include "rules/battle.h"

// What there is to deal from.
typedef struct {
    const Rules *rules;
    const int *counts; // copies of each card, parallel to rules->cards
    int base_limit;
} Supply;

// Deals two hands of `size` (1 to HAND_MAX) in under 100 ms. A supply too small for both is
// shuffled afresh when it runs out, and one whose counts are all 0 holds one of each card.
// Returns the score that side A should expect.
double deal_fair_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]);

// Two hands as they come, fair or not.
void deal_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]);
// `size` cards (0 to HAND_MAX) as they come, for a draft.
Hand deal_cards(const Supply *supply, int size, Rng *rng);
