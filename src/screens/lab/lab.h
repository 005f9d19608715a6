// What the pages of the Lab share.
#pragma once

#include "screens/pieces/edit_view.h"
#include "screens/pieces/stack_editor.h"
#include "screens/rival_choice.h"
#include "state/deck/card_list.h"
#include "state/lab/balance_report.h"
#include "state/lab/baseline.h"
#include "state/lab/comparison.h"
#include "state/lab/deck_tuner.h"
#include "state/lab/versus_report.h"
#include "widgets/widgets.h"

typedef enum {
    LAB_STACKS,
    LAB_MATCHUPS,
    LAB_RANKING,
    LAB_FINDINGS,
    LAB_VERSUS,
    LAB_PAGE_COUNT
} LabPage;

enum { LAB_GAP = 12 }; // between the parts of a page

#define TEXT_AXIS sized(TEXT_NOTE, 11)

typedef struct {
    Side target; // that a clicked card joins
    GString *search;
    GArray *matches; // of CardId; NULL when the search or the deck has changed
    Side listed;     // whose cards those are
    Scroll scroll;
} Palette;

typedef struct {
    int order; // its place among those on offer
    GArray
        *cards[SIDE_COUNT]; // the rows and the columns; NULL when the order or the deck has changed
    int row, column;
    double first_column;
    Scroll scroll;
} HeatMap;

typedef struct {
    VersusReport report;
    DeckTuner tuner;
    int hand_size, hand_limit; // the first follows the stack limit, which was the second
    Scroll cards[SIDE_COUNT], symbols[SIDE_COUNT], edits;
} VersusPage;

typedef struct {
    App *app;
    Pieces pieces; // of this pass
    Comparison comparison;
    BalanceReport report;
    Baseline baseline;
    VersusPage versus;
    LabPage page;
    Point pointer;
    bool pointer_moved; // in this pass: a pointer at rest must not undo what the keys choose
    StackEditor editors[SIDE_COUNT];
    Palette palette;
    int chosen_round, chosen_survivors;
    HeatMap map;
    Scroll ranking_scroll, findings_scroll;
    Chooser *chooser, *baseline_chooser;
} Lab;

// `tools` is the free part of the row that holds the page tabs.
void stacks_page(Lab *lab, Ui *ui, Rect area, Rect tools);
void matchups_page(Lab *lab, Ui *ui, Rect area, Rect tools);
// Measures the deck if need be, and then shows the ranking or the findings.
void report_pages(Lab *lab, Ui *ui, Rect area, Rect tools);
void versus_page(Lab *lab, Ui *ui, Rect area, Rect tools);
// Call them last in each frame.
void report_dialogs(Lab *lab, Ui *ui);
void baseline_dialogs(Lab *lab, Ui *ui);

// Each cuts a labelled dropdown from the left of `row`. The second brings the baseline up to date.
void rival_field(Lab *lab, Ui *ui, Rect *row);
void baseline_field(Lab *lab, Ui *ui, Rect *row);
// What the Versus page measures and tunes with.
VersusOptions versus_options(const Lab *lab);
void deciders_panel(Lab *lab, Ui *ui, Rect panel, Side side);
void tuner_panel(Lab *lab, Ui *ui, Rect panel);

void palette_panel(Lab *lab, Ui *ui, Rect area);
void forecast_panel(Lab *lab, Ui *ui, Rect area);
void ranking_page(Lab *lab, Ui *ui, Rect area);
void findings_page(Lab *lab, Ui *ui, Rect area);
void cost_chart(BalanceReport *report, Ui *ui, Rect area);

// Turns to the two stacks, with one card in each. CARD_NONE leaves B's stack as it is.
void lab_open_fight(Lab *lab, CardId a, CardId b);
// That side's cards, as numbered in the Lab's decks.
GArray *lab_card_list(const Lab *lab, Side side, CardQuery query);
// "Stack A" or "Stack B".
const char *lab_side_name(Side side);
// With one decimal; lasts until the end of this pass.
const char *lab_tenths(Ui *ui, double value);
// A line across a chart at that share of its height, labelled to the left of it.
void lab_grid_line(Ui *ui, Rect plot, double share, const char *label);
