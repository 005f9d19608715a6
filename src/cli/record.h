// Prints a saved game from its first move to its last, for `battle` and `replay` alike.
#pragma once

#include "files/games/save.h"

void record_print(const Save *save, bool json);
