// A game screen's dealings with files: the autosave, the choosers, and saying what went wrong.
#pragma once

#include "screens/app.h"
#include "state/autosave.h"
#include "widgets/chooser.h"

typedef struct {
    App *app;
    SaveKind kind;
    Autosave *autosave;
    bool autosave_failing;
    Chooser *deck_chooser; // for ui_deck_choice
    Chooser *open_chooser;
    Chooser *save_chooser;
    char *error; // shown in a dialog
} GameFiles;

GameFiles game_files_new(App *app, SaveKind kind);
void game_files_clear(GameFiles *files);

// The game that was left unfinished, or NULL.
Save *game_files_resume(GameFiles *files);
bool game_files_can_resume(App *app, SaveKind kind);
// Call after every move. A failure is told once, and not again until a write has worked.
void game_files_autosave(GameFiles *files, const Save *game);

// NULL, with the reason shown, unless the file holds a game of this screen's kind.
Save *game_files_read(GameFiles *files, const char *path);
// Shows them in a dialog if any is an error.
void game_files_report(GameFiles *files, const Problems *problems);

void game_files_choose_to_open(GameFiles *files);
void game_files_choose_to_save(GameFiles *files);
// Ctrl+O, Ctrl+S and the dialogs: call it last in each frame. `game` may be NULL.
void game_files_frame(GameFiles *files, const Save *game);
