#include "state/battle/round_script.h"

#include <math.h>

static const double FIRST_LEAVES = 0.1;
static const double FLIGHT_SECONDS = 0.4;
static const double BETWEEN_FLIGHTS = 0.38;
static const double AFTER_FLIGHTS = 0.55;

int die_working_face(const Dice *dice, Die die, const Situation *situation) {
    for (int face = 0; face < FACE_COUNT; face++) {
        if (face_judge(&dice->faces[die][face], situation) == VERDICT_WORKS) {
            return face;
        }
    }
    return -1;
}

// `hits` counts the side's earlier hits.
static DieFate fate_of(const RoundReport *report, Side side, const Roll *roll, int *hits) {
    if (roll->verdict != VERDICT_WORKS) {
        return roll->verdict == VERDICT_STOPPED ? FATE_STOPPED : FATE_MISSES;
    }
    if (roll->effect == EFFECT_HEAL) {
        return report->sides[side].healed ? FATE_HEALS : FATE_MISSES;
    }
    const int unhealed = (*hits)++ - report->sides[side_other(side)].healed;
    return unhealed < 0 ? FATE_HEALED : unhealed == 0 ? FATE_KILLS : FATE_WASTED;
}

static void schedule(RoundScript *script) {
    double leaves = FIRST_LEAVES;
    for (DieFate fate = FATE_STOPPED; fate <= FATE_WASTED; fate++) {
        for (int i = 0; i < ROLLS_MAX * SIDE_COUNT; i++) {
            DieScript *die = &script->dice[i % SIDE_COUNT][i / SIDE_COUNT];
            if (die->fate == fate) {
                die->leaves = leaves;
                die->arrives = leaves + FLIGHT_SECONDS;
                script->seconds = die->arrives + AFTER_FLIGHTS;
                // A wound has to be seen before it is mended.
                leaves += BETWEEN_FLIGHTS * (fate == FATE_HEALED ? 1.3 : 1);
            }
        }
    }
}

RoundScript round_script(const Rules *rules, const Position *before, const RoundReport *report) {
    RoundScript script = {.seconds = 0.25};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Situation situation = position_situation(rules, before, side);
        int hits = 0;
        for (int i = 0; i < report->sides[side].roll_count; i++) {
            const Roll *roll = &report->sides[side].rolls[i];
            if (die_working_face(&rules->dice, roll->die, &situation) >= 0) {
                script.dice[side][i].fate = fate_of(report, side, roll, &hits);
                script.thrown[side]++;
            }
        }
    }
    schedule(&script);
    return script;
}

double round_script_arrival(const RoundScript *script, Side side, DieFate fate) {
    for (int i = 0; i < ROLLS_MAX; i++) {
        if (script->dice[side][i].fate == fate) {
            return script->dice[side][i].arrives;
        }
    }
    return INFINITY;
}
