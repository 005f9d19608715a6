// One sample of what cards add to a hand: a dealt hand one card short, and the mix of stacks that
// a typical enemy plays. Every card is tried in the same trials.
#pragma once

#include "analysis/deal.h"
#include "analysis/engine/best.h"
#include "analysis/strength.h"

enum { TRIAL_FOES = 3, TRIAL_LIMIT_MAX = 6 };

// Its field points into it, so it must not move.
typedef struct {
    const Rules *rules;
    int base_limit;
    Hand hand;
    Contender foes[TRIAL_FOES];
    Field field;
    Best best; // from the hand as dealt
} Trial;

typedef struct {
    double sum, sum_of_squares;
    int count;
} Tally;

// Starts zeroed.
typedef struct {
    Tally overall, mainline, support, taken;
    int64_t steps;
    WorkStatus status;
} StrengthTally;

// Larger limits would take too long.
int trial_limit(const Supply *supply);
// The same seed and number deal the same hands from the same counts. Close it whatever happens.
void trial_open(Trial *trial, const Supply *supply, uint64_t seed, int number, Budget *budget);
void trial_close(Trial *trial);
void trial_measure(const Trial *trial, CardId card, StrengthTally *tally);
Strength strength_of(const StrengthTally *tally);
