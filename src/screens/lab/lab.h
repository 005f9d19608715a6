// What the pages of the Lab share.
#pragma once

#include "screens/pieces/stack_editor.h"
#include "state/deck/card_list.h"
#include "state/lab/balance_report.h"
#include "state/lab/comparison.h"
#include "widgets/widgets.h"

typedef enum { LAB_STACKS, LAB_MATCHUPS, LAB_RANKING, LAB_FINDINGS, LAB_PAGE_COUNT } LabPage;

enum { LAB_GAP = 12 }; // between the parts of a page

#define TEXT_AXIS sized(TEXT_NOTE, 11)

typedef struct {
    Side target; // that a clicked card joins
    GString *search;
    GArray *matches; // of CardId; NULL when the search or the deck has changed
    Scroll scroll;
} Palette;

typedef struct {
    int order;     // its place among those on offer
    GArray *cards; // of CardId; NULL when the order or the deck has changed
    int row, column;
    double first_column;
    Scroll scroll;
} HeatMap;

typedef struct {
    App *app;
    Pieces pieces; // of this pass
    Comparison comparison;
    BalanceReport report;
    LabPage page;
    Point pointer;
    bool pointer_moved; // in this pass: a pointer at rest must not undo what the keys choose
    StackEditor editors[SIDE_COUNT];
    Palette palette;
    int chosen_round, chosen_survivors;
    HeatMap map;
    Scroll ranking_scroll, findings_scroll;
    Chooser *chooser;
} Lab;

// `tools` is the free part of the row that holds the page tabs.
void stacks_page(Lab *lab, Ui *ui, Rect area, Rect tools);
void matchups_page(Lab *lab, Ui *ui, Rect area, Rect tools);
// Measures the deck if need be, and then shows the ranking or the findings.
void report_pages(Lab *lab, Ui *ui, Rect area, Rect tools);
// Call it last in each frame.
void report_dialogs(Lab *lab, Ui *ui);

void palette_panel(Lab *lab, Ui *ui, Rect area);
void forecast_panel(Lab *lab, Ui *ui, Rect area);
void ranking_page(Lab *lab, Ui *ui, Rect area);
void findings_page(Lab *lab, Ui *ui, Rect area);
void cost_chart(BalanceReport *report, Ui *ui, Rect area);

// Turns to the two stacks, with one card in each. CARD_NONE leaves B's stack as it is.
void lab_open_fight(Lab *lab, CardId a, CardId b);
// "Stack A" or "Stack B".
const char *lab_side_name(Side side);
// With one decimal; lasts until the end of this pass.
const char *lab_tenths(Ui *ui, double value);
// A line across a chart at that share of its height, labelled to the left of it.
void lab_grid_line(Ui *ui, Rect plot, double share, const char *label);
