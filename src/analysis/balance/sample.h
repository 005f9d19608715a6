// One sample of what cards add to a hand: a dealt hand one card short, and the mix of stacks that
// a typical enemy plays. Every card is tried in the same samples.
#pragma once

#include "analysis/deal.h"
#include "analysis/linkage_private.h"
#include "analysis/solve/best.h"
#include "analysis/strength.h"

enum { SAMPLE_ENEMY_STACKS = 3, SAMPLE_LIMIT_MAX = 6 };

// Its `enemy_mix` points into it, so it must not move.
typedef struct {
    const Rules *rules;
    int base_limit;
    Hand hand;
    Hand prepared_hands[SIDE_COUNT]; // whose equilibrium the enemy's stacks come from
    PreparedStack enemy_stacks[SAMPLE_ENEMY_STACKS];
    PreparedMix enemy_mix;
    Best best; // from the hand as dealt
} StrengthSample;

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
INTERNAL int sample_stack_limit(const Supply *supply);
// Hands to try each of side A's cards in, unless the caller says otherwise.
INTERNAL int sample_default_count(const SupplyPair *pair);
// The same seed and number deal the same hands from the same counts. Close it whatever happens.
INTERNAL void sample_open(StrengthSample *sample, const SupplyPair *pair, uint64_t seed, int number,
                          Budget *budget);
// The same hand and enemy stacks under rules in which `card` has been edited. Close it likewise.
INTERNAL void sample_open_edited(StrengthSample *sample, const StrengthSample *original,
                                 const Rules *rules, CardId card, Budget *budget);
INTERNAL void sample_close(StrengthSample *sample);
INTERNAL void sample_measure(const StrengthSample *sample, CardId card, StrengthTally *tally);
INTERNAL void tally_add(Tally *tally, double value);
INTERNAL Estimate estimate_of(const Tally *tally);
INTERNAL Strength strength_of(const StrengthTally *tally);
