#include "state/players.h"

#include <glib.h>

const char *const DEFAULT_PLAYER_NAMES[SIDE_COUNT] = {"West", "East"};

void players_chosen(const Player typed[SIDE_COUNT], Player players[SIDE_COUNT]) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        players[side] = typed[side];
        if (g_strstrip(players[side].name)[0] == '\0') {
            players[side] = player_named(DEFAULT_PLAYER_NAMES[side], players[side].kind);
        }
    }
    if (strcmp(players[SIDE_A].name, players[SIDE_B].name) == 0) {
        g_autofree char *second = g_strconcat(players[SIDE_B].name, " 2", NULL);
        players[SIDE_B] = player_named(second, players[SIDE_B].kind);
    }
}
