// How each side came from an even start to its result: by its hand, by decisions and by luck.
#include "screens/duel/pages.h"
#include "words/narrate_coach.h"
#include "words/versus_words.h"

#include <math.h>

enum { ROW_HEIGHT = 21, FIGURE_WIDTH = 88 };

typedef struct {
    const char *label, *help;
    double scores[SIDE_COUNT];
    bool optional; // left out if it is nothing
} Part;

static bool is_shown(const Part *part) {
    return !part->optional || fabs(part->scores[SIDE_A]) >= 0.0005;
}

static void totals_row(const DuelPage *page, Rect *area, const char *label,
                       const char *const figures[SIDE_COUNT], TextStyle style) {
    Rect row = rect_cut_top(area, ROW_HEIGHT, 0);
    const Side order[] = {side_other(page->left), page->left};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const bool names = figures == page->narrator.names;
        ui_text(page->ui, rect_cut_right(&row, FIGURE_WIDTH, GAP), figures[order[i]],
                flush_right(names ? inked(TEXT_STRONG, page->colours[order[i]]) : style));
    }
    ui_text(page->ui, row, label, style);
}

static const char *result_text(const DuelPage *page, Side side) {
    const Side winner = outcome_winner(page->duel->position.outcome);
    return winner == SIDE_NONE ? "50.0" : winner == side ? "100.0" : "0.0";
}

void review_totals(const DuelPage *page, Rect *column) {
    Ui *ui = page->ui;
    const Coach *coach = &page->session->coach;
    const Review *review = &coach->review;
    const double a = review_given_away(review, SIDE_A), b = review_given_away(review, SIDE_B);
    const double held = review->sides[SIDE_B].held_back - review->sides[SIDE_A].held_back;
    const Part parts[] = {
        {"The hands", "What the hands were worth with best play by both",
         .scores = {review->hands, -review->hands}},
        {"Cards held back",
         "What it cost in this battle to keep cards for later ones",
         {held, -held},
         .optional = true},
        {"Regroup tokens",
         "What the tokens were worth to these stacks, if both were used well",
         {review->tokens, -review->tokens},
         .optional = true},
        {"Given away", "By this side’s decisions, against best play", .scores = {-a, -b}},
        {"Given by the enemy", "By the other side’s decisions", .scores = {b, a}},
        {"Luck: how stacks met", "Neither side could know which stack it would meet",
         .scores = {review->meeting, -review->meeting}},
        {"Luck: the dice", "All that the rolls changed", .scores = {review->dice, -review->dice}},
    };
    const bool hinted = coach->taken[SIDE_A] != HINT_NONE || coach->taken[SIDE_B] != HINT_NONE;
    int rows = 4 + hinted;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        rows += is_shown(&parts[i]);
    }
    Rect area = odds_panel(ui, rect_cut_top(column, rows * ROW_HEIGHT + GAP + 2 * TABLE_GAP, GAP));
    totals_row(page, &area, "Points: a win is 100", page->narrator.names, TEXT_CAPTION);
    totals_row(page, &area, "An even start", (const char *[]){"50.0", "50.0"}, TEXT_MUTED);
    for (const Part *part = parts; part < parts + G_N_ELEMENTS(parts); part++) {
        if (is_shown(part)) {
            ui_tooltip_at(ui, (Rect){area.x, area.y, area.w, ROW_HEIGHT}, part->help);
            totals_row(page, &area, part->label,
                       (const char *[]){ui_take(ui, narrate_gain(part->scores[SIDE_A])),
                                        ui_take(ui, narrate_gain(part->scores[SIDE_B]))},
                       TEXT_BODY);
        }
    }
    totals_row(page, &area, "The result",
               (const char *[]){result_text(page, SIDE_A), result_text(page, SIDE_B)}, TEXT_MUTED);
    ui_divider(ui, rect_cut_top(&area, GAP, 0));
    ui_tooltip_at(ui, (Rect){area.x, area.y, area.w, ROW_HEIGHT},
                  "100%, less 2% for each point given away");
    totals_row(page, &area, "Accuracy",
               (const char *[]){ui_take(ui, narrate_accuracy(review_accuracy(review, SIDE_A))),
                                ui_take(ui, narrate_accuracy(review_accuracy(review, SIDE_B)))},
               TEXT_STRONG);
    if (hinted) {
        totals_row(page, &area, "Hint taken",
                   (const char *[]){HINT_STEP_KEYS[coach->taken[SIDE_A]],
                                    HINT_STEP_KEYS[coach->taken[SIDE_B]]},
                   inked(TEXT_BODY, theme.warning));
    }
}
