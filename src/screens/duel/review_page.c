// A finished battle's decisions, each set against the better choice.
#include "screens/duel/pages.h"
#include "screens/pieces/choice_view.h"
#include "words/narrate_coach.h"
#include "words/versus_words.h"

#include <math.h>

enum { DECISION_HEIGHT = 32, WORDS_HEIGHT = 44 };

static const Decision *decision_at(const DuelPage *page, int index) {
    return &g_array_index(page->session->coach.review.decisions, Decision, index);
}

static int decision_count(const DuelPage *page) {
    return (int)page->session->coach.review.decisions->len;
}

void review_open(const DuelPage *page) {
    DuelView *view = page->view;
    double worst = -INFINITY;
    // A person's costliest decision comes before any of the computer's.
    for (int i = 0; i < decision_count(page); i++) {
        const Decision *decision = decision_at(page, i);
        const double cost =
            decision->given_away - duel_session_is_computer(page->session, decision->side);
        if (cost > worst) {
            worst = cost;
            view->decision = i;
        }
    }
    coach_review_draft(&page->session->coach, page->record);
    view->review_open = true;
    view->decision_is_new = true;
    ui_focus_clear(page->ui);
}

static Colour mark_colour(const Decision *decision) {
    const DecisionMark mark = decision_mark(decision);
    return mark <= MARK_GOOD ? theme.good : mark == MARK_INACCURACY ? theme.warning : theme.danger;
}

static void decision_row(const DuelPage *page, Rect row, int index) {
    Ui *ui = page->ui;
    const Decision *decision = decision_at(page, index);
    const char *title = ui_take(ui, narrate_decision_title(decision));
    const Control control = {ui_format(ui, "%s: %s", page->narrator.names[decision->side], title),
                             .index = index};
    if (ui_list_row(ui, row, control, index == page->view->decision).clicked) {
        page->view->decision = index;
    }
    Rect name, what, mark, points;
    ROW(rect_inset(row, GAP, 0), GAP, {&name, round(row.w * 0.2)}, {&what, FILL}, {&mark, 72},
        {&points, 46});
    ui_text(ui, name, page->narrator.names[decision->side],
            inked(TEXT_STRONG, page->colours[decision->side]));
    ui_text(ui, what, title, TEXT_BODY);
    ui_text(ui, mark, narrate_mark(decision), inked(TEXT_CAPTION, mark_colour(decision)));
    if (decision->given_away > 0) {
        ui_text(ui, points, ui_take(ui, narrate_gain(-decision->given_away)),
                flush_right(decision_is_estimate(decision) ? TEXT_MUTED : TEXT_STRONG));
    }
}

static void decision_list(const DuelPage *page, Rect panel) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    const Rect area = rect_inset(ui_panel(ui, panel, NULL), -GAP, -GAP);
    const int step = ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP);
    view->decision = CLAMP(view->decision + step, 0, decision_count(page) - 1);
    for (ListRow row =
             ui_list(ui, &view->review_scroll, area, decision_count(page), DECISION_HEIGHT);
         ui_list_next(&row);) {
        decision_row(page, row.rect, row.index);
    }
    if (step != 0 || view->decision_is_new) {
        scroll_reveal(&view->review_scroll, view->decision * DECISION_HEIGHT, DECISION_HEIGHT);
        view->decision_is_new = false;
    }
}

static ChoiceView choice_view(const DuelPage *page, const Decision *decision,
                              const Choice *choice) {
    Ui *ui = page->ui;
    const Deck *deck = page->pieces.deck;
    const bool played = choice == &decision->played;
    ChoiceView view = {played ? "Played" : "Better", ui_percent(ui, choice->worth),
                       .colour = played ? page->colours[decision->side] : theme.good,
                       .cards = &choice->cards, .ringed = CARD_NONE};
    if (decision->kind == DECISION_SIZE) {
        view.figure = count_text(ui, choice->cards.count, "card");
    } else if (decision->kind == DECISION_MODE) {
        view.note = ui_format(ui, "%s die", deck->dice[choice->mode].label);
    } else if (decision->kind == DECISION_REGROUP) {
        view.note = choice->regroups ? "Token spent" : "Token kept";
    } else if (decision->kind == DECISION_STACK && !played) {
        view.ringed = decision->reason.card;
    }
    return view;
}

static void choices(const DuelPage *page, Rect area, const Decision *decision) {
    enum { ROWS = 3 };
    ChoiceView rows[ROWS] = {choice_view(page, decision, &decision->played)};
    int count = 1;
    if (decision->given_away > 0) {
        rows[count++] = choice_view(page, decision, &decision->better);
    }
    if (decision->enemy.count > 0) {
        const bool secret = decision->kind == DECISION_STACK || decision->kind == DECISION_SIZE;
        rows[count++] = (ChoiceView){"Against",
                                     .note = secret ? "The likeliest stack, if the enemy plays well"
                                                    : "The enemy’s stack at that point",
                                     .colour = page->colours[side_other(decision->side)],
                                     .cards = &decision->enemy, .ringed = CARD_NONE};
    }
    const int room =
        MAX(decision->enemy.count, MAX(decision->played.cards.count, decision->better.cards.count));
    for (int i = 0; i < count; i++) {
        rows[i].room = room;
        ui_choice(&page->pieces, rect_row(area, i, MAX(count, 2), GAP), &rows[i]);
    }
}

static const char *hindsight_text(const DuelPage *page, Side side) {
    Ui *ui = page->ui;
    const SideReview *review = &page->session->coach.review.sides[side];
    const Reply *best = &review->hindsight;
    const char *played = ui_percent(ui, review->met);
    if (best->score < review->met + 0.0005) {
        return ui_format(ui, "Against the stack that was really played, it was the best, worth %s.",
                         played);
    }
    return ui_format(ui,
                     "Against the stack that was really played, it was worth %s. The best%s "
                     "was worth %s: %s.",
                     played, best->proven ? "" : " found", ui_percent(ui, best->score),
                     ui_take(ui, narrate_stack(page->pieces.deck, &best->stack)));
}

// NULL if there is nothing to add.
static const char *footnote(const DuelPage *page, const Decision *decision) {
    if (decision_is_estimate(decision)) {
        return "This is an estimate, and counts towards neither the totals nor the accuracy.";
    }
    return decision->kind != DECISION_STACK
               ? NULL
               : ui_format(page->ui, "%s%s", hindsight_text(page, decision->side),
                           page->duel->regroup ? " Stacks are judged as if Regroup were off." : "");
}

static void decision_detail(const DuelPage *page, Rect panel) {
    Ui *ui = page->ui;
    const Decision *decision = decision_at(page, page->view->decision);
    Rect area = ui_panel(ui, panel, NULL);
    Rect head = rect_cut_top(&area, text_line_height(TEXT_TITLE), GAP_SMALL);
    const char *mark = narrate_mark(decision);
    ui_text_right(ui, &head,
                  decision->given_away == 0
                      ? mark
                      : ui_format(ui, "%s: gave away %s%s", mark,
                                  decision_is_estimate(decision) ? "about " : "",
                                  ui_take(ui, narrate_points(decision->given_away))),
                  inked(TEXT_HEADING, mark_colour(decision)), GAP_LARGE);
    ui_text_left(ui, &head, ui_take(ui, narrate_decision_title(decision)), TEXT_TITLE, TABLE_GAP);
    ui_text(ui, head, page->narrator.names[decision->side],
            inked(TEXT_STRONG, page->colours[decision->side]));
    const char *why = ui_take(ui, narrate_decision(page->pieces.deck, decision));
    const TextStyle style = {.size = 15, .wrap = true};
    Rect words =
        rect_cut_top(&area, fmax(WORDS_HEIGHT, ui_text_height(ui, why, style, area.w)), GAP);
    ui_paragraph(ui, &words, why, style, 0);
    const char *note = footnote(page, decision);
    if (note != NULL) {
        const TextStyle small = wrapped(sized(TEXT_MUTED, 13));
        ui_text(ui, rect_cut_bottom(&area, ui_text_height(ui, note, small, area.w), GAP), note,
                small);
    }
    choices(page, area, decision);
}

void review_page(DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    area = rect_centred(area, fmin(area.w, 1500), fmin(area.h, 900));
    Rect column = rect_cut_left(&area, round(CLAMP(area.w * 0.34, 380, 460)), TABLE_GAP);
    Rect head = rect_cut_top(&column, FOOT_HEIGHT, GAP);
    if (ui_button_right(ui, &head, "Result", (Button){BUTTON_QUIET, .key = SDLK_ESCAPE}) ||
        ui_key(ui, 'v')) {
        page->view->review_open = false;
        ui_focus_clear(ui);
    }
    ui_text_left(ui, &head, "Review", TEXT_TITLE, TABLE_GAP);
    ui_text(ui, head,
            job_is_running(page->session->coach.review_job) ? "Weighing the draft…"
            : page->session->coach.review.proven            ? NULL
                                                            : "Against the best play found",
            TEXT_NOTE);
    review_totals(page, &column);
    decision_list(page, column);
    decision_detail(page, area);
}
