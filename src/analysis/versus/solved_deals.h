// Dealt pairs of hands, each with its equilibrium.
#pragma once

#include "analysis/balance/supply_pair.h"
#include "analysis/linkage_private.h"
#include "analysis/solve/scoring.h"

enum { DEAL_STACKS_KEPT = 4 };

// The likeliest stacks of an equilibrium mix.
typedef struct {
    Stack stacks[DEAL_STACKS_KEPT];
    double weights[DEAL_STACKS_KEPT];
    int count;
} ShortMix;

typedef struct {
    Hand hands[SIDE_COUNT];
    double score; // side A's
    ShortMix mixes[SIDE_COUNT];
    double mix_score; // of those against each other
    int64_t steps;
    bool is_rough;
    WorkStatus status;
} SolvedDeal;

// Starts zeroed; free `items` at the end.
typedef struct {
    SolvedDeal *items;
    int count;
} SolvedDeals;

// Some work, and the part of its progress that a step takes up.
typedef struct {
    Work *work;
    double from, to;
} WorkSpan;

// Deals and solves until there are `count`. The same seed and counts deal the same hands.
INTERNAL WorkStatus solved_deals_extend(SolvedDeals *deals, const SupplyPair *pair, int hand_size,
                                        uint64_t seed, int count, WorkSpan span);
// After these cards of side A have been edited, solves again the deals in which one can appear.
INTERNAL WorkStatus solved_deals_revise(SolvedDeals *deals, const Supply *supply,
                                        const CardId *cards, int card_count, WorkSpan span);
INTERNAL int64_t solved_deals_steps(const SolvedDeals *deals);

// How side A's mean score would move under other rules if both sides kept their stacks. Unless
// `card` is CARD_NONE, the rules differ only in that card of side A's.
INTERNAL double solved_deals_rescore(const SolvedDeals *deals, const Supply *supply, CardId card,
                                     WorkStatus *status);
