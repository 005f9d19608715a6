// The inside of the duel view: its pages and the parts that they share.
#pragma once

#include "screens/duel/duel_view.h"
#include "screens/pieces/odds_bar.h"
#include "widgets/widgets.h"
#include "words/narrate.h"

enum { TABLE_GAP = 12, FOOT_HEIGHT = 28, ODDS_PANEL_HEIGHT = ODDS_BAR_HEIGHT + 2 * TABLE_GAP };

// What one pass over a page works with.
typedef struct {
    Ui *ui;
    DuelView *view;
    const DuelFrame *frame;
    DuelSession *session;
    const Duel *duel; // this and the next two are the session's
    DuelRecord *record;
    Playback *playback;
    Pieces pieces;
    Narrator narrator;
    Side left; // whose cards lie on the left
    Colour colours[SIDE_COUNT];
    int exit; // what duel_view_frame returns
} DuelPage;

void draft_page(DuelPage *page, Rect area);
// Cuts the button that takes back a draft pick from the right of the row. True if it is pressed.
bool take_back_button(const DuelPage *page, Rect *row);
void commit_page(DuelPage *page, Rect area);
void handover_page(DuelPage *page, Rect area);
void fight_page(DuelPage *page, Rect area);
void result_page(DuelPage *page, Rect area);
// These three need the coach's review. The last cuts its panel from the top of the column.
void review_open(const DuelPage *page);
void review_page(DuelPage *page, Rect area);
void review_totals(const DuelPage *page, Rect *column);
void log_dialog(const DuelPage *page);

// A click on a round shows it.
void odds_chart(const DuelPage *page, Rect area);

// Fills `sides` with a column for each, and returns the space between them.
Rect table_layout(const DuelPage *page, Rect area, Rect sides[SIDE_COUNT]);
// Cuts the player's name, with a note at the right, from the top of the column.
void side_heading(const DuelPage *page, Rect *column, Side side, const char *note);
// A side's open hand, with outlines up to `room`. A click enlarges a card.
void side_hand(const DuelPage *page, Rect area, Side side, int room);
// Draws a low panel, and returns the area inside.
Rect odds_panel(Ui *ui, Rect panel);
void odds_bar(const DuelPage *page, Rect rect, const Odds *odds, const char *caption);
// Cuts the owner's way out from the right of the row.
void leave_button(DuelPage *page, Rect *row);
