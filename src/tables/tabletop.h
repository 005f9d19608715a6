// The amended results for Table Top Battles: a d12 plus points. Side A attacks side B.
#pragma once

#include "rules/battle.h"
#include "rules/rng.h"

enum { TABLETOP_DIE = 12, TABLETOP_POINTS_MAX = 999 };

// Both use the same ladder of results.
typedef enum { TABLETOP_FIRING, TABLETOP_HAND_TO_HAND, TABLETOP_MODE_COUNT } TabletopMode;

typedef enum {
    TABLETOP_TIED = -1, // the scores are equal, and the tie throw has yet to part them
    TABLETOP_NO_EFFECT,
    TABLETOP_A_CHOOSES,
    TABLETOP_B_CHOOSES,
    TABLETOP_B_LOSES_POINT,
    TABLETOP_OUTCOME_COUNT,
} TabletopOutcome;

typedef enum { TABLETOP_HOLD, TABLETOP_FALL_BACK, TABLETOP_CHOICE_COUNT } TabletopChoice;

typedef struct {
    int points; // a stand with none is removed
    int modifier;
} TabletopStand;

typedef struct {
    TabletopStand stands[SIDE_COUNT];
    TabletopMode mode;
} TabletopCombat;

typedef struct {
    int dice[SIDE_COUNT];
    int tie_dice[SIDE_COUNT]; // the latest tie throw; 0 before there is one
} TabletopThrow;

typedef struct {
    TabletopThrow thrown;
    int scores[SIDE_COUNT];
    TabletopOutcome outcome;
    Side chooser; // SIDE_NONE if the outcome offers no choice
} TabletopResult;

typedef struct {
    double chances[TABLETOP_OUTCOME_COUNT];
} TabletopOdds;

// The side that it befalls, or SIDE_NONE.
Side tabletop_outcome_side(TabletopOutcome outcome);
TabletopResult tabletop_resolve(const TabletopCombat *combat, TabletopThrow thrown);
// Throws the dice that `thrown` leaves at 0, and the tie throw as often as it takes.
TabletopResult tabletop_roll(const TabletopCombat *combat, TabletopThrow thrown, Rng *rng);
// The stand that loses a point, or SIDE_NONE. `choice` counts only if there is a chooser.
Side tabletop_point_loser(const TabletopResult *result, TabletopChoice choice);
void tabletop_apply(TabletopCombat *combat, const TabletopResult *result, TabletopChoice choice);
TabletopOdds tabletop_odds(const TabletopCombat *combat);
