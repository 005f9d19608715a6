#include "analysis/solve/estimate.h"

#include "analysis/solve/best.h"
#include "analysis/solve/double_oracle.h"

#include <stdlib.h>

enum { STEPS_A_BATTLE = 1500, BATTLES_FOR_LARGE_HANDS = 100, LARGE_HAND_NODES = 1000 };

#define TOLERANCE_ROUGH 0.004

static LegalStacks legal_stacks_of(const Estimator *estimator, const Hand *hand) {
    return (LegalStacks){estimator->rules, hand, estimator->base_limit, false};
}

double estimate_by_battles(Estimator *estimator, const Hand hands[SIDE_COUNT], int battles) {
    PreparedStack sides[SIDE_COUNT] = {prepared_stack_new(estimator->rules, estimator->base_limit),
                                       prepared_stack_new(estimator->rules, estimator->base_limit)};
    ScoreBuffer buffer = {0};
    Budget budget = budget_new((int64_t)battles * STEPS_A_BATTLE, 0, NULL);
    Rng luck = estimator->luck;
    double total = 0;
    int fought = 0;
    do {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            const LegalStacks legal = legal_stacks_of(estimator, &hands[side]);
            const Stack stack = local_search_start(&legal, &luck);
            prepared_stack_set(&sides[side], &stack, &budget);
        }
        total += score_against_stack(&sides[SIDE_A], &sides[SIDE_B], &buffer, &budget);
    } while (++fought < battles && budget_remains(&budget));
    prepared_stack_free(&sides[SIDE_A]);
    prepared_stack_free(&sides[SIDE_B]);
    free(buffer.scores);
    estimator->steps -= budget.spent;
    return total / fought;
}

double estimate_by_play(Estimator *estimator, const Hand hands[SIDE_COUNT], double widest_lead) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const LegalStacks legal = legal_stacks_of(estimator, &hands[side]);
        if (legal_stacks_least_nodes(&legal) > LARGE_HAND_NODES) {
            return estimate_by_battles(estimator, hands, BATTLES_FOR_LARGE_HANDS);
        }
    }
    const GameSetup setup = {estimator->rules,
                             {&hands[SIDE_A], &hands[SIDE_B]},
                             estimator->base_limit,
                             TOLERANCE_ROUGH,
                             widest_lead};
    Budget budget = budget_rough();
    Equilibrium equilibrium = {.value = 0.5};
    game_solve(&setup, &budget, &equilibrium);
    estimator->steps -= budget.spent;
    return equilibrium.value;
}
