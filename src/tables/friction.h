// Friction: the skirmishing between units in contact that no combat card activated.
#pragma once

#include "rules/battle.h"

enum { FRICTION_DIE = 6, FRICTION_FLANKS = 2, FRICTION_QUALITY_MAX = 999 };

typedef enum {
    FRICTION_LIGHT_TROOPS,
    FRICTION_NO_LIGHT_TROOPS,
    FRICTION_SKIRMISHERS, // dedicated ones
    FRICTION_SCREEN_COUNT,
} FrictionScreen;

// All zero is a fresh unit with no modifier.
typedef struct {
    int quality; // of the lead battalion
    FrictionScreen screen;
    int flanks_touched; // by the enemy
    bool flanking;      // on the enemy's flank or rear
    bool superior_skirmishers;
    bool advantage;      // helps in this turn
    bool advantage_next; // won in this turn, for the next
    int fatigue, hits;
} FrictionUnit;

typedef struct {
    FrictionUnit units[SIDE_COUNT];
} FrictionCombat;

typedef enum { FRICTION_TAKE_HIT, FRICTION_RETREAT, FRICTION_CHOICE_COUNT } FrictionChoice;

typedef struct {
    int dice[SIDE_COUNT];
    int totals[SIDE_COUNT];
    bool fatigued[SIDE_COUNT];
    Side advantage; // the side that gains it, or SIDE_NONE
    Side hit;       // the side that takes a hit or retreats, or SIDE_NONE
} FrictionResult;

// Each by the side that receives it.
typedef struct {
    double fatigue[SIDE_COUNT], advantage[SIDE_COUNT], hit[SIDE_COUNT];
} FrictionOdds;

int friction_modifier(const FrictionUnit *unit);
// The side that alone has dedicated skirmishers, and so picks one of two dice; or SIDE_NONE.
Side friction_picker(const FrictionCombat *combat);
// A total as the ratio counts it: never less than 1.
int friction_counted(int total);
// A picker's die is the one that it picked.
FrictionResult friction_resolve(const FrictionCombat *combat, int a_die, int b_die);
// `choice` counts only if a side is hit.
void friction_apply(FrictionCombat *combat, const FrictionResult *result, FrictionChoice choice);
// This turn's advantage lapses, and any that was won in it begins.
void friction_end_turn(FrictionCombat *combat);
// A picker takes its higher die.
FrictionOdds friction_odds(const FrictionCombat *combat);
