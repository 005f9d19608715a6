// The battle table: draft, secret stacks, handover, the fight and its result. The Battle and
// Campaign screens each own the game and lend this view a duel to show.
#pragma once

#include "model/player.h"
#include "rules/duel.h"
#include "screens/app.h"

typedef struct DuelView DuelView;

typedef struct {
    const Deck *deck;
    Player players[SIDE_COUNT];
    DuelSetup setup;
    const DuelMove *moves; // those made so far, all legal; may be NULL
    int move_count;
    // The owner commits for computer seats, through duel_view_play. Otherwise the view does.
    bool owner_plays_computer;
    // Starts at the first round of a battle already fought, rather than at the latest.
    bool replay;
    // Shows side A in the second player's colour, and side B in the first's.
    bool swap_colours;
} DuelViewOptions;

// Copies the options.
DuelView *duel_view_new(App *app, const DuelViewOptions *options);
void duel_view_free(DuelView *view);

enum { DUEL_EXIT_NONE = -1, DUEL_EXITS_MAX = 4, DUEL_EXIT_LEAVE = DUEL_EXITS_MAX };

typedef struct {
    const char *label;
    Key key;
} DuelExit;

// What the owner adds to the view.
typedef struct {
    // Buttons on the result screen, ending at the first NULL label. The first is the main one.
    DuelExit exits[DUEL_EXITS_MAX];
    DuelExit leave;      // a quiet button on every page, unless its label is NULL
    const char *context; // what is at stake, shown while stacks are built; may be NULL
    const char *note;    // a line under the result, such as the running score; may be NULL
} DuelFrame;

// Returns the index of the exit that was chosen, DUEL_EXIT_LEAVE or DUEL_EXIT_NONE.
int duel_view_frame(DuelView *view, Rect area, const DuelFrame *frame);

// After each frame, call it until it returns false: each move made in the view, once, in order.
bool duel_view_take_move(DuelView *view, DuelMove *move);
// Makes a move as if a player had; it comes back through duel_view_take_move. False if illegal.
bool duel_view_play(DuelView *view, const DuelMove *move);
// The duel after every move so far, which may be ahead of the animation.
const Duel *duel_view_duel(const DuelView *view);
// True once the result has been on the screen, so that a score can change without spoiling it.
bool duel_view_result_seen(const DuelView *view);
