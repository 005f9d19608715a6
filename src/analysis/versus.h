// The score of one deck against another, and what decides it. docs/two-decks.md gives the method.
#pragma once

#include "analysis/deal.h"
#include "analysis/strength.h"
#include "analysis/work.h"

enum { VERSUS_DEALS_MAX = 100000 };

typedef struct {
    SupplyPair pair;
    int hand_size; // 1 to HAND_MAX
    int deals;     // 0 deals until the error is 2 points, or for about a minute of processor time
    uint64_t seed;
} VersusSetup;

// Effects are in the score of the side that owns the card or the symbol.
typedef struct {
    Estimate score; // side A's, with best play by both
    int deals;
    int rough_deals;      // too large to solve to within a point
    double *deal_scores;  // each less the luck of its hands; their mean is the score
    double *card_effects; // parallel to the cards: a copy in the hand, against an average one
    // What the side would lose, playing the same stacks, if none of its cards had the symbol.
    double symbol_effects[SIDE_COUNT][SYMBOL_MAX];
} Versus;

// `*versus` is NULL unless the status is WORK_DONE.
WorkStatus versus_measure(const VersusSetup *setup, Work *work, Versus **versus);
void versus_free(Versus *versus);
// Of two measurements with the same seed and number of deals. Its error is far below theirs where
// the counts, and so the hands, are the same too.
Estimate versus_change(const Versus *before, const Versus *after);
