// What becomes of each die of a round on the screen, and when. The rules count hits all at once;
// this takes them one after another, so that each cause can be seen.
#pragma once

#include "rules/battle.h"

// Those from FATE_STOPPED on fly to their target, in this order.
typedef enum {
    FATE_IDLE, // no face could work, so it is not thrown
    FATE_MISSES,
    FATE_STOPPED,
    FATE_HEALED, // a hit that the enemy's heal cancels
    FATE_HEALS,
    FATE_KILLS,
    FATE_WASTED, // a hit on a card that is already killed
} DieFate;

// Times are in seconds, from when the dice have taken their places.
typedef struct {
    DieFate fate;
    double leaves, arrives;
} DieScript;

typedef struct {
    DieScript dice[SIDE_COUNT][ROLLS_MAX]; // in the order of the report's rolls
    int thrown[SIDE_COUNT];                // how many are not idle
    double seconds;
} RoundScript;

RoundScript round_script(const Rules *rules, const Position *before, const RoundReport *report);
// When a die of that side meets that fate; INFINITY if none does.
double round_script_arrival(const RoundScript *script, Side side, DieFate fate);

// The first face that would work, or -1.
int die_working_face(const Dice *dice, Die die, const Situation *situation);
