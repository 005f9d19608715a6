// Who won and who survived, how much of it was luck, and what would have done better.
#include "screens/duel/pages.h"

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
    return ui_format(page->ui, "The start is skill, the rest luck. Round %d swung most: %s to %s.",
                     round + 1, count_text(page->ui, (int)lround(fabs(swing) * 100), "point"),
                     page->narrator.names[swing > 0 ? SIDE_A : SIDE_B]);
}

// Cuts what it needs from the bottom of `space`.
static void hindsight(const DuelPage *page, Rect *space, Side side) {
    Ui *ui = page->ui;
    const Reply *best = &page->session->advice.hindsight[side];
    const Odds start = record_odds(page->record, 0);
    const double played = odds_score(&start, side);
    const bool was_best = best->score < played + 0.0005;
    g_autofree char *names =
        narrate_stack(page->pieces.deck, was_best ? &page->duel->committed[side] : &best->stack);
    const TextStyle list = {.font = FONT_STRONG, .wrap = true};
    const double height = fmin(ui_text_height(ui, names, list, space->w - 13), 3 * LINE_HEIGHT);
    Rect area = rect_cut_bottom(space, LINE_HEIGHT + height, GAP);
    ui_tooltip_at(ui, area,
                  "Against the stack that was really played. A stack's worth is its chance of "
                  "winning, plus half its chance of a draw.");
    ui_box(ui, rect_cut_left(&area, 3, 10), 1, page->colours[side]);

    const char *worth =
        was_best ? ui_format(ui, " played the best stack, worth %s:", ui_percent(ui, played))
                 : ui_format(ui, "’s stack was worth %s; the best%s, %s:", ui_percent(ui, played),
                             best->proven ? "" : " found", ui_percent(ui, best->score));
    // A long name gives way to the figures.
    const char *name = page->narrator.names[side];
    Rect line = rect_cut_top(&area, LINE_HEIGHT, 0);
    const double room = line.w - ui_text_width(ui, worth, TEXT_MUTED);
    ui_text(ui, rect_cut_left(&line, fmin(room, ui_text_width(ui, name, TEXT_MUTED)), 0), name,
            TEXT_MUTED);
    ui_text(ui, line, worth, TEXT_MUTED);
    ui_text(ui, area, names, list);
}

static void best_stacks(const DuelPage *page, Rect *area) {
    if (page->session->has_advice) {
        hindsight(page, area, SIDE_B);
        hindsight(page, area, SIDE_A);
    } else {
        ui_text(page->ui, rect_cut_bottom(area, 4 * LINE_HEIGHT + GAP, GAP),
                job_is_running(page->session->advice_job) ? "Looking for the best stacks…" : "",
                centred(inked(TEXT_BODY, theme.faint)));
    }
}

static void analysis(const DuelPage *page, Rect area) {
    if (!page->frame->hides_advice) {
        best_stacks(page, &area);
    }
    if (record_rounds(page->record) > 0) {
        ui_text(page->ui, rect_cut_bottom(&area, LINE_HEIGHT, 2), luck_text(page),
                centred(sized(TEXT_NOTE, 13)));
        odds_chart(page, area);
    }
}

static void review_buttons(DuelPage *page, Rect row) {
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
    if (deck_plays_alike(page->pieces.deck, app_deck(app)) &&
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
    review_buttons(page, foot);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        survivors(page, sides[side], side);
    }
}
