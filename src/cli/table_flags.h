// What the commands of the four table systems share. Each reader leaves its result alone if the
// flag is absent, and reports misuse if it is wrong.
#pragma once

#include "cli/command.h"
#include "model/forces.h"

// The sides as commands name them.
extern const SideNames COMMAND_SIDES;

// "a", "b" or "both"; the flag may be repeated.
bool flag_sides(Call *call, const char *flag, bool sides[SIDE_COUNT]);
// Two whole numbers split by a comma.
bool flag_pair(Call *call, const char *flag, int min, int max, int pair[SIDE_COUNT]);
// Whether to fight as well as give the odds: with --roll, --seed or --dice.
bool call_fights(const Call *call);

void json_add_pair(cJSON *object, const char *key, const int pair[SIDE_COUNT]);
// "a", "b" or null.
void json_add_side(cJSON *object, const char *key, Side side);
// As a number with all its digits.
void json_add_decimal(cJSON *object, const char *key, Decimal value);
// Prints the seed that repeats a roll.
void report_seed(const Call *call);
