#include "model/hint_step.h"

#include <stddef.h>

const char *const HINT_STEP_KEYS[] = {"none", "nudge", "mainline", "stack", NULL};
