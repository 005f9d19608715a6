// One player's record: results, accuracy over time, puzzles and dice.
#include "base/text.h"
#include "screens/coach/coach_pages.h"
#include "screens/pieces/odds_bar.h"
#include "state/battle/record_keeping.h"
#include "widgets/widgets.h"
#include "words/narrate_coach.h"

#include <math.h>

enum { PANEL_GAP = 12, ROW_HEIGHT = 24, NAME_HEIGHT = 36, CHART_GAMES = 60, TREND_GAMES = 10 };

static void results_row(Ui *ui, Rect *area, const char *label, const int results[RESULT_COUNT]) {
    static const char *const headings[RESULT_COUNT] = {"Won", "Drawn", "Lost"};
    Rect row = rect_cut_top(area, ROW_HEIGHT, 0);
    for (int result = RESULT_COUNT - 1; result >= 0; result--) {
        ui_text(ui, rect_cut_right(&row, 46, 0),
                results != NULL ? ui_format(ui, "%d", results[result]) : headings[result],
                flush_right(results == NULL       ? TEXT_CAPTION
                            : results[result] > 0 ? TEXT_STRONG
                                                  : inked(TEXT_BODY, theme.faint)));
    }
    ui_text(ui, row, label, results != NULL ? TEXT_BODY : TEXT_CAPTION);
}

static void results_panel(Ui *ui, Rect panel, const PlayerRecord *record) {
    Rect area = ui_panel(ui, panel, "Results");
    results_row(ui, &area, "Battles against", NULL);
    for (PlayerKind enemy = 0; enemy < PLAYER_KIND_COUNT; enemy++) {
        results_row(ui, &area, enemy == PLAYER_HUMAN ? "People" : level_name(player_level(enemy)),
                    record->battles[enemy]);
    }
    ui_divider(ui, rect_cut_top(&area, GAP, 0));
    results_row(ui, &area, "Campaigns", record->wars);
    ui_text(ui, rect_cut_top(&area, ROW_HEIGHT, 0),
            ui_format(ui, "Hints taken in %s.", count_text(ui, record->hinted, "battle")),
            TEXT_NOTE);
}

static void figure_row(Ui *ui, Rect *area, const char *label, const char *figure) {
    Rect row = rect_cut_top(area, ROW_HEIGHT, 0);
    ui_text_right(ui, &row, figure, TEXT_STRONG, GAP);
    ui_text(ui, row, label, TEXT_BODY);
}

static void puzzles_panel(Ui *ui, Rect panel, const PuzzleRecord *puzzles) {
    Rect area = ui_panel(ui, panel, "Puzzles solved");
    int grade = PUZZLE_GRADES;
    while (grade > 0 && puzzles->endless[grade - 1] == 0) {
        grade--;
    }
    const int solved = puzzles_solved(puzzles);
    figure_row(ui, &area, "The course",
               ui_format(ui, "%d of %d", puzzles->course_count, COURSE_LENGTH));
    figure_row(ui, &area, "Daily", ui_format(ui, "%d", puzzles->daily));
    figure_row(ui, &area, "Days in a row",
               ui_format(ui, "%d (best %d)", puzzles_streak(puzzles, records_today()),
                         puzzles->longest_streak));
    figure_row(ui, &area, "Endless",
               ui_format(ui, "%d", solved - puzzles->course_count - puzzles->daily));
    figure_row(ui, &area, "Highest grade", grade > 0 ? ui_format(ui, "%d", grade) : "–");
    ui_divider(ui, rect_cut_top(&area, GAP, 0));
    figure_row(ui, &area, "Unaided", ui_format(ui, "%d of %d", puzzles->unaided, solved));
}

static void dice_bar(Ui *ui, Rect *area, const char *label, double count, const DiceTally *dice,
                     Colour colour) {
    figure_row(ui, area, label, ui_take(ui, text_from_decimals(count, count != floor(count))));
    Rect bar = rect_cut_top(area, GAP, GAP);
    ui_box(ui, bar, 4, theme.sunken);
    bar.w *= fmin(1, count / dice->rolled);
    ui_box(ui, bar, 4, colour);
}

static void dice_panel(Ui *ui, Rect panel, const DiceTally *dice) {
    Rect area = ui_panel(ui, panel, "Dice");
    if (dice->rolled == 0) {
        ui_placeholder(ui, area, "None rolled yet.");
        return;
    }
    figure_row(ui, &area, "Rolled", ui_format(ui, "%d", dice->rolled));
    dice_bar(ui, &area, "Hit or healed", dice->worked, dice, theme.accent);
    dice_bar(ui, &area, "Expected to", (double)dice->faces / FACE_COUNT, dice, theme.muted);
    ui_paragraph(ui, &area, narrate_dice_luck(dice), TEXT_MUTED, 0);
}

static void game_point(Ui *ui, Rect column, Point point, const GameEntry *game, int index) {
    static const char *const results[RESULT_COUNT] = {"Won", "Drew", "Lost"};
    const Rect mark = {point.x - 5, point.y - 5, 10, 10};
    if (game->hint != HINT_NONE) {
        ui_outline(ui, mark, 5, 1.5, theme.muted);
    } else {
        ui_box(ui, mark, 5, theme.sides[SIDE_A]);
    }
    if (ui_interact(ui, column, (Control){"Battle played", .index = index, .passive = true})
            .hovered) {
        ui_tooltip(ui,
                   ui_format(ui, "%s: accuracy %s\n%s against %s, with %s", day_text(ui, game->day),
                             ui_take(ui, narrate_accuracy(game->accuracy / 1000.0)),
                             results[game->result],
                             game->enemy == PLAYER_HUMAN ? "a person"
                                                         : level_name(player_level(game->enemy)),
                             narrate_hint_step(game->hint)));
    }
}

static void accuracy_chart(Ui *ui, Rect area, const GameEntry *const *games, int count) {
    Rect foot = rect_cut_bottom(&area, 16, GAP);
    const Rect axis = rect_cut_left(&area, 36, GAP);
    rect_cut_left(&foot, 36, GAP);
    for (int step = 0; step <= 2; step++) {
        const double y = area.y + area.h * step / 2;
        ui_line(ui, (Point){area.x, y}, (Point){rect_right(area), y}, 1, theme.line);
        ui_text(ui, (Rect){axis.x, y - 8, axis.w, 16}, ui_format(ui, "%d%%", 100 - 50 * step),
                flush_right(TEXT_NOTE));
    }
    ui_text_left(ui, &foot, day_text(ui, games[0]->day), TEXT_NOTE, GAP);
    ui_text_right(ui, &foot, day_text(ui, games[count - 1]->day), TEXT_NOTE, GAP);
    ui_text(ui, foot, "A dot is a battle, and a ring one with a hint. The line is the recent mean.",
            centred(TEXT_NOTE));
    Point last = {0};
    for (int i = 0; i < count; i++) {
        const Rect column = rect_column(area, i, count, 0);
        double total = 0;
        int unaided = 0;
        for (int earlier = i; earlier >= 0 && unaided < TREND_GAMES; earlier--) {
            unaided += games[earlier]->hint == HINT_NONE;
            total += games[earlier]->hint == HINT_NONE ? games[earlier]->accuracy / 1000.0 : 0;
        }
        const double x = rect_centre(column).x;
        if (unaided > 0) {
            const Point mean = {x, rect_bottom(area) - area.h * total / unaided};
            ui_line(ui, last.x > 0 ? last : mean, mean, 2, theme.accent);
            last = mean;
        }
        game_point(ui, column, (Point){x, rect_bottom(area) - area.h * games[i]->accuracy / 1000},
                   games[i], i);
    }
}

static void accuracy_panel(Ui *ui, Rect panel, const PlayerRecord *record) {
    Rect area = ui_panel(ui, panel, NULL);
    Rect head = rect_cut_top(&area, text_line_height(TEXT_HEADING), GAP_LARGE);
    ui_text_left(ui, &head, "Accuracy", TEXT_HEADING, GAP_LARGE);
    const double recent = player_record_accuracy(record, TREND_GAMES);
    if (recent >= 0) {
        ui_text_right(ui, &head, ui_format(ui, "%s lately", ui_take(ui, narrate_accuracy(recent))),
                      inked(TEXT_HEADING, theme.accent), GAP);
    }
    ui_text(ui, head, "How near your decisions came to best play, whatever the dice did.",
            TEXT_MUTED);
    const GameEntry *games[CHART_GAMES];
    int first = CHART_GAMES;
    for (int i = record->game_count - 1; i >= 0 && first > 0; i--) {
        if (record->games[i].accuracy != ACCURACY_UNKNOWN) {
            games[--first] = &record->games[i];
        }
    }
    if (first == CHART_GAMES) {
        ui_placeholder(ui, area, "Finish a battle, and its accuracy appears here.");
    } else {
        accuracy_chart(ui, area, games + first, CHART_GAMES - first);
    }
}

static void player_list(CoachPages *pages, Ui *ui, Rect panel) {
    const Rect area = rect_inset(ui_panel(ui, panel, NULL), -GAP, -GAP);
    for (ListRow row =
             ui_list(ui, &pages->players_scroll, area, (int)pages->records->len, NAME_HEIGHT);
         ui_list_next(&row);) {
        const char *name = g_array_index(pages->records, PlayerRecord, row.index).name;
        if (ui_list_row(ui, row.rect, (Control){name, .index = row.index},
                        row.index == pages->player)
                .clicked) {
            pages->player = row.index;
        }
        ui_text(ui, rect_inset(row.rect, GAP, 0), name, TEXT_STRONG);
    }
}

void records_page(CoachPages *pages, Ui *ui, Rect area) {
    area = rect_centred(area, fmin(area.w, 1160), fmin(area.h, 600));
    Rect head = rect_cut_top(&area, CONTROL_HEIGHT, PANEL_GAP);
    if (ui_button_right(ui, &head, "Back", (Button){BUTTON_QUIET, .key = SDLK_ESCAPE})) {
        pages->page = pages->before_records;
    }
    ui_text(ui, head, "Records", TEXT_TITLE);
    if (pages->records == NULL) {
        ui_notice(ui, &area, TONE_ERROR, pages->records_error);
        return;
    }
    if (pages->records->len == 0) {
        ui_placeholder(ui, area,
                       "Finish a battle or solve a puzzle, and your name’s record begins.");
        return;
    }
    player_list(pages, ui, rect_cut_left(&area, 170, PANEL_GAP));
    const PlayerRecord *record = &g_array_index(pages->records, PlayerRecord, pages->player);
    const Rect row = rect_cut_bottom(&area, 246, PANEL_GAP);
    accuracy_panel(ui, area, record);
    results_panel(ui, rect_column(row, 0, 3, PANEL_GAP), record);
    puzzles_panel(ui, rect_column(row, 1, 3, PANEL_GAP), &record->puzzles);
    dice_panel(ui, rect_column(row, 2, 3, PANEL_GAP), &record->dice);
}
