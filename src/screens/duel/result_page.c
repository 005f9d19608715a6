// Who won and who survived, how much of it was luck, and how well each side decided.
#include "screens/duel/pages.h"
#include "words/narrate_coach.h"

#include <math.h>

static void survivors(const DuelPage *page, Rect column, Side side) {
    const Stack *stack = &page->duel->position.armies[side].stack;
    side_heading(page, &column, side, count_text(page->ui, stack->count, "survivor"));
    const StackLayout layout = stack_layout(column, record_largest_stack(page->record));
    if (stack->count == 0) {
        draw_empty_place(page->ui, layout.mainline, "No survivors");
    }
    ui_scope_begin(page->ui, "survivors", side);
    ui_stack(&page->pieces, &layout, stack, NULL);
    ui_scope_end(page->ui);
}

static void headline(const DuelPage *page, Rect *area) {
    Ui *ui = page->ui;
    const Position *end = &page->duel->position;
    const Side winner = outcome_winner(end->outcome);
    const char *outcome = ui_take(ui, narrate_outcome(&page->narrator, end->outcome));
    const TextStyle style =
        centred(inked(TEXT_DISPLAY, winner != SIDE_NONE ? page->colours[winner] : theme.text));
    ui_text(ui, rect_cut_top(area, 42, 0), outcome,
            ui_text_width(ui, outcome, style) > area->w ? sized(style, 22) : style);
    const char *rounds = count_text(ui, end->rounds_fought, "round");
    ui_label(ui, area,
             end->outcome != OUTCOME_STALEMATE ? ui_format(ui, "in %s", rounds)
             : end->rounds_fought > 0 ? ui_format(ui, "After %s, neither side can kill.", rounds)
                                      : "Neither side can kill, whatever the dice show.",
             centred(TEXT_MUTED), 6);
    if (page->frame->note != NULL) {
        ui_paragraph(ui, area, page->frame->note, centred(TEXT_HEADING), TABLE_GAP);
    }
}

static const char *luck_text(const DuelPage *page) {
    double swing;
    const int round = record_decisive_round(page->record, &swing);
    if (fabs(swing) < 0.005) {
        return "The stacks settled it: the dice hardly mattered.";
    }
    return ui_format(page->ui, "Round %d swung most: %s to %s.", round + 1,
                     count_text(page->ui, (int)lround(fabs(swing) * 100), "point"),
                     page->narrator.names[swing > 0 ? SIDE_A : SIDE_B]);
}

static void side_summary(const DuelPage *page, Rect area, Side side) {
    Ui *ui = page->ui;
    const Coach *coach = &page->session->coach;
    const Review *review = &coach->review;
    ui_box(ui, rect_cut_left(&area, 3, 10), 1, page->colours[side]);
    Rect line = rect_cut_top(&area, LINE_HEIGHT, 0);
    const char *name = page->narrator.names[side];
    const char *accuracy =
        !coach->has_review
            ? ""
            : ui_format(ui, ": accuracy %s",
                        ui_take(ui, narrate_accuracy(review_accuracy(review, side))));
    const bool hinted = coach->taken[side] != HINT_NONE;
    const bool unrated =
        duel_session_is_rematch(page->session) && !duel_session_is_computer(page->session, side);
    const char *mark = hinted    ? ui_format(ui, "Hint: %s", narrate_hint_step(coach->taken[side]))
                       : unrated ? "Unrated rematch"
                                 : "";
    // A long name gives way to the rest.
    const double room = line.w - ui_text_width(ui, accuracy, TEXT_STRONG) -
                        ui_text_width(ui, mark, TEXT_STRONG) - TABLE_GAP - 1;
    ui_text(ui, rect_cut_left(&line, fmin(room, ui_text_width(ui, name, TEXT_STRONG)), 0), name,
            TEXT_STRONG);
    ui_text_left(ui, &line, accuracy, TEXT_STRONG, TABLE_GAP);
    ui_text(ui, line, mark, inked(TEXT_STRONG, hinted ? theme.warning : theme.faint));
    if (!coach->has_review) {
        ui_text(ui, area, job_is_running(coach->review_job) ? "Reviewing…" : "", TEXT_MUTED);
        return;
    }
    const double given_away = review_given_away(review, side);
    const double luck = review_luck(review, side);
    ui_text(ui, area,
            ui_format(ui, "Gave away %s. Luck %s %s.",
                      given_away > 0 ? ui_take(ui, narrate_points(given_away)) : "nothing",
                      luck < 0 ? "took" : "gave", ui_take(ui, narrate_points(luck))),
            TEXT_MUTED);
}

// Cuts what it needs from the bottom of `space`.
static void review_summary(const DuelPage *page, Rect *space) {
    Rect area = rect_cut_bottom(space, 4 * LINE_HEIGHT + GAP, TABLE_GAP);
    const Button button = {.key = 'v',
                           .help = "Each decision, and what would have done better",
                           .disabled = !page->session->coach.has_review};
    const Rect place = rect_centred(rect_cut_right(&area, 104, GAP), 104, BUTTON_HEIGHT);
    if (ui_button(page->ui, place, "Review", button)) {
        review_open(page);
    }
    side_summary(page, rect_row(area, 0, SIDE_COUNT, GAP), page->left);
    side_summary(page, rect_row(area, 1, SIDE_COUNT, GAP), side_other(page->left));
}

static void analysis(const DuelPage *page, Rect area) {
    if (!page->frame->hides_advice) {
        review_summary(page, &area);
    }
    if (record_rounds(page->record) > 0) {
        ui_text(page->ui, rect_cut_bottom(&area, LINE_HEIGHT, 2), luck_text(page),
                centred(sized(TEXT_NOTE, 13)));
        odds_chart(page, area);
    }
}

static void foot_buttons(DuelPage *page, Rect row) {
    Ui *ui = page->ui;
    App *app = page->pieces.app;
    const int rounds = record_rounds(page->record);
    if (ui_button_left(ui, &row, "Back",
                       (Button){BUTTON_QUIET, SDLK_LEFT, .disabled = rounds == 0})) {
        playback_show(page->playback, rounds);
    }
    if (ui_key(ui, SDLK_HOME)) {
        playback_show(page->playback, 0);
    }
    page->view->log_open |= ui_button_left(ui, &row, "Log", (Button){BUTTON_QUIET, .key = 'l'});
    // The Lab works on the current deck, which a saved game need not be using.
    const Stack *stacks = page->duel->committed;
    if (deck_plays_alike(page->pieces.deck, app_decks(app)) &&
        ui_button_left(ui, &row, "Study in the Lab", (Button){.kind = BUTTON_QUIET})) {
        app_request(app, (Request){REQUEST_STUDY_STACKS, .stacks = {stacks[SIDE_A], stacks[SIDE_B]},
                                   .stack_limit = page->duel->stack_limit});
    }
    leave_button(page, &row);
}

void result_page(DuelPage *page, Rect area) {
    Rect sides[SIDE_COUNT], panel, buttons, foot;
    COLUMN(table_layout(page, area, sides), TABLE_GAP, {&panel, FILL}, {&buttons, BUTTON_HEIGHT},
           {&foot, FOOT_HEIGHT});
    page->exit = ui_buttons(page->ui, &buttons, BUTTONS_EQUAL, page->frame->exits, DUEL_EXITS_MAX);
    panel = ui_panel(page->ui, panel, NULL);
    headline(page, &panel);
    analysis(page, panel);
    foot_buttons(page, foot);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        survivors(page, sides[side], side);
    }
}
