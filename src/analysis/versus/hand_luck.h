// Takes the luck of the deal out of a mean score. Most of a deal's score is a sum over the cards in
// its hands, and how often each card comes is known, so a fit of that sum can be subtracted.
#pragma once

#include "analysis/strength.h"
#include "analysis/versus/solved_deals.h"

// Side A's mean score. Both lists may be NULL. `deal_scores` takes each deal's score less its luck.
// `card_effects` takes what a copy of each card adds to A's score, over its deck's average card.
INTERNAL WorkStatus score_without_luck(const SupplyPair *pair, const SolvedDeals *deals,
                                       Estimate *score, double *deal_scores, double *card_effects);
