// What the pages of the Lab share.
#pragma once

#include "analysis/odds.h"
#include "base/job.h"
#include "model/deck_balance.h"
#include "screens/pieces/stack_editor.h"
#include "widgets/widgets.h"

typedef enum { LAB_STACKS, LAB_MATCHUPS, LAB_RANKING, LAB_FINDINGS, LAB_PAGE_COUNT } LabPage;

typedef struct {
    Stack stacks[SIDE_COUNT];
    int limit;
} Pairing;

enum { FORECAST_ROUNDS = 40, UNDO_DEPTH = 64 };

typedef struct {
    Pairing pairing;
    Odds odds;
    RoundOdds rounds[FORECAST_ROUNDS];
    Side ambusher;
} Forecast;

// The two stacks being built, and what is known of them.
typedef struct {
    StackEditor editors[SIDE_COUNT];
    Pairing history[UNDO_DEPTH]; // the last is as things stand
    int history_count;
    Forecast forecast;
    bool has_forecast;
    Pairing asked; // the forecast last asked for
    Job *forecast_job;
    Job *order_job;
    Side ordering;
    int target; // the side that a clicked card joins
    GString *search;
    GArray *matches; // of CardId; NULL when the search or the deck has changed
    Scroll palette;
    int chosen_round, chosen_survivors;
} Bench;

typedef struct {
    int order;     // which of the page's orders
    CardId *cards; // in that order; NULL when it must be found again
    int row, column;
    double first_column;
    Scroll scroll;
} HeatMap;

// The balance report, which is measured when a page first needs it.
typedef struct {
    Job *job;
    Balance *balance; // NULL until measured
    int limit;        // that it is measured at
    bool stopped;     // by the user, who then starts it again
    RankBy rank_by;
    CardId *ranking; // NULL when it must be found again
    CardId chosen;
    Scroll ranking_scroll, findings_scroll;
    Chooser *chooser;
} Study;

typedef struct {
    App *app;
    const Deck *deck;
    int limit;
    int page; // a LabPage
    Point pointer;
    bool pointer_moved; // in this pass: a pointer at rest must not undo what the keys choose
    Bench bench;
    HeatMap map;
    Study study;
} Lab;

// `tools` is the free part of the row that holds the page tabs.
void stacks_page(Lab *lab, const Pieces *pieces, Rect area, Rect tools);
void matchups_page(Lab *lab, const Pieces *pieces, Rect area, Rect tools);
// These two need the report.
void ranking_page(Lab *lab, const Pieces *pieces, Rect area);
void findings_page(Lab *lab, const Pieces *pieces, Rect area);

// Puts the stacks on the bench and turns to it. An empty one leaves that side as it is.
void bench_open(Lab *lab, Stack a, Stack b);
void bench_deal(Lab *lab);
// Records a change for undo, and takes up the results of background work. Call it in each frame.
void bench_update(Lab *lab, Ui *ui);
void bench_undo(Lab *lab);
bool bench_is_ready(const Lab *lab);
void bench_find_order(Lab *lab, Side side);
// The forecast for the stacks as they are shown; NULL if they cannot fight or it is not yet ready.
const Forecast *bench_forecast(Lab *lab);

void palette_panel(Lab *lab, const Pieces *pieces, Rect area);
void forecast_panel(Lab *lab, Ui *ui, Rect area);

void study_forget(Study *study);
// Starts measuring if need be. Until the report is ready, fills `area` with its progress and
// returns NULL.
const Balance *study_await(Lab *lab, Ui *ui, Rect area);
void study_tools(Lab *lab, Ui *ui, Rect tools);
// Call it last in each frame.
void study_dialogs(Lab *lab, Ui *ui);
// The upper end of the longest error bar.
double study_top_strength(const Balance *balance);
void cost_chart(Lab *lab, Ui *ui, Rect area);

// "Stack A" or "Stack B".
const char *lab_side_name(Side side);
// With one decimal; lasts until the end of this pass.
const char *lab_tenths(Ui *ui, double value);
// A few words in the middle of an area that has nothing else to show.
void lab_placeholder(Ui *ui, Rect area, const char *words);
