// Prints a saved game from its first move to its last, for `battle` and `replay` alike.
#pragma once

#include "model/save.h"

void game_report_print(const Save *save, bool json);
