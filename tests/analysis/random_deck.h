// Seeded decks that use every rule and any dice, for property tests.
#pragma once

#include "rules/card.h"

enum { RANDOM_CARDS = 10 };

// `rules` points into it, so it must not move.
typedef struct {
    Card cards[RANDOM_CARDS];
    Rules rules;
    int limit;
} RandomDeck;

// Half of them replace faces of the standard dice.
void random_deck(RandomDeck *deck, int max_limit, Rng *rng);
Hand random_hand(int size, Rng *rng);
// Legal, and of any length.
Stack random_stack(const RandomDeck *deck, Rng *rng);
