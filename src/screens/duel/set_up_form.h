// The choices that come before any game: who plays, with which deck, or whether to go back to the
// game in hand.
#pragma once

#include "screens/duel/game_files.h"
#include "state/players.h"

enum { GAME_IN_HAND_HEIGHT = 100 };

// A panel that sums up the game in hand and offers to save it. True to go back to the game.
bool ui_game_in_hand(GameFiles *files, Rect panel, const char *summary, const char *back_label,
                     bool unfinished);

// Cuts a row for each side's name and seat from the top of `area`. They edit the settings.
void ui_player_rows(App *app, Rect *area);

// A list of the shipped and recent decks that changes the current one. Its last entry opens
// `*chooser`: pass what ui_chooser then returns to deck_choose.
void ui_deck_choice(App *app, Rect rect, Chooser **chooser);
// Makes that file the current deck. One with errors opens on the Cards screen instead.
void deck_choose(App *app, const char *path);
