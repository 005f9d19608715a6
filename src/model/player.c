#include "model/player.h"

#include <assert.h>
#include <glib.h>

const char *const PLAYER_KIND_KEYS[PLAYER_KIND_COUNT + 1] = {"human", "recruit", "captain",
                                                             "general", NULL};

Player player_named(const char *name, PlayerKind kind) {
    Player player = {.kind = kind};
    g_strlcpy(player.name, name, sizeof player.name);
    const char *end = NULL;
    g_utf8_validate(player.name, -1, &end);
    player.name[end - player.name] = '\0';
    return player;
}

bool player_equal(const Player *a, const Player *b) {
    return a->kind == b->kind && g_str_equal(a->name, b->name);
}

Level player_level(PlayerKind kind) {
    assert(kind != PLAYER_HUMAN);
    return (Level)(kind - PLAYER_EASY);
}

const char *player_kind_name(PlayerKind kind) {
    static const char *const names[PLAYER_KIND_COUNT] = {"Human", "Computer: Recruit",
                                                         "Computer: Captain", "Computer: General"};
    return names[kind];
}
