// Who won and who survived, how much of it was luck, and what would have done better.
#include "screens/duel/pages.h"

#include <math.h>

static void survivors(Page *page, Rect column, Side side) {
    const Stack *stack = &page->view->record.duel.position.armies[side].stack;
    side_heading(page, &column, side, count_text(page->ui, stack->count, "survivor"));
    const StackLayout layout = fight_stack_layout(page, column);
    if (stack->count == 0) {
        draw_empty_place(page->ui, layout.mainline, "No survivors");
    }
    ui_scope_begin(page->ui, "survivors", side);
    ui_stack(&page->pieces, &layout, stack, NULL);
    ui_scope_end(page->ui);
}

static void headline(const Page *page, Rect *area) {
    Ui *ui = page->ui;
    const Position *end = &page->view->record.duel.position;
    const Side winner = outcome_winner(end->outcome);
    g_autofree char *outcome = narrate_outcome(&page->narrator, end->outcome);
    TextStyle style = {.font = FONT_DISPLAY,
                       .colour = winner != SIDE_NONE ? page->colours[winner] : theme.text,
                       .align = ALIGN_CENTRE};
    if (ui_text_width(ui, outcome, style) > area->w) {
        style.size = 22;
    }
    ui_text(ui, rect_cut_top(area, 42, 0), outcome, style);
    const char *rounds = count_text(ui, end->rounds_fought, "round");
    ui_text(ui, rect_cut_top(area, LINE_HEIGHT, 6),
            end->outcome != OUTCOME_STALEMATE ? ui_format(ui, "in %s", rounds)
            : end->rounds_fought > 0 ? ui_format(ui, "After %s, neither side can kill.", rounds)
                                     : "Neither side can kill, whatever the dice show.",
            (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE});
    if (page->frame->note != NULL) {
        ui_paragraph(ui, area, page->frame->note,
                     (TextStyle){.font = FONT_HEADING, .align = ALIGN_CENTRE}, 0);
    }
    rect_cut_top(area, 12, 0);
}

static const char *luck_text(const Page *page) {
    DuelRecord *record = &page->view->record;
    int turning_round = 0;
    double swing = 0;
    for (int round = 0; round < record_rounds(record); round++) {
        const Odds before = record_odds(record, round);
        const Odds after = record_odds(record, round + 1);
        const double change = odds_score(&after, SIDE_A) - odds_score(&before, SIDE_A);
        if (fabs(change) > fabs(swing)) {
            swing = change;
            turning_round = round + 1;
        }
    }
    if (fabs(swing) < 0.005) {
        return "The stacks settled it: the dice hardly mattered.";
    }
    return ui_format(page->ui, "The start is skill, the rest luck. Round %d swung most: %s to %s.",
                     turning_round, count_text(page->ui, (int)lround(fabs(swing) * 100), "point"),
                     page->narrator.names[swing > 0 ? SIDE_A : SIDE_B]);
}

// Cuts what it needs from the bottom of `space`.
static void hindsight(const Page *page, Rect *space, Side side) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    const Reply *best = &view->advice.hindsight[side];
    const Odds start = record_odds(&view->record, 0);
    const double played = odds_score(&start, side);
    const bool was_best = best->score < played + 0.0005;
    g_autofree char *names = narrate_stack(
        page->pieces.deck, was_best ? &view->record.duel.committed[side] : &best->stack);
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
    const TextStyle quiet = {.colour = theme.muted};
    const char *name = page->narrator.names[side];
    Rect line = rect_cut_top(&area, LINE_HEIGHT, 0);
    const double room = line.w - ui_text_width(ui, worth, quiet) - 1;
    ui_text(ui, rect_cut_left(&line, fmin(room, ui_text_width(ui, name, quiet) + 1), 0), name,
            quiet);
    ui_text(ui, line, worth, quiet);
    ui_text(ui, area, names, list);
}

static void analysis(Page *page, Rect area) {
    DuelView *view = page->view;
    if (view->has_advice) {
        hindsight(page, &area, SIDE_B);
        hindsight(page, &area, SIDE_A);
    } else {
        ui_text(page->ui, rect_cut_bottom(&area, 4 * LINE_HEIGHT + GAP, GAP),
                job_is_running(view->advice_job) ? "Looking for the best stacks…" : "",
                (TextStyle){.colour = theme.faint, .align = ALIGN_CENTRE});
    }
    if (record_rounds(&view->record) == 0) {
        return;
    }
    ui_text(
        page->ui, rect_cut_bottom(&area, LINE_HEIGHT, 2), luck_text(page),
        (TextStyle){.font = FONT_SMALL, .size = 13, .colour = theme.muted, .align = ALIGN_CENTRE});
    const int round = odds_chart(page, area);
    if (round > 0) {
        playback_show(&view->playback, round);
    }
}

static void exits(Page *page, Rect row) {
    const DuelExit *exits = page->frame->exits;
    int count = 0;
    while (count < DUEL_EXITS_MAX && exits[count].label != NULL) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        const Button button = {.kind = i == 0 ? BUTTON_PRIMARY : BUTTON_NORMAL,
                               .key = exits[i].key};
        if (ui_button(page->ui, rect_column(row, i, count, GAP), exits[i].label, button)) {
            page->exit = i;
        }
    }
}

static void review_buttons(Page *page, Rect row) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    const int rounds = record_rounds(&view->record);
    if (ui_button_left(ui, &row, "Back",
                       (Button){.kind = BUTTON_QUIET, .key = SDLK_LEFT, .disabled = rounds == 0})) {
        playback_show(&view->playback, rounds);
    }
    if (ui_key(ui, SDLK_HOME)) {
        playback_show(&view->playback, 0);
    }
    if (ui_button_left(ui, &row, "Log", (Button){.kind = BUTTON_QUIET, .key = 'l'})) {
        view->log_open = true;
    }
    // The Lab works on the current deck, which a saved game need not be using.
    const Stack *stacks = view->record.duel.committed;
    if (deck_plays_alike(page->pieces.deck, app_deck(view->app)) &&
        ui_button_left(ui, &row, "Study in the Lab", (Button){.kind = BUTTON_QUIET})) {
        app_request(view->app, (Request){.kind = REQUEST_STUDY_STACKS,
                                         .stacks = {stacks[SIDE_A], stacks[SIDE_B]},
                                         .stack_limit = view->record.duel.stack_limit});
    }
    leave_button(page, &row);
}

void result_page(Page *page, Rect area) {
    const TableLayout layout = table_layout(area);
    Rect centre = layout.centre;
    const Rect foot = rect_cut_bottom(&centre, 28, 12);
    exits(page, rect_cut_bottom(&centre, BUTTON_HEIGHT, 12));
    Rect panel = ui_panel(page->ui, centre, NULL);
    headline(page, &panel);
    analysis(page, panel);
    review_buttons(page, foot);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        survivors(page, layout.sides[side], side);
    }
}
