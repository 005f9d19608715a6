// What the table systems' choices are called: a key for files and commands, and a label to read.
#pragma once

#include "tables/decimal.h"

// Both lists are NULL-ended and in the order of the enum.
typedef struct {
    const char *const *keys;
    const char *const *labels;
    int count;
} Terms;

extern const Terms COMBAT_SYSTEMS;
extern const Terms CRT_SIDES, CRT_QUALITIES, CRT_TYPES, CRT_NATIONS, CRT_GRADES, CRT_DUTIES;
extern const Terms CRT_CONDITIONS, CRT_TERRAINS, CRT_WORKS;
extern const Terms FRONTIER_TYPES, FRONTIER_VARIANTS, FRONTIER_OUTCOMES;
extern const Terms TABLETOP_MODES, TABLETOP_CHOICES, TABLETOP_OUTCOMES;
extern const Terms FRICTION_SCREENS, FRICTION_CHOICES;

// Why some text is no power, with no capital and no full stop. NULL for DECIMAL_OK.
const char *power_problem(DecimalStatus status);
