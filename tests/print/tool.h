#pragma once

#include <stdbool.h>

// Runs a program from the search path, and says whether it succeeded. What it printed is the
// caller's, and is NULL if it could not be started.
bool tool_run(const char *const *argv, char **out, char **err);
