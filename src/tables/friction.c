#include "tables/friction.h"

int friction_modifier(const FrictionUnit *unit) {
    return unit->quality - (unit->screen == FRICTION_NO_LIGHT_TROOPS) - unit->flanks_touched +
           unit->flanking + unit->superior_skirmishers + unit->advantage;
}

Side friction_picker(const FrictionCombat *combat) {
    const bool a = combat->units[SIDE_A].screen == FRICTION_SKIRMISHERS;
    const bool b = combat->units[SIDE_B].screen == FRICTION_SKIRMISHERS;
    return a == b ? SIDE_NONE : a ? SIDE_A : SIDE_B;
}

int friction_counted(int total) {
    return total < 1 ? 1 : total;
}

FrictionResult friction_resolve(const FrictionCombat *combat, int a_die, int b_die) {
    FrictionResult result = {.dice = {a_die, b_die}, .advantage = SIDE_NONE, .hit = SIDE_NONE};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        result.totals[side] = result.dice[side] + friction_modifier(&combat->units[side]);
        result.fatigued[side_other(side)] = result.totals[side] > 0;
    }
    const Side higher = result.totals[SIDE_A] > result.totals[SIDE_B] ? SIDE_A : SIDE_B;
    const int more = friction_counted(result.totals[higher]);
    const int less = friction_counted(result.totals[side_other(higher)]);
    if (more >= 3 * less) {
        result.hit = side_other(higher);
    } else if (2 * more >= 3 * less) {
        result.advantage = higher;
    }
    return result;
}

void friction_apply(FrictionCombat *combat, const FrictionResult *result, FrictionChoice choice) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        FrictionUnit *unit = &combat->units[side];
        unit->fatigue += result->fatigued[side];
        unit->hits += result->hit == side && choice == FRICTION_TAKE_HIT;
        unit->advantage_next |= result->advantage == side;
    }
}

void friction_end_turn(FrictionCombat *combat) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        combat->units[side].advantage = combat->units[side].advantage_next;
        combat->units[side].advantage_next = false;
    }
}

FrictionOdds friction_odds(const FrictionCombat *combat) {
    enum { THROWS = FRICTION_DIE * FRICTION_DIE * FRICTION_DIE };
    const Side picker = friction_picker(combat);
    FrictionOdds odds = {0};
    for (int code = 0; code < THROWS; code++) {
        int dice[SIDE_COUNT] = {1 + code % FRICTION_DIE, 1 + code / FRICTION_DIE % FRICTION_DIE};
        const int spare = 1 + code / (FRICTION_DIE * FRICTION_DIE);
        if (picker != SIDE_NONE && spare > dice[picker]) {
            dice[picker] = spare;
        }
        const FrictionResult result = friction_resolve(combat, dice[SIDE_A], dice[SIDE_B]);
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            odds.fatigue[side] += result.fatigued[side];
            odds.advantage[side] += result.advantage == side;
            odds.hit[side] += result.hit == side;
        }
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        odds.fatigue[side] /= THROWS;
        odds.advantage[side] /= THROWS;
        odds.hit[side] /= THROWS;
    }
    return odds;
}
