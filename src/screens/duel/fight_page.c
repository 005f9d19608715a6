// The fight: the two stacks, the dice between them, the odds and the controls.
#include "screens/duel/pages.h"

#include <math.h>

static void present_odds(const DuelPage *page, Rect area) {
    const Playback *playback = page->playback;
    const bool rolled = playback->stage >= FIGHT_VERDICT;
    const Odds before = record_odds(page->record, playback->round);
    Odds odds = record_odds(page->record, playback->round + rolled);
    if (playback->stage == FIGHT_VERDICT) {
        const double left = 1 - ease_in_out(playback_progress(playback));
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            odds.outcomes[outcome] += (before.outcomes[outcome] - odds.outcomes[outcome]) * left;
        }
    }
    // The odds do not follow a player's choice of a weaker mode.
    const bool choosing =
        playback_may_choose(playback, SIDE_A) || playback_may_choose(playback, SIDE_B);
    const char *when = rolled     ? "after this roll"
                       : choosing ? "with the best attack"
                                  : "before this roll";
    odds_bar(page, area, &odds,
             ui_format(page->ui, "%s odds %s", odds.exact ? "Exact" : "Sampled", when));
}

static const char *next_label(const Playback *playback) {
    if (!playback_is_waiting(playback)) {
        return playback->running ? "Skip to result" : "Skip";
    }
    if (playback->stage == FIGHT_READY) {
        return "Roll";
    }
    const Position after = record_position(playback->record, playback->round + 1);
    return after.outcome == OUTCOME_UNDECIDED ? "Next round" : "See the result";
}

static void main_buttons(const DuelPage *page, Rect row) {
    Ui *ui = page->ui;
    Playback *playback = page->playback;
    Rect next, run, back, log;
    ROW(row, GAP, {&next, SHARE(36)}, {&run, SHARE(28)}, {&back, SHARE(18)}, {&log, SHARE(18)});
    if (ui_button(ui, next, next_label(playback), (Button){BUTTON_PRIMARY, .key = SDLK_SPACE}) ||
        ui_key(ui, SDLK_RETURN)) {
        playback_next(playback);
    }
    if (ui_button(ui, run, playback->running ? "Pause" : "Fight it out", (Button){.key = 'a'})) {
        if (playback->running) {
            playback->running = false;
        } else {
            playback_run(playback);
        }
    }
    if (ui_button(ui, back, "Back",
                  (Button){.key = SDLK_LEFT,
                           .help = "Shows an earlier round. Nothing is rolled again.",
                           .disabled = playback_rounds_thrown(playback) == 0})) {
        playback_back(playback);
    }
    page->view->log_open |= ui_button(ui, log, "Log", (Button){.key = 'l'});
    if (ui_key(ui, SDLK_RIGHT)) {
        playback_forward(playback);
    } else if (ui_key(ui, SDLK_HOME)) {
        playback_show(playback, 0);
    } else if (ui_key(ui, SDLK_END)) {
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
    chosen += (ui_key(ui, '+') || ui_key(ui, '=')) - ui_key(ui, '-');
    if (chosen != before) {
        *speed = exp2(CLAMP(chosen, 0, last) - 1);
    }
}

static void options(DuelPage *page, Rect row, Settings *settings) {
    Ui *ui = page->ui;
    Rect speed, odds;
    ROW(row, GAP_LARGE, {&speed, 148}, {&odds, 68}, {&row, FILL});
    speed_choice(ui, speed, &settings->animation_speed);
    ui_checkbox(ui, odds, "Odds", &settings->show_odds);
    settings->show_odds ^= ui_key(ui, 'o');
    leave_button(page, &row);
    const int fought = record_rounds(page->record);
    if (fought > 0) {
        double shown = playback_rounds_thrown(page->playback);
        if (ui_slider(ui, row, "Round", &shown, (SliderRange){0, fought, 1})) {
            playback_show(page->playback, (int)lround(shown));
        }
        ui_tooltip(ui, "Scrub through the rounds fought so far");
    }
}

void fight_page(DuelPage *page, Rect area) {
    Settings *settings = app_settings(page->pieces.app);
    Rect sides[SIDE_COUNT], dice, odds, buttons, foot;
    COLUMN(table_layout(page, area, sides), TABLE_GAP, {&dice, FILL},
           {&odds, settings->show_odds ? ODDS_PANEL_HEIGHT : 0}, {&buttons, BUTTON_HEIGHT},
           {&foot, FOOT_HEIGHT});
    if (settings->show_odds) {
        present_odds(page, odds_panel(page->ui, odds));
    }
    fight_dice(page, dice);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_scope_begin(page->ui, "side", side);
        fight_stack(page, sides[side], side);
        ui_scope_end(page->ui);
    }
    // Last, because they move the playback on from what has just been drawn.
    main_buttons(page, buttons);
    options(page, foot, settings);
    if (!playback_is_waiting(page->playback) && !page->view->log_open) {
        ui_animate(page->ui);
    }
}
