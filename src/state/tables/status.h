// Where one system's combat stands. All of it follows from the forces and the dice.
#pragma once

#include "model/forces.h"

enum { THROWN_DICE_MAX = 4, OUTCOME_DIE_MAX = TABLETOP_DIE, OUTCOME_KINDS_MAX = 8 };

typedef enum { NEXT_ROLL, NEXT_PICK, NEXT_APPLY, NEXT_CHOOSE } NextStep;

typedef struct {
    const char *label;
    Side side; // or SIDE_NONE
} DieSlot;

typedef struct {
    Side side;        // that it befalls, or SIDE_NONE
    const char *mark; // as in the grid; NULL for a chance that the grid does not show
    const char *label;
    bool grave;
    double chance;
} OutcomeKind;

// Every throw of two dice, for the systems in which each side has one.
typedef struct {
    const SideNames *names;
    int cells[OUTCOME_DIE_MAX][OUTCOME_DIE_MAX]; // the kind for A's die less one, then B's
    OutcomeKind kinds[OUTCOME_KINDS_MAX];
    int kind_count;
    bool marks_need_side; // both sides have the same marks
    const char *rules;    // in brief
} Outcomes;

typedef struct {
    const char *obstacle; // why the set-up allows no combat, or NULL
    int lowest, highest;  // of each die
    DieSlot slots[THROWN_DICE_MAX];
    int die_count;
    int thrown_again_from; // the first slot to be entered anew if all are full with no result
    bool marked;           // the dice point to a place in the table
    bool finished;         // they have given a result, which has not been applied
    NextStep next;
    const char *heading; // may be NULL
    const char *text;    // the result, or what is wanted
    Outcomes outcomes;
} CombatStatus;
