// Odds just as they add up, before a certainty is made exact. The computer chooses by these: their
// rounding decides between stacks that are all sure to win, and a seed must always choose alike.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/odds.h"

INTERNAL Odds summed_odds(const Rules *rules, const Stack *a, const Stack *b, int base_limit);
// Side A's.
INTERNAL double summed_score(const Odds *odds);
