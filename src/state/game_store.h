// Where battles and campaigns come from and go to: the autosave, saved files, and the game that is
// about to replace the one in hand.
#pragma once

#include "state/autosave.h"

typedef struct {
    SaveKind kind;
    Autosave *autosave;
    bool autosave_failing;
    Save *proposed; // replaces the game in hand once the player agrees; may be NULL
    // Whoever shows one of these frees and clears it.
    char *warning; // play goes on
    char *error;   // something that was asked for did not happen
} GameStore;

GameStore game_store_new(SaveKind kind);
void game_store_clear(GameStore *store);

// The game that was left unfinished, or else the last battle, or NULL.
Save *game_store_resume(GameStore *store);
// Call after every move. A failure is told once, and not again until a write has worked.
void game_store_autosave(GameStore *store, const Save *game);

// Takes the game, in place of any proposed before.
void game_store_propose(GameStore *store, Save *game);
// Proposes the file's game, if it is of the store's kind.
void game_store_open(GameStore *store, const char *path);
bool game_store_save(GameStore *store, const Save *game, const char *path);
// Makes them the `error`, if any is one, and otherwise the `warning`.
void game_store_report(GameStore *store, const Problems *problems);
