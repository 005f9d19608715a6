// The choice of puzzle: the course, today's, or an endless run from the current deck.
#include "screens/coach/coach_pages.h"
#include "state/battle/record_keeping.h"
#include "widgets/tile.h"
#include "widgets/widgets.h"

#include <math.h>

enum { COURSE_COLUMNS = 4, PANEL_GAP = 12 };

static void course_tile(CoachPages *pages, Ui *ui, Rect tile, int index, bool is_next) {
    Practice *practice = pages->practice;
    const CoursePuzzle *entry = &COURSE[index];
    const CourseEntry *solved = puzzles_find_course(&practice->solved, entry->key);
    ui_box(ui, tile, RADIUS, theme.background);
    if (ui_tile(ui, tile, (Control){.name = entry->title, .help = entry->idea}, is_next).clicked) {
        practice_begin_course(practice, index);
        coach_show_puzzle(pages);
    }
    Rect area = rect_inset(tile, 10, tile.h < 84 ? 3 : GAP);
    Rect head = rect_cut_top(&area, LINE_HEIGHT, 0);
    ui_text_left(ui, &head, ui_format(ui, "%d", index + 1),
                 inked(TEXT_STRONG, is_next ? theme.accent : theme.muted), GAP);
    if (solved != NULL) {
        ui_text_right(ui, &head, solved->unaided ? "Unaided" : "Solved",
                      inked(TEXT_CAPTION, theme.good), 2);
        ui_glyph(ui, rect_cut_right(&head, 14, 0), GLYPH_CHECK, theme.good);
    }
    ui_text(ui, area, entry->title, (TextStyle){.font = FONT_NAME, .size = 15, .wrap = true});
}

static void course_panel(CoachPages *pages, Ui *ui, Rect panel) {
    Practice *practice = pages->practice;
    Rect area = ui_panel(ui, panel, NULL);
    Rect head = rect_cut_top(&area, BUTTON_HEIGHT, PANEL_GAP);
    const int next = practice_next_in_course(practice, -1);
    const int solved = practice->solved.course_count;
    if (next >= 0 && ui_button_right(ui, &head, solved == 0 ? "Start the course" : "Go on",
                                     (Button){BUTTON_PRIMARY, .key = SDLK_SPACE})) {
        practice_begin_course(practice, next);
        coach_show_puzzle(pages);
    }
    ui_text_left(ui, &head, "The course", TEXT_HEADING, GAP_LARGE);
    ui_text(ui, head, ui_format(ui, "One idea each. %d of %d solved.", solved, COURSE_LENGTH),
            TEXT_MUTED);
    const int rows = COURSE_LENGTH / COURSE_COLUMNS;
    const double height = floor((area.h + GAP) / rows - GAP);
    for (int i = 0; i < COURSE_LENGTH; i++) {
        course_tile(pages, ui, rect_cell(area, i, COURSE_COLUMNS, height, GAP), i, i == next);
    }
}

// Monday to Sunday, with the days of the present run marked.
static void week(Ui *ui, Rect row, const PuzzleRecord *solved, int today) {
    static const char *const days[] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    const int count = G_N_ELEMENTS(days);
    for (int i = 0; i < count; i++) {
        const int day = today - (today - 1) % count + i;
        const bool in_run = puzzles_run_has_day(solved, day);
        const Rect cell = rect_column(row, i, count, GAP_SMALL);
        ui_box(ui, cell, RADIUS, in_run ? colour_faded(theme.good, 0.25) : theme.background);
        if (day == today) {
            ui_outline(ui, cell, RADIUS, 1.5, theme.accent);
        }
        ui_text(ui, cell, days[i], centred(inked(TEXT_CAPTION, in_run ? theme.good : theme.muted)));
    }
}

static void daily_panel(CoachPages *pages, Ui *ui, Rect panel) {
    Practice *practice = pages->practice;
    const int today = records_today();
    const bool solved = puzzles_run_has_day(&practice->solved, today);
    const int streak = puzzles_streak(&practice->solved, today);
    Rect area = ui_panel(ui, panel, "Today’s puzzle");
    if (ui_button(ui, rect_cut_bottom(&area, BUTTON_HEIGHT, GAP),
                  solved ? "See today’s again" : "Solve today’s", (Button){.key = 'd'})) {
        practice_begin_daily(practice, today);
        coach_show_puzzle(pages);
    }
    rect_cut_bottom(&area, GAP_SMALL, 0);
    week(ui, rect_cut_bottom(&area, 28, 0), &practice->solved, today);
    ui_label(ui, &area, day_text(ui, today), sized(TEXT_DISPLAY, 26), GAP_SMALL);
    ui_paragraph(ui, &area,
                 ui_format(ui, "Grade %d, and the same for everybody.", daily_grade(today)),
                 TEXT_MUTED, GAP_SMALL);
    if (streak > 0) {
        ui_label(ui, &area,
                 ui_format(ui, "%s%s in a row.", solved ? "Solved. " : "",
                           count_text(ui, streak, "day")),
                 inked(TEXT_STRONG, theme.good), 0);
    }
}

static void endless_panel(CoachPages *pages, Ui *ui, Rect panel) {
    static const char *const GRADES[PUZZLE_GRADES] = {"1", "2", "3", "4", "5"};
    Practice *practice = pages->practice;
    const Deck *deck = app_deck(pages->app);
    Rect area = ui_panel(ui, panel, "Endless");
    const Rect button = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP);
    Rect choice = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    ui_text(ui, area,
            ui_format(ui,
                      "The grade rises after %d in a row with no help. New puzzles are made "
                      "from your deck, %s.",
                      PRACTICE_RUN_TO_RISE, deck->title),
            (TextStyle){.colour = theme.muted, .wrap = true});
    int grade = practice->grade - 1;
    if (FORM(ui, &choice, FORM_BESIDE(52), {"Grade", SEGMENTS(&grade, GRADES, PUZZLE_GRADES)})) {
        practice->grade = grade + 1;
        practice->run = 0;
    }
    if (ui_button(ui, button, "New puzzle", (Button){.key = 'n'})) {
        practice_begin_endless(practice, deck, app_fresh_seed(pages->app));
        coach_show_puzzle(pages);
    }
}

static void solver_choice(CoachPages *pages, Ui *ui, Rect *head) {
    Player people[SIDE_COUNT];
    const int count = coach_people(pages->app, people);
    const char *names[SIDE_COUNT] = {people[0].name, people[count - 1].name};
    int chosen = count > 1 && g_str_equal(names[1], pages->practice->name);
    if (count == 1) {
        ui_text(ui, rect_cut_right(head, 180, GAP), names[0], flush_right(TEXT_STRONG));
    } else if (ui_dropdown(ui, rect_cut_right(head, 160, GAP), "Solver", names, count, &chosen)) {
        g_autoptr(Problems) problems = problems_new();
        practice_seat(pages->practice, names[chosen], problems);
        ui_toast_problems(ui, problems);
    }
}

void puzzles_page(CoachPages *pages, Ui *ui, Rect area) {
    area = rect_centred(area, fmin(area.w, 1160), fmin(area.h, 600));
    Rect head = rect_cut_top(&area, CONTROL_HEIGHT, PANEL_GAP);
    const Rect column = rect_cut_right(&area, 300, PANEL_GAP);
    course_panel(pages, ui, area);
    daily_panel(pages, ui, rect_row(column, 0, 2, PANEL_GAP));
    endless_panel(pages, ui, rect_row(column, 1, 2, PANEL_GAP));
    if (ui_button_right(ui, &head, "Menu", (Button){BUTTON_QUIET, .key = SDLK_ESCAPE})) {
        pages->page = COACH_CLOSED;
    }
    if (ui_button_right(ui, &head, "Records", (Button){BUTTON_QUIET, .key = 'y'})) {
        coach_open_records(pages);
    }
    solver_choice(pages, ui, &head);
    ui_text_left(ui, &head, "Puzzles", TEXT_TITLE, GAP_LARGE);
    ui_text(ui, head, "You can see their stack. Find the one best answer to it.", TEXT_MUTED);
}
