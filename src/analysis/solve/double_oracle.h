// The equilibrium of two hands by double oracle: solve a small game among the stacks found so far,
// add each side's best reply to it, and repeat until neither reply gains.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/solve.h"
#include "analysis/solve/budget.h"
#include "rules/battle.h"

typedef struct {
    const Rules *rules;
    const Hand *hands[SIDE_COUNT];
    int base_limit;
    double tolerance;   // stop once neither side can gain more
    double widest_lead; // if not 0, stop once a side is sure to score more than this above a half
} GameSetup;

#define TOLERANCE_EXACT 1e-11

// Writes the best answer that the budget allows, unless its status ends as WORK_OUT_OF_MEMORY.
INTERNAL void game_solve(const GameSetup *setup, Budget *budget, Equilibrium *equilibrium);
