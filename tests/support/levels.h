// Matches between the computer's levels, for the tests and the benchmark.
#pragma once

#include "analysis/opponent.h"
#include "analysis/strength.h"
#include "model/deck.h"

// The first level's mean score over dealt hands, each deal played from both seats and scored by the
// exact odds of the two stacks. With `draft`, the hands are drafted rather than dealt.
Estimate levels_match(const Deck *deck, Level first, Level second, int deals, bool draft);
