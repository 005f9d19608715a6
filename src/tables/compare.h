// The four systems on one scale: how bloody and how decisive a single combat is in each.
#pragma once

#include "tables/crt_table.h"

typedef enum {
    COMBAT_CRT,
    COMBAT_FRONTIER,
    COMBAT_TABLETOP,
    COMBAT_FRICTION,
    COMBAT_SYSTEM_COUNT,
} CombatSystem;

// The chances for each side; A attacks.
typedef struct {
    // It cannot avoid a lasting loss (a casualty, its destruction, a point), or in Friction is hit.
    double bloodied[SIDE_COUNT];
    // It alone retreats, is destroyed, must choose or lose a point, or concedes advantage or a hit.
    double beaten[SIDE_COUNT];
} CombatProfile;

// A strength, 1 or more, is combat power at quality C, Battle Power, points or battalion quality.
CombatProfile combat_profile(CombatSystem system, const CrtTable *table, int a_strength,
                             int b_strength);
