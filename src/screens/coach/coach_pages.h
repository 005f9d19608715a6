// The Battle screen's pages for puzzles and for the players' records.
#pragma once

#include "screens/pieces/problem_toast.h"
#include "screens/pieces/stack_editor.h"
#include "state/puzzles/practice.h"
#include "widgets/scroll.h"

typedef enum { COACH_CLOSED, COACH_PUZZLES, COACH_PUZZLE, COACH_RECORDS } CoachPage;

// Starts at zero, but for `app`.
typedef struct {
    App *app;
    CoachPage page;

    Practice *practice; // NULL until the puzzles are first opened
    StackEditor editor;

    CoachPage before_records;
    Records *records; // as they were when the page was opened
    char *records_error;
    int player;
    Scroll players_scroll;
} CoachPages;

void coach_pages_clear(CoachPages *pages);
// For any page but COACH_CLOSED.
void coach_pages_frame(CoachPages *pages, Ui *ui, Rect area);
void coach_open_puzzles(CoachPages *pages);
void coach_open_records(CoachPages *pages);

// The rest is for the pages themselves.
void puzzles_page(CoachPages *pages, Ui *ui, Rect area);
void puzzle_page(CoachPages *pages, Ui *ui, Rect area);
void records_page(CoachPages *pages, Ui *ui, Rect area);
// Shows the puzzle that the practice has just begun.
void coach_show_puzzle(CoachPages *pages);
// The people at the two seats, or the first seat's name if there are none. Returns their count.
int coach_people(App *app, Player people[SIDE_COUNT]);
// "29 December"; lasts until the end of this pass.
const char *day_text(Ui *ui, int day);
// The dice of two known stacks, once `fallen` cards of each have gone.
void ui_puzzle_dice(const Pieces *pieces, Rect area, const Stack stacks[SIDE_COUNT],
                    const int fallen[SIDE_COUNT]);
