// The best stack that a hand can make: against a known stack, or when both choose in secret.
// Hands must not be empty. Scores are the first hand's: a win counts 1 and either draw a half.
#pragma once

#include "analysis/work.h"
#include "rules/card.h"

// How hard to look. Budgets count steps and bytes, so an answer is the same on every machine.
typedef enum {
    EFFORT_QUICK,    // up to about half a second; proves hands of 7 with a limit of 5
    EFFORT_THOROUGH, // up to about 30 seconds and 500 MB; proves hands of 10 with a limit of 6
} Effort;

// All but the hands.
typedef struct {
    const Rules *rules;
    int base_limit;
    Effort effort;
    Work *work; // may be NULL
} Search;

typedef struct {
    Stack stack; // the shortest of equals
    double score;
    bool proven; // otherwise the best found
} Reply;

enum { MIX_MAX = 128 };

// Stacks to pick among at random, the likeliest first. The weights sum to 1.
typedef struct {
    Stack stacks[MIX_MAX];
    double weights[MIX_MAX];
    int count;
} Mix;

typedef struct {
    Mix mix;
    Mix enemy_mix;
    double value;
    double gap;  // neither side could gain more than this by deviating
    bool proven; // otherwise the best found
} Equilibrium;

// The answer is written only with WORK_DONE. `enemy` must be legal for the limit.
WorkStatus solve_reply(const Search *search, const Hand *hand, const Stack *enemy, Reply *reply);
// The best order of exactly these cards, none left out.
WorkStatus solve_order(const Search *search, const Stack *cards, const Stack *enemy, Reply *reply);
WorkStatus solve_equilibrium(const Search *search, const Hand *hand, const Hand *enemy_hand,
                             Equilibrium *equilibrium);

const Stack *mix_sample(const Mix *mix, Rng *rng);
