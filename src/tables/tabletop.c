#include "tables/tabletop.h"

Side tabletop_outcome_side(TabletopOutcome outcome) {
    return outcome <= TABLETOP_NO_EFFECT   ? SIDE_NONE
           : outcome == TABLETOP_A_CHOOSES ? SIDE_A
                                           : SIDE_B;
}

static TabletopOutcome outcome_of(const TabletopResult *result) {
    const int attack = result->scores[SIDE_A];
    const int target = result->scores[SIDE_B];
    if (attack < target) {
        return TABLETOP_NO_EFFECT;
    }
    if (attack > target) {
        return 2 * target >= attack ? TABLETOP_B_CHOOSES : TABLETOP_B_LOSES_POINT;
    }
    const int *tie = result->thrown.tie_dice;
    if (tie[SIDE_A] == tie[SIDE_B] || tie[SIDE_A] == 0 || tie[SIDE_B] == 0) {
        return TABLETOP_TIED;
    }
    return tie[SIDE_A] < tie[SIDE_B] ? TABLETOP_A_CHOOSES : TABLETOP_B_CHOOSES;
}

TabletopResult tabletop_resolve(const TabletopCombat *combat, TabletopThrow thrown) {
    TabletopResult result = {.thrown = thrown};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const TabletopStand *stand = &combat->stands[side];
        result.scores[side] = thrown.dice[side] + stand->points + stand->modifier;
    }
    result.outcome = outcome_of(&result);
    result.chooser = result.outcome == TABLETOP_B_LOSES_POINT
                         ? SIDE_NONE
                         : tabletop_outcome_side(result.outcome);
    return result;
}

TabletopResult tabletop_roll(const TabletopCombat *combat, TabletopThrow thrown, Rng *rng) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (thrown.dice[side] == 0) {
            thrown.dice[side] = 1 + rng_below(rng, TABLETOP_DIE);
        }
    }
    TabletopResult result = tabletop_resolve(combat, thrown);
    while (result.outcome == TABLETOP_TIED) {
        thrown.tie_dice[SIDE_A] = 1 + rng_below(rng, TABLETOP_DIE);
        thrown.tie_dice[SIDE_B] = 1 + rng_below(rng, TABLETOP_DIE);
        result = tabletop_resolve(combat, thrown);
    }
    return result;
}

Side tabletop_point_loser(const TabletopResult *result, TabletopChoice choice) {
    if (result->outcome == TABLETOP_B_LOSES_POINT) {
        return SIDE_B;
    }
    return choice == TABLETOP_HOLD ? result->chooser : SIDE_NONE;
}

void tabletop_apply(TabletopCombat *combat, const TabletopResult *result, TabletopChoice choice) {
    const Side loser = tabletop_point_loser(result, choice);
    if (loser != SIDE_NONE && combat->stands[loser].points > 0) {
        combat->stands[loser].points--;
    }
}

TabletopOdds tabletop_odds(const TabletopCombat *combat) {
    TabletopOdds odds = {0};
    for (int a_die = 1; a_die <= TABLETOP_DIE; a_die++) {
        for (int b_die = 1; b_die <= TABLETOP_DIE; b_die++) {
            const TabletopThrow thrown = {.dice = {a_die, b_die}};
            const TabletopOutcome outcome = tabletop_resolve(combat, thrown).outcome;
            if (outcome == TABLETOP_TIED) {
                odds.chances[TABLETOP_A_CHOOSES] += 0.5;
                odds.chances[TABLETOP_B_CHOOSES] += 0.5;
            } else {
                odds.chances[outcome]++;
            }
        }
    }
    for (int outcome = 0; outcome < TABLETOP_OUTCOME_COUNT; outcome++) {
        odds.chances[outcome] /= TABLETOP_DIE * TABLETOP_DIE;
    }
    return odds;
}
