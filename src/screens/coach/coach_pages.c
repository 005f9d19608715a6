#include "screens/coach/coach_pages.h"

#include "formats/deck/deck_file.h"
#include "formats/game/records_file.h"
#include "state/players.h"
#include "widgets/controls.h"

void coach_pages_clear(CoachPages *pages) {
    practice_free(pages->practice);
    g_clear_pointer(&pages->records, g_array_unref);
    g_free(pages->records_error);
}

void coach_pages_frame(CoachPages *pages, Ui *ui, Rect area) {
    const CoachPage page = pages->page;
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    (page == COACH_PUZZLES  ? puzzles_page
     : page == COACH_PUZZLE ? puzzle_page
                            : records_page)(pages, ui, area);
    if (pages->page != page) {
        ui_focus_clear(ui);
    }
}

int coach_people(App *app, Player people[SIDE_COUNT]) {
    Player players[SIDE_COUNT];
    players_chosen(app_settings(app)->players, players);
    int count = 0;
    people[0] = players[SIDE_A];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (players[side].kind == PLAYER_HUMAN) {
            people[count++] = players[side];
        }
    }
    return MAX(count, 1);
}

void coach_open_puzzles(CoachPages *pages) {
    g_autoptr(Problems) problems = problems_new();
    if (pages->practice == NULL) {
        g_autofree char *path = deck_default_path();
        g_autoptr(DeckRef) deck = deck_load(path, problems);
        pages->practice = deck != NULL ? practice_new(deck, app_changes(pages->app)) : NULL;
    }
    if (pages->practice != NULL) {
        Player people[SIDE_COUNT];
        const int last = coach_people(pages->app, people) - 1;
        const bool stays = g_str_equal(people[last].name, pages->practice->name);
        practice_seat(pages->practice, people[stays ? last : 0].name, problems);
        pages->page = COACH_PUZZLES;
    }
    ui_toast_problems(app_ui(pages->app), problems);
}

void coach_open_records(CoachPages *pages) {
    g_autoptr(Problems) problems = problems_new();
    g_clear_pointer(&pages->records, g_array_unref);
    g_clear_pointer(&pages->records_error, g_free);
    pages->records = records_load(problems);
    pages->before_records = pages->page;
    pages->page = COACH_RECORDS;
    if (pages->records == NULL) {
        pages->records_error = problem_to_text(problems_get(problems, 0));
        return;
    }
    Player people[SIDE_COUNT];
    coach_people(pages->app, people);
    const PlayerRecord *record =
        records_find(pages->records, pages->before_records == COACH_PUZZLES ? pages->practice->name
                                                                            : people[0].name);
    pages->player =
        record != NULL ? (int)(record - &g_array_index(pages->records, PlayerRecord, 0)) : 0;
}

void coach_show_puzzle(CoachPages *pages) {
    pages->page = COACH_PUZZLE;
    pages->editor = (StackEditor){0};
    ui_focus_clear(app_ui(pages->app));
}

const char *day_text(Ui *ui, int day) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    if (day <= 0) {
        return "";
    }
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, (guint32)day);
    return ui_format(ui, "%d %s", g_date_get_day(&date), months[g_date_get_month(&date) - 1]);
}
