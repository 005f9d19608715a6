// The life of a duel view: its moves, its computer players, and which page is up.
#include "screens/duel/pages.h"

#include <math.h>

// The computer's draft picks wait this long, so that they can be followed.
#define COMPUTER_PICK_SECONDS 0.6
// A longer gap between frames means that another screen was in front; the fight waits for it.
#define FRAME_GAP_SECONDS 0.5

static bool computer_is_to_move(const DuelView *view) {
    const Duel *duel = &view->record.duel;
    return duel->phase <= DUEL_COMMITTING && is_computer(view, duel->turn);
}

// Each of the computer's choices has a seed of its own, so a reopened game repeats it.
static uint64_t choice_seed(const DuelView *view) {
    return view->setup.seed + view->record.moves->len;
}

static void ask(DuelView *view, Job *job, AdviceKind kind) {
    const Duel *duel = &view->record.duel;
    const Level level =
        computer_is_to_move(view) ? player_level(view->players[duel->turn].kind) : LEVEL_GENERAL;
    advice_ask(job, (AdviceQuestion){kind, view->record.deck, duel, level, choice_seed(view)});
}

// Sets up for whatever comes after a draft pick or a commit.
static void begin_turn(DuelView *view) {
    const Duel *duel = &view->record.duel;
    const bool shared_screen = !is_computer(view, SIDE_A) && !is_computer(view, SIDE_B);
    view->secret = (Secret){.at_table = duel->turn == SIDE_A || !shared_screen};
    view->last_move_time = ui_time(app_ui(view->app));
    if (duel->phase != DUEL_DRAFTING) {
        ui_focus_clear(app_ui(view->app));
    }
    if (duel->phase >= DUEL_FIGHTING) {
        view->has_advice = false;
        view->last_frame_time = view->last_move_time;
        ask(view, view->advice_job, ADVICE_HINDSIGHT);
    } else if (computer_is_to_move(view) && !view->owner_plays_computer) {
        ask(view, view->computer_job, ADVICE_COMPUTER_MOVE);
    } else if (duel->phase == DUEL_COMMITTING && !view->has_advice &&
               !job_is_running(view->advice_job)) {
        ask(view, view->advice_job, ADVICE_BEST_PLAY);
    }
}

DuelView *duel_view_new(App *app, const DuelViewOptions *options) {
    DuelView *view = g_new0(DuelView, 1);
    view->app = app;
    view->setup = options->setup;
    view->swap_colours = options->swap_colours;
    view->owner_plays_computer = options->owner_plays_computer;
    view->record = record_new(options->deck, &options->setup);
    view->computer_job = job_new(app_changes(app));
    view->advice_job = job_new(app_changes(app));
    view->playback = (Playback){.record = &view->record, .orders = ORDERS_BEST, .hurry = 1};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        view->players[side] = options->players[side];
        view->playback.human[side] = options->players[side].kind == PLAYER_HUMAN;
    }
    for (int i = 0; i < options->move_count; i++) {
        record_play(&view->record, &options->moves[i]);
    }
    view->moves_taken = view->record.moves->len;
    if (record_rounds(&view->record) > 0 && !options->replay) {
        playback_show(&view->playback, record_rounds(&view->record));
    }
    begin_turn(view);
    return view;
}

void duel_view_free(DuelView *view) {
    if (view == NULL) {
        return;
    }
    job_free(view->computer_job);
    job_free(view->advice_job);
    record_clear(&view->record);
    g_free(view);
}

bool duel_view_play(DuelView *view, const DuelMove *move) {
    if (!record_play(&view->record, move)) {
        return false;
    }
    if (move->kind != DUEL_MOVE_ROUND) {
        begin_turn(view);
    }
    app_redraw(view->app);
    return true;
}

bool duel_view_take_move(DuelView *view, DuelMove *move) {
    if (view->moves_taken == view->record.moves->len) {
        return false;
    }
    *move = g_array_index(view->record.moves, DuelMove, view->moves_taken++);
    return true;
}

const Duel *duel_view_duel(const DuelView *view) {
    return &view->record.duel;
}

bool duel_view_result_seen(const DuelView *view) {
    return view->result_seen;
}

static void take_computer_move(DuelView *view) {
    Ui *ui = app_ui(view->app);
    const double wait = view->last_move_time - ui_time(ui) +
                        COMPUTER_PICK_SECONDS / app_settings(view->app)->animation_speed;
    Advice choice;
    if (view->record.duel.phase == DUEL_DRAFTING && wait > 0) {
        ui_wake_after(ui, wait);
    } else if (advice_take(view->computer_job, &choice)) {
        duel_view_play(view, &choice.computer_move);
    }
}

static void catch_up(DuelView *view) {
    Ui *ui = app_ui(view->app);
    view->has_advice |= advice_take(view->advice_job, &view->advice);
    if (computer_is_to_move(view)) {
        take_computer_move(view);
    }
    if (view->record.duel.phase >= DUEL_FIGHTING) {
        const Settings *settings = app_settings(view->app);
        const double gap = fmin(ui_time(ui) - view->last_frame_time, FRAME_GAP_SECONDS);
        view->last_frame_time = ui_time(ui);
        view->playback.reduced_motion = settings->reduced_motion;
        playback_advance(&view->playback, view->log_open ? 0 : gap * settings->animation_speed);
    }
}

int duel_view_frame(DuelView *view, Rect area, const DuelFrame *frame) {
    catch_up(view);
    const Deck *deck = view->record.deck;
    Page page = {
        .view = view,
        .frame = frame,
        .ui = app_ui(view->app),
        .pieces = pieces_of(view->app, deck),
        .narrator = {deck, {view->players[SIDE_A].name, view->players[SIDE_B].name}},
        .colours = {theme.sides[view->swap_colours], theme.sides[!view->swap_colours]},
        .exit = DUEL_EXIT_NONE,
    };
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    const DuelPhase phase = view->record.duel.phase;
    if (phase == DUEL_DRAFTING) {
        draft_page(&page, area);
    } else if (phase == DUEL_COMMITTING) {
        const bool building = view->secret.at_table && !computer_is_to_move(view);
        (building ? commit_page : handover_page)(&page, area);
    } else if (view->playback.beat != BEAT_RESULT) {
        fight_page(&page, area);
    } else {
        if (!view->result_seen) {
            // The owner's note may change now, and should not wait for the next event.
            app_redraw(view->app);
        }
        view->result_seen = true;
        result_page(&page, area);
    }
    log_dialog(&page);
    return page.exit;
}
