#include "analysis/engine/estimate.h"

#include "analysis/engine/best.h"
#include "analysis/engine/game.h"

#include <stdlib.h>

enum { STEPS_A_BATTLE = 1500, BATTLES_FOR_LARGE_HANDS = 100, LARGE_HAND_NODES = 1000 };

#define TOLERANCE_ROUGH 0.004

static Muster muster_of(const Estimator *estimator, const Hand *hand) {
    return (Muster){estimator->rules, hand, estimator->base_limit, false};
}

double estimate_by_battles(Estimator *estimator, const Hand hands[SIDE_COUNT], int battles) {
    Contender sides[SIDE_COUNT] = {contender_new(estimator->rules, estimator->base_limit),
                                   contender_new(estimator->rules, estimator->base_limit)};
    ScoreSheet sheet = {0};
    Budget budget = budget_new((int64_t)battles * STEPS_A_BATTLE, 0, NULL);
    Rng luck = estimator->luck;
    double total = 0;
    int fought = 0;
    do {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            const Muster muster = muster_of(estimator, &hands[side]);
            const Stack stack = climb_start(&muster, &luck);
            contender_set(&sides[side], &stack, &budget);
        }
        total += contender_score(&sides[SIDE_A], &sides[SIDE_B], &sheet, &budget);
    } while (++fought < battles && budget_remains(&budget));
    contender_free(&sides[SIDE_A]);
    contender_free(&sides[SIDE_B]);
    free(sheet.scores);
    estimator->steps -= budget.spent;
    return total / fought;
}

double estimate_by_play(Estimator *estimator, const Hand hands[SIDE_COUNT], double widest_lead) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Muster muster = muster_of(estimator, &hands[side]);
        if (muster_least_nodes(&muster) > LARGE_HAND_NODES) {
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
