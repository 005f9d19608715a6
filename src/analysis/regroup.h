// What each choice is worth under Regroup, the house rule in rules/battle.h.
#pragma once

#include "rules/battle.h"

// The choices of position_regrouper(), by the place that each brings to the front.
typedef struct {
    double scores[STACK_MAX]; // that side's: a win counts 1 and either draw a half
    int count;
    int best;   // of equals, REGROUP_KEEP or else the frontmost
    bool exact; // the scores are those of best play by both sides from here on
} RegroupChoices;

// Both need a position where a side must choose. The first is exact unless the battle is too large
// for odds_of_position() to be, and then it is the second.
RegroupChoices regroup_choices(const Rules *rules, const Position *position);
// Scores each as if nobody regrouped again, and keeps the token unless the gain is clear.
RegroupChoices regroup_choices_roughly(const Rules *rules, const Position *position);

// Best play from one position on, worked out once for fighting many battles.
typedef struct RegroupPlan RegroupPlan;

// NULL if the battle is too large. `rules` must outlive it.
RegroupPlan *regroup_plan_new(const Rules *rules, const Position *from);
void regroup_plan_free(RegroupPlan *plan);
// Fights one battle from the plan's position, as battle_finish() does but with the tokens used.
Position regroup_plan_finish(RegroupPlan *plan, Rng *dice);
