// The players of the next game.
#pragma once

#include "model/player.h"

extern const char *const DEFAULT_PLAYER_NAMES[SIDE_COUNT];

// The players as `typed`, with a blank name replaced and two equal ones told apart.
void players_chosen(const Player typed[SIDE_COUNT], Player players[SIDE_COUNT]);
