// Small things that the measurements of one deck and of two share.
#pragma once

#include "analysis/deal.h"

typedef struct {
    int first, end;
} CardRange;

static inline bool pair_is_shared(const SupplyPair *pair) {
    return pair->first_count == pair->supply.rules->card_count;
}

// The cards that this side is dealt from.
static inline CardRange pair_cards(const SupplyPair *pair, Side side) {
    return side == SIDE_A || pair_is_shared(pair)
               ? (CardRange){0, pair->first_count}
               : (CardRange){pair->first_count, pair->supply.rules->card_count};
}

// A stream for each of a seed's deals, so that they can be dealt in any order.
static inline Rng numbered_rng(uint64_t seed, int number) {
    Rng rng = rng_seeded(seed, RNG_ANALYSIS);
    return rng_seeded(rng_next(&rng) + (uint64_t)number, RNG_ANALYSIS);
}

// True if `card` is among these, or one of them raises it.
static inline bool cards_bring(const Rules *rules, const CardId *cards, int count, CardId card) {
    for (int i = 0; i < count; i++) {
        if (cards[i] == card || rules->cards[cards[i]].raises == card) {
            return true;
        }
    }
    return false;
}
