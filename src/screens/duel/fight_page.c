// The fight: the two stacks, the dice between them, the odds and the controls.
#include "base/motion.h"
#include "screens/duel/pages.h"

#include <math.h>

static void odds_panel(Page *page, Rect panel) {
    DuelView *view = page->view;
    const Playback *playback = &view->playback;
    const bool rolled = playback->beat >= BEAT_VERDICT;
    const Odds before = record_odds(&view->record, playback->round);
    const Odds after = rolled ? record_odds(&view->record, playback->round + 1) : before;
    const double moved =
        playback->beat == BEAT_VERDICT ? ease_in_out(playback_progress(playback)) : 1;
    // The odds do not follow a player's choice of a weaker mode.
    const bool choosing =
        playback_may_choose(playback, SIDE_A) || playback_may_choose(playback, SIDE_B);
    const char *when = rolled     ? "after this roll"
                       : choosing ? "with the best attack"
                                  : "before this roll";
    OddsBar bar = {
        .names = {page->narrator.names[SIDE_A], page->narrator.names[SIDE_B]},
        .swap_colours = view->swap_colours,
        .caption = ui_format(page->ui, "%s odds %s", after.exact ? "Exact" : "Sampled", when),
    };
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        bar.outcomes[outcome] =
            before.outcomes[outcome] * (1 - moved) + after.outcomes[outcome] * moved;
    }
    ui_box(page->ui, panel, PANEL_RADIUS, theme.panel);
    ui_odds_bar(page->ui, rect_inset(panel, PANEL_PADDING, 12), &bar);
}

static const char *next_label(const Playback *playback) {
    if (playback->running) {
        return "Skip to result";
    }
    if (!playback_is_waiting(playback)) {
        return "Skip";
    }
    if (playback->beat == BEAT_READY) {
        return "Roll";
    }
    const Position after = record_position(playback->record, playback->round + 1);
    return after.outcome == OUTCOME_UNDECIDED ? "Next round" : "See the result";
}

static void main_buttons(Page *page, Rect row) {
    Ui *ui = page->ui;
    Playback *playback = &page->view->playback;
    const double unit = row.w - 3 * GAP;
    const Rect next = rect_cut_left(&row, round(unit * 0.36), GAP);
    const Rect run = rect_cut_left(&row, round(unit * 0.28), GAP);
    if (ui_button(ui, next, next_label(playback),
                  (Button){.kind = BUTTON_PRIMARY, .key = SDLK_SPACE}) ||
        ui_key(ui, SDLK_RETURN)) {
        (playback->running ? playback_skip_to_result : playback_next)(playback);
    }
    if (ui_button(ui, run, playback->running ? "Pause" : "Fight it out", (Button){.key = 'a'})) {
        if (playback->running) {
            playback->running = false;
        } else {
            playback_run(playback);
        }
    }
    // From a round's dice, back is the round before; from anywhere after them, it is those dice.
    const bool at_start = playback->round == 0 && playback->beat <= BEAT_READY;
    if (ui_button(ui, rect_column(row, 0, 2, GAP), "Back",
                  (Button){.key = SDLK_LEFT, .disabled = at_start})) {
        playback_show(playback, playback->round + (playback->beat > BEAT_READ));
    }
    ui_tooltip(ui, "Shows an earlier round. Nothing is rolled again.");
    if (ui_button(ui, rect_column(row, 1, 2, GAP), "Log", (Button){.key = 'l'})) {
        page->view->log_open = true;
    }
    const int shown = playback_rounds_shown(playback);
    if (ui_key(ui, SDLK_RIGHT) && shown < record_rounds(playback->record)) {
        playback_show(playback, shown + 1);
    }
    if (ui_key(ui, SDLK_HOME)) {
        playback_show(playback, 0);
    }
    if (ui_key(ui, SDLK_END)) {
        playback_skip_to_result(playback);
    }
}

static void speed_choice(Ui *ui, Rect rect, double *speed) {
    static const char *const labels[] = {"½×", "1×", "2×", "4×"};
    const int last = (int)G_N_ELEMENTS(labels) - 1;
    const int before = CLAMP((int)lround(log2(*speed)) + 1, 0, last);
    int chosen = before;
    ui_segmented(ui, rect, "Speed", labels, last + 1, &chosen);
    ui_tooltip(ui, "Speed of the animation (− and +)");
    chosen += (ui_key(ui, '+') || ui_key(ui, '=') || ui_key(ui, KEY_SHIFT | '=')) - ui_key(ui, '-');
    if (chosen != before) {
        *speed = exp2(CLAMP(chosen, 0, last) - 1);
    }
}

static void options(Page *page, Rect row) {
    Ui *ui = page->ui;
    Settings *settings = app_settings(page->view->app);
    Playback *playback = &page->view->playback;
    speed_choice(ui, rect_cut_left(&row, 148, GAP_LARGE), &settings->animation_speed);
    ui_checkbox(ui, rect_cut_left(&row, 68, GAP_LARGE), "Odds", &settings->show_odds);
    settings->show_odds ^= ui_key(ui, 'o');
    leave_button(page, &row);
    const int fought = record_rounds(playback->record);
    if (fought > 0) {
        double shown = playback->round + (playback->beat > BEAT_READY);
        if (ui_slider(ui, row, "Round", &shown, (SliderRange){0, fought, 1})) {
            playback_show(playback, (int)lround(shown));
        }
        ui_tooltip(ui, "Scrub through the rounds fought so far");
    }
}

void fight_page(Page *page, Rect area) {
    const TableLayout layout = table_layout(area);
    Rect centre = layout.centre;
    const Rect foot = rect_cut_bottom(&centre, 28, 12);
    const Rect buttons = rect_cut_bottom(&centre, BUTTON_HEIGHT, 12);
    if (app_settings(page->view->app)->show_odds) {
        odds_panel(page, rect_cut_bottom(&centre, ODDS_BAR_HEIGHT + 24, 12));
    }
    fight_dice(page, centre);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_scope_begin(page->ui, "side", side);
        fight_stack(page, layout.sides[side], side);
        ui_scope_end(page->ui);
    }
    // Last, because they move the playback on from what has just been drawn.
    main_buttons(page, buttons);
    options(page, foot);
    if (!playback_is_waiting(&page->view->playback) && !page->view->log_open) {
        ui_animate(page->ui);
    }
}
