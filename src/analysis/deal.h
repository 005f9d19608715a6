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

// Two decks under one set of rules. Side A is dealt from the cards before `first_count`, and side B
// from the rest. If there is no rest, both sides share the one supply.
typedef struct {
    Supply supply;
    int first_count; // at least 1
} SupplyPair;

SupplyPair supply_shared(const Supply *supply);
// Each does as its namesake above, but deals each side from its own cards.
double deal_fair_pair_hands(const SupplyPair *pair, int size, Rng *rng, Hand hands[SIDE_COUNT]);
void deal_pair_hands(const SupplyPair *pair, int size, Rng *rng, Hand hands[SIDE_COUNT]);
Hand deal_pair_cards(const SupplyPair *pair, Side side, int size, Rng *rng);
