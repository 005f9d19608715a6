// How much of a hint a player has taken.
#pragma once

typedef enum { HINT_NONE, HINT_NUDGE, HINT_MAINLINE, HINT_STACK } HintStep;

// As files spell them, ending in NULL.
extern const char *const HINT_STEP_KEYS[];
