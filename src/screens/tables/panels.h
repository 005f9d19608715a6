// The panels of the Tables screen other than the combat results table's, and what each keeps
// between passes. All start at zero.
#pragma once

#include "screens/tables/form.h"

typedef struct {
    Scroll setup;
    PowerDraft powers[SIDE_COUNT];
} FrontierPanel;

enum { COMPARE_BASE_MAX = 6, COMPARE_RATIO = 5 };
enum { COMPARE_POINTS_MAX = (COMPARE_RATIO - 1) * COMPARE_BASE_MAX + 1 };

typedef struct {
    int base;   // the defender's strength
    int chosen; // the attacker's, whose figures are shown
    CombatProfile profiles[COMBAT_SYSTEM_COUNT][COMPARE_POINTS_MAX];
    unsigned revision; // of the desk, when the profiles were worked out
} ComparePanel;

void frontier_panel(FrontierPanel *panel, Desk *desk, Ui *ui, Rect area);
void tabletop_panel(Scroll *setup, Desk *desk, Ui *ui, Rect area);
void friction_panel(Scroll *setup, Desk *desk, Ui *ui, Rect area);
void compare_panel(ComparePanel *panel, const Desk *desk, Ui *ui, Rect area);
