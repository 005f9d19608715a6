// The exact odds of a battle, from any position, with each side taking its best attack mode and,
// if it holds a Regroup token, using that as well as can be.
#pragma once

#include "rules/battle.h"

typedef struct {
    double outcomes[OUTCOME_COUNT];
    double expected_rounds; // still to be fought
    double expected_survivors[SIDE_COUNT];
    double survivors[SIDE_COUNT][STACK_MAX + 1]; // the chance of ending with that many cards
    // False if the figures come from battles fought with dice, because long stacks of many
    // different raisers can reach more positions than are worth holding. Nobody regroups in those.
    bool exact;
} Odds;

// Takes microseconds, or up to a few milliseconds with Regroup. A decided position gives its own
// outcome with certainty.
Odds odds_of_position(const Rules *rules, const Position *position);
// Both stacks must be legal for `base_limit`.
Odds odds_of_stacks(const Rules *rules, const Stack *a, const Stack *b, int base_limit);
// A win counts 1 and either draw a half.
double odds_score(const Odds *odds, Side side);
// The most cards that either side could end with.
int odds_most_survivors(const Odds *odds);

// The chance that `side` kills in the next round; 0 once the battle is decided.
double odds_kill_chance(const Rules *rules, const Position *position, Side side, Orders orders);

// One round to come. Every figure is a share of all battles, not only of those that last so long.
typedef struct {
    double fought;            // the battle is still on
    double kills[SIDE_COUNT]; // that side kills in this round
} RoundOdds;

// Fills `rounds` for the next `count` rounds.
void odds_by_round(const Rules *rules, const Position *position, RoundOdds *rounds, int count);
