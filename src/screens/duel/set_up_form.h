// The choices that come before any game: who plays, with which deck, or whether to go back to the
// game in hand.
#pragma once

#include "screens/duel/game_files.h"
#include "state/players.h"
#include "widgets/form.h"

enum { GAME_IN_HAND_HEIGHT = 100 };

// For the page where stacks are built.
#define REGROUP_EXPLAINED                                                                          \
    "Regroup is on: once, when your card dies, you pick the next. The solver builds stacks "       \
    "without it."
#define REGROUP_NOTICE "Regroup is on; the solver chooses stacks as if it were off."

// The switch for the house rule, which edits the settings.
FormItem regroup_switch(App *app);

// A panel that sums up the game in hand and offers to save it. True to go back to the game.
// Given `reset_score`, it offers that too.
bool ui_game_in_hand(GameFiles *files, Rect panel, const char *summary, const char *back_label,
                     bool unfinished, bool *reset_score);

// Cuts the players' names and seats, under `heading`, and the choice of decks from the top of
// `area`. They edit the settings and the current decks.
void ui_players_and_deck(GameFiles *files, Rect *area, const char *heading);
