// The dialogs around a game store: choosing files, replacing a game and saying what went wrong.
#pragma once

#include "screens/app.h"
#include "state/game_store.h"
#include "widgets/chooser.h"
#include "widgets/dialog.h"

typedef enum { ASK_DECK, ASK_GAME, ASK_SAVE } FileQuestion;

typedef struct {
    App *app;
    GameStore store;
    Chooser *chooser;
    FileQuestion asking;
} GameFiles;

GameFiles game_files_new(App *app, SaveKind kind);
void game_files_clear(GameFiles *files);
bool game_files_can_resume(App *app, SaveKind kind);

// Opens a chooser, and later acts on its answer.
void game_files_ask(GameFiles *files, FileQuestion question);
// Makes that file the current deck. One with errors opens on the Cards screen instead.
void game_files_use_deck(GameFiles *files, const char *path);
// The store's proposed game, for the caller to begin, or NULL. If `ask`, the player must first
// accept the question. Call it in each frame.
Save *game_files_take_proposed(GameFiles *files, bool ask, Question question);
// Ctrl+O, Ctrl+S and the dialogs: call it last in each frame. `game` may be NULL.
void game_files_frame(GameFiles *files, const Save *game);
