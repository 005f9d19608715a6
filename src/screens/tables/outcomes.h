// Every throw of two dice as a grid, beside a chart of the exact odds that is also its key.
#pragma once

#include "screens/tables/form.h"

enum { OUTCOME_DIE_MAX = 12, OUTCOME_KINDS_MAX = 8 };

typedef struct {
    const char *mark; // as in the grid; NULL for a chance that the grid does not show
    Side side;        // whose name goes before the label, and whose colour it has; or SIDE_NONE
    const char *label;
    bool grave; // drawn solid
    double chance;
} OutcomeKind;

typedef struct {
    const SideNames *names;
    int die;                                     // how many sides each has
    int cells[OUTCOME_DIE_MAX][OUTCOME_DIE_MAX]; // the kind for A's die less one, then B's
    OutcomeKind kinds[OUTCOME_KINDS_MAX];
    int kind_count;
    const int *lit;    // the two dice on the table, or NULL
    bool stale;        // the set-up allows no combat, so it is faded and cannot be clicked
    const char *rules; // in brief
} Outcomes;

// True if the user picks a cell, whose dice are then in `dice`.
bool outcomes_show(Ui *ui, Rect rect, const Outcomes *outcomes, int dice[SIDE_COUNT]);
// The side's initial, or a number if both sides share it, and then `sign`.
const char *outcome_mark(Ui *ui, const SideNames *names, Side side, const char *sign);
