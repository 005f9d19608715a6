#include "tables/frontier.h"

Decimal frontier_type_power(FrontierType type) {
    static const int POWERS[FRONTIER_TYPE_COUNT] = {
        [FRONTIER_MACHINE_GUN] = 6,
        [FRONTIER_EUROPEAN_INFANTRY] = 5,
        [FRONTIER_NATIVE_INFANTRY] = 4,
        [FRONTIER_ARTILLERY] = 1,
    };
    return decimal_of(POWERS[type], 0);
}

Side frontier_outcome_side(FrontierOutcome outcome) {
    return outcome < FRONTIER_DRAW ? SIDE_A : outcome > FRONTIER_DRAW ? SIDE_B : SIDE_NONE;
}

static bool winner_destroys(FrontierVariant variant, const FrontierResult *result) {
    const Side winner = side_other(result->loser);
    if (variant == FRONTIER_STANDARD) {
        return result->dice[winner] == FRONTIER_DIE;
    }
    const Decimal beaten = result->totals[result->loser];
    return decimal_compare(result->totals[winner], decimal_add(beaten, beaten)) >= 0;
}

FrontierResult frontier_resolve(const FrontierCombat *combat, int a_die, int b_die) {
    FrontierResult result = {.dice = {a_die, b_die}, .outcome = FRONTIER_DRAW, .loser = SIDE_NONE};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        result.totals[side] =
            decimal_add(combat->units[side].power, decimal_of(result.dice[side], 0));
    }
    const int order = decimal_compare(result.totals[SIDE_A], result.totals[SIDE_B]);
    if (order == 0) {
        return result;
    }
    result.loser = order < 0 ? SIDE_A : SIDE_B;
    const bool outright = winner_destroys(combat->variant, &result);
    result.trapped = !outright && combat->units[result.loser].blocked;
    result.destroyed = outright || result.trapped;
    if (result.loser == SIDE_A) {
        result.outcome = result.destroyed ? FRONTIER_A_DESTROYED : FRONTIER_A_RETREATS;
    } else {
        result.outcome = result.destroyed ? FRONTIER_B_DESTROYED : FRONTIER_B_RETREATS;
    }
    return result;
}

FrontierOdds frontier_odds(const FrontierCombat *combat) {
    FrontierOdds odds = {0};
    for (int a_die = 1; a_die <= FRONTIER_DIE; a_die++) {
        for (int b_die = 1; b_die <= FRONTIER_DIE; b_die++) {
            odds.chances[frontier_resolve(combat, a_die, b_die).outcome]++;
        }
    }
    for (int outcome = 0; outcome < FRONTIER_OUTCOME_COUNT; outcome++) {
        odds.chances[outcome] /= FRONTIER_DIE * FRONTIER_DIE;
    }
    return odds;
}
