// Who sits at a game, and how their games have gone.
#pragma once

#include "analysis/opponent.h"
#include "rules/battle.h"

typedef enum {
    PLAYER_HUMAN,
    PLAYER_EASY,
    PLAYER_NORMAL,
    PLAYER_HARD,
    PLAYER_KIND_COUNT
} PlayerKind;

enum { PLAYER_NAME_SIZE = 128 };

typedef struct {
    char name[PLAYER_NAME_SIZE]; // UTF-8
    PlayerKind kind;
} Player;

typedef struct {
    int wins[SIDE_COUNT];
    int draws;
} Score;

// The words that files use, NULL-ended: "human", "recruit", "captain", "general".
extern const char *const PLAYER_KIND_KEYS[PLAYER_KIND_COUNT + 1];

// Cuts a long name between characters.
Player player_named(const char *name, PlayerKind kind);
bool player_equal(const Player *a, const Player *b);
// For any kind but PLAYER_HUMAN.
Level player_level(PlayerKind kind);
// "Human", "Computer: Recruit".
const char *player_kind_name(PlayerKind kind);
