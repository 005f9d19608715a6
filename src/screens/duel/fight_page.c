// The fight: the two stacks, the dice between them, the odds and the controls.
#include "paint/fight_art.h"
#include "screens/duel/fight.h"

static void present_odds(const DuelPage *page, Rect area) {
    const Playback *playback = page->playback;
    const bool rolled = playback->stage >= FIGHT_VERDICT && playback->stage <= FIGHT_RAISE;
    const Odds before = record_odds(page->record, playback->round);
    const bool regrouping = playback->stage == FIGHT_REGROUP;
    const int made = playback->regroupings + playback_regrouping(playback, &(Regrouping){0});
    Odds odds = rolled       ? record_odds_after(page->record, playback->round + 1, 0)
                : regrouping ? record_odds_after(page->record, playback->round, made)
                             : before;
    bool pending = false;
    if (playback->stage == FIGHT_VERDICT) {
        // Only once the last hit has landed.
        const double left =
            ease_in_out((playback_script(playback).seconds - playback->elapsed) / 0.4);
        pending = left == 1;
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            odds.outcomes[outcome] += (before.outcomes[outcome] - odds.outcomes[outcome]) * left;
        }
    }
    // The odds do not follow a player's choice of a weaker mode.
    const bool choosing =
        playback_may_choose(playback, SIDE_A) || playback_may_choose(playback, SIDE_B);
    const char *when = playback->stage == FIGHT_VICTORY            ? "at the end"
                       : rolled && !pending                        ? "after this roll"
                       : playback_regrouper(playback) != SIDE_NONE ? "with the best choice"
                       : choosing                                  ? "with the best attack"
                                                                   : "before this roll";
    // They would give away the reveal.
    const double revealed = fight_reveal_time(playback) - reveal_flip_time(SIDE_B) - FLIP_SECONDS;
    ui_fade_begin(page->ui, playback->stage == FIGHT_REVEAL ? ease_out(revealed / 0.3) : 1);
    odds_bar(page, area, &odds,
             ui_format(page->ui, "%s odds %s", odds.exact ? "Exact" : "Sampled", when));
    ui_fade_end(page->ui);
}

static const char *next_label(const Playback *playback) {
    if (!playback_is_waiting(playback)) {
        return playback->running ? "Skip to result" : "Skip";
    }
    if (playback->stage == FIGHT_READY) {
        return "Roll";
    }
    if (playback->stage == FIGHT_REGROUP) {
        return "Keep the token";
    }
    const Position after = record_position_after(playback->record, playback->round + 1, 0);
    return after.outcome == OUTCOME_UNDECIDED ? "Next round" : "See the result";
}

static void main_buttons(const DuelPage *page, Rect row) {
    Ui *ui = page->ui;
    Playback *playback = page->playback;
    Rect next, run, back, log;
    ROW(row, GAP, {&next, SHARE(36)}, {&run, SHARE(28)}, {&back, SHARE(18)}, {&log, SHARE(18)});
    // A player who is tapping through the rounds must not answer the question unseen.
    const bool asked = playback_regrouper(playback) != SIDE_NONE;
    const Button go_on = {asked ? BUTTON_NORMAL : BUTTON_PRIMARY, .key = asked ? 'k' : SDLK_SPACE};
    if (ui_button(ui, next, next_label(playback), go_on) || (!asked && ui_key(ui, SDLK_RETURN))) {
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
    Rect speed, odds, sound;
    ROW(row, TABLE_GAP, {&speed, 148}, {&sound, 30}, {&odds, 68}, {&row, FILL});
    settings->muted ^=
        ui_button(ui, sound, settings->muted ? "Turn the sound on" : "Mute",
                  (Button){BUTTON_QUIET, 'm', settings->muted ? GLYPH_MUTED : GLYPH_SOUND,
                           .icon_only = true});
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

// Each side's dice stand in a column beside the middle, with their words further out.
static void lay_out_dice(Fight *fight, Rect area) {
    const Playback *playback = fight->page->playback;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        fight->counts[side] = playback_dice(playback, side, fight->dice[side]);
    }
    const int rows = MAX(fight->counts[SIDE_A], fight->counts[SIDE_B]);
    const double pitch = floor(fmin(area.h / rows, 124));
    const double size = floor(fmin(pitch * 0.8, area.w * 0.125));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const bool left = side == fight->page->left;
        fight->columns[side] = rect_column(area, !left, SIDE_COUNT, size * 0.3);
        Rect column = rect_centred(fight->columns[side], fight->columns[side].w, pitch * rows);
        for (int i = 0; i < fight->counts[side]; i++) {
            Rect row = rect_cut_top(&column, pitch, 0);
            const Rect place = (left ? rect_cut_right : rect_cut_left)(&row, size, TABLE_GAP);
            fight->places[side][i] = rect_centred(place, size, size);
            fight->words[side][i] = rect_inset(row, 0, 2);
        }
    }
}

static Fight lay_out(const DuelPage *page, Rect table, const Rect sides[SIDE_COUNT]) {
    const Playback *playback = page->playback;
    Fight fight = {page,
                   table,
                   rect_inset(table, TABLE_RIM, TABLE_RIM),
                   .rolled = playback->stage >= FIGHT_THROW && playback->stage <= FIGHT_RAISE,
                   .script_time = playback_script_time(playback),
                   .dice_opacity = playback->stage == FIGHT_FLIP
                                       ? 1 - ease_out(playback_progress(playback))
                                       : playback->stage != FIGHT_RAISE};
    Rect rows;
    COLUMN(rect_inset(fight.felt, 10, GAP), GAP_SMALL, {&fight.title, 28}, {&rows, FILL},
           {&fight.banner, 48});
    fight.die_size = floor(fmin(fight.felt.w / (TABLE_WIDTH + 0.2),
                                (fight.felt.h - fight.title.h) / (TABLE_DEPTH + 0.3)));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Rect column = sides[side];
        fight.headings[side] = rect_cut_top(&column, text_line_height(TEXT_TITLE), GAP);
        // With room for every card to come, so that sizes never jump.
        fight.stacks[side] = stack_layout(column, record_largest_stack(page->record));
    }
    if (playback->stage >= FIGHT_PREPARE && playback->stage != FIGHT_VICTORY) {
        lay_out_dice(&fight, rows);
    }
    if (fight.rolled) {
        fight.report = playback_report(playback);
        fight.script = playback_script(playback);
    }
    return fight;
}

static void play_sounds(const DuelPage *page) {
    SoundCue cue;
    while (playback_take_sound(page->playback, &cue)) {
        cue.pan *= page->left == SIDE_A ? 1 : -1;
        app_play(page->pieces.app, cue);
    }
}

void fight_page(DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    Settings *settings = app_settings(page->pieces.app);
    Rect sides[SIDE_COUNT], table, odds, buttons, foot;
    COLUMN(table_layout(page, area, sides), TABLE_GAP, {&table, FILL},
           {&odds, settings->show_odds ? ODDS_PANEL_HEIGHT : 0}, {&buttons, BUTTON_HEIGHT},
           {&foot, FOOT_HEIGHT});
    if (settings->show_odds) {
        present_odds(page, odds_panel(ui, odds));
    }
    const Fight fight = lay_out(page, table, sides);
    const bool table_clicked =
        !playback_is_waiting(page->playback) &&
        ui_interact(ui, table, (Control){.name = "Table", .no_focus = true}).pressed;
    fight_table(&fight);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_scope_begin(ui, "side", side);
        fight_stack(&fight, side);
        ui_scope_end(ui);
    }
    fight_dice(&fight);
    fight_strikes(&fight);
    // Last, because they move the playback on from what has just been drawn.
    main_buttons(page, buttons);
    options(page, foot, settings);
    if (table_clicked || ui_any_key(ui)) {
        playback_skip(page->playback);
    }
    play_sounds(page);
    if (!playback_is_waiting(page->playback) && !page->view->log_open) {
        ui_animate(ui);
    }
}
