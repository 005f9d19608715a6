// The inside of the duel view: its state, its pages and the parts that they share.
#pragma once

#include "screens/duel/advice.h"
#include "screens/duel/duel_view.h"
#include "screens/duel/hand_view.h"
#include "screens/duel/playback.h"
#include "screens/pieces/odds_bar.h"
#include "screens/pieces/stack_editor.h"
#include "widgets/widgets.h"
#include "words/narrate.h"

// All that one player does in secret. It is wiped at each commit.
typedef struct {
    StackEditor editor;
    UsedCards used;
    bool at_table;   // has passed the handover
    int hints_given; // each press shows the next stack of the best mix
    Stack rated;     // the stack that `outcomes` are for
    double outcomes[OUTCOME_COUNT];
} Secret;

struct DuelView {
    App *app;
    Player players[SIDE_COUNT];
    DuelSetup setup;
    bool owner_plays_computer;
    bool swap_colours;
    DuelRecord record;
    guint moves_taken;

    Job *computer_job;
    Job *advice_job;
    Advice advice;
    bool has_advice;

    UsedCards drafted;
    double last_move_time;
    Secret secret;
    Playback playback;
    double last_frame_time;
    bool result_seen;
    bool log_open;
    Scroll log_scroll;
};

static inline bool is_computer(const DuelView *view, Side side) {
    return view->players[side].kind != PLAYER_HUMAN;
}

// One pass over one page.
typedef struct {
    DuelView *view;
    const DuelFrame *frame;
    Ui *ui;
    Pieces pieces;
    Narrator narrator;
    Colour colours[SIDE_COUNT];
    int exit; // what duel_view_frame returns
} Page;

void draft_page(Page *page, Rect area);
void commit_page(Page *page, Rect area);
void handover_page(Page *page, Rect area);
void fight_page(Page *page, Rect area);
void result_page(Page *page, Rect area);
void log_dialog(Page *page);

// The parts of the fight.
void fight_stack(Page *page, Rect area, Side side);
void fight_dice(Page *page, Rect area);
// How far the verdict on a side's `index`th die has appeared, from 0 to 1.
double fight_verdict_shown(const Playback *playback, int index);
// Returns the round that was clicked, from 1, or 0.
int odds_chart(Page *page, Rect area);

// A column for each side and the space between them.
typedef struct {
    Rect sides[SIDE_COUNT];
    Rect centre;
} TableLayout;

TableLayout table_layout(Rect area);
// Cuts the player's name, with a note at the right, from the top of the column.
void side_heading(const Page *page, Rect *column, Side side, const char *note);
// Cuts the owner's way out from the right of the row, if there is one.
void leave_button(Page *page, Rect *row);
// Leaves room for the most cards that either stack can come to hold, so sizes never jump.
StackLayout fight_stack_layout(const Page *page, Rect area);
