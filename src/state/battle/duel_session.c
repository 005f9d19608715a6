#include "state/battle/duel_session.h"

#include "model/stack_room.h"
#include "state/battle/record_keeping.h"

#include <math.h>

// The computer's draft picks wait this long, so that they can be followed.
#define COMPUTER_PICK_SECONDS 0.6
// A longer gap between updates means that another screen was in front; the fight waits for it.
#define UPDATE_GAP_SECONDS 0.5

bool duel_session_is_computer(const DuelSession *session, Side side) {
    return session->players[side].kind != PLAYER_HUMAN;
}

// Sets up for whatever comes after a draft pick or a commit.
static void begin_turn(DuelSession *session, Stack building) {
    const DuelRecord *record = &session->record;
    const Side turn = record->duel.turn;
    const bool shared_screen = session->playback.human[SIDE_A] && session->playback.human[SIDE_B];
    // Either player may be the one who opens a game with a half-built stack in it.
    const bool hides_nothing = turn == SIDE_A && building.count == 0;
    session->secret = (SecretTurn){building, .handed_over = hides_nothing || !shared_screen};
    session->turn_seconds = 0;
    session->turn_is_new = true;
    if (record->duel.phase >= DUEL_FIGHTING) {
        job_cancel(session->advice_job);
    } else if (duel_session_is_computer(session, turn) && !session->options.owner_plays_computer) {
        advice_ask(session->computer_job, ADVICE_COMPUTER_MOVE, record,
                   player_level(session->players[turn].kind));
    } else if (record->duel.phase == DUEL_COMMITTING && !session->has_advice &&
               !job_is_running(session->advice_job)) {
        advice_ask(session->advice_job, ADVICE_BEST_PLAY, record, LEVEL_GENERAL);
    }
}

DuelSession *duel_session_new(const Save *battle, DuelOptions options, ChangeFlag *changes) {
    DuelSession *session = g_new(DuelSession, 1);
    *session = (DuelSession){
        .changes = changes,
        .options = options,
        .record = record_new(battle->deck, &battle->duel),
        .moves_taken = battle->moves->len,
        .last_stacks = {battle->last_stacks[SIDE_A], battle->last_stacks[SIDE_B]},
        .reopened = battle->reopenings->len > 0,
        .computer_job = job_new(changes),
        .advice_job = job_new(changes),
        .coach = coach_new(options.war, changes),
        .playback = {.record = &session->record, .orders = ORDERS_BEST, .run_speed = 1},
        .updated_at = INFINITY, // so that no time passes before the first update
    };
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        session->players[side] = battle->players[side];
        session->coach.taken[side] = save_hints_at(battle, 0).steps[side];
        session->playback.human[side] = !duel_session_is_computer(session, side);
        if (!session->playback.human[side]) {
            session->playback.levels[side] = player_level(session->players[side].kind);
        }
    }
    for (guint i = 0; i < battle->moves->len; i++) {
        record_play(&session->record, &g_array_index(battle->moves, DuelMove, i));
    }
    if (record_rounds(&session->record) > 0 && !options.replay) {
        playback_show(&session->playback, record_rounds(&session->record));
    }
    session->options.war = session->coach.war;
    session->options.recorded &= session->record.duel.phase != DUEL_OVER;
    begin_turn(session, battle->building);
    return session;
}

static void enter_in_records(DuelSession *session, Problems *problems) {
    const bool is_due =
        !session->entered || session->coach.has_review > session->entered_with_review;
    if (session->options.recorded && session->record.duel.phase == DUEL_OVER && is_due) {
        records_enter_battle(&session->record, session->players, &session->coach,
                             duel_session_is_rematch(session), problems);
        session->entered = true;
        session->entered_with_review = session->coach.has_review;
    }
}

void duel_session_keep_records(DuelSession *session, Problems *problems) {
    if (session->result_seen) {
        enter_in_records(session, problems);
    }
}

void duel_session_free(DuelSession *session) {
    if (session != NULL) {
        enter_in_records(session, NULL); // a result counts even if nobody stayed to see it
        coach_clear(&session->coach);
        job_free(session->computer_job);
        job_free(session->advice_job);
        record_clear(&session->record); // after the jobs, which read its deck
        g_free(session);
    }
}

bool duel_session_play(DuelSession *session, const DuelMove *move) {
    if (!record_play(&session->record, move)) {
        return false;
    }
    if (move->kind == DUEL_MOVE_DRAFT || move->kind == DUEL_MOVE_COMMIT) {
        begin_turn(session, (Stack){0});
    }
    change_flag_raise(session->changes);
    return true;
}

// The number of moves made before a person's latest pick, or -1.
static int before_last_pick(const DuelSession *session) {
    const DuelRecord *record = &session->record;
    int found = -1;
    Duel duel;
    duel_open(&record->deck->rules, &record->setup, &duel);
    for (guint i = 0; i < record->moves->len; i++) {
        const DuelMove *move = &g_array_index(record->moves, DuelMove, i);
        if (!duel_session_is_computer(session, duel.turn)) {
            found = move->kind == DUEL_MOVE_DRAFT ? (int)i : -1;
        }
        duel_step(&record->deck->rules, &duel, move, &duel, NULL);
    }
    return found;
}

bool duel_session_can_take_back(const DuelSession *session) {
    return session->record.duel.phase <= DUEL_COMMITTING && before_last_pick(session) >= 0;
}

void duel_session_take_back(DuelSession *session) {
    job_cancel(session->computer_job);
    job_cancel(session->advice_job);
    session->has_advice = false;
    coach_forget_hints(&session->coach);
    record_rewind(&session->record, before_last_pick(session));
    session->moves_taken = MIN(session->moves_taken, session->record.moves->len);
    begin_turn(session, (Stack){0});
    change_flag_raise(session->changes);
}

bool duel_session_take_move(DuelSession *session, DuelMove *move) {
    if (session->moves_taken >= session->record.moves->len) {
        return false;
    }
    *move = g_array_index(session->record.moves, DuelMove, session->moves_taken++);
    return true;
}

bool duel_session_keep_notes(const DuelSession *session, Save *save) {
    const bool changed = !stack_equal(&save->building, &session->secret.stack);
    save->building = session->secret.stack;
    const HintStep *taken = session->coach.taken;
    const HintsTaken hints = {session->options.first_move, {taken[SIDE_A], taken[SIDE_B]}};
    return save_note_hints(save, &hints) || changed;
}

double duel_session_update(DuelSession *session, double now, const Settings *settings,
                           bool paused) {
    const Duel *duel = &session->record.duel;
    const double speed = settings->animation_speed;
    double gap = fmax(0, now - session->updated_at);
    session->updated_at = now;
    session->turn_seconds += gap * speed;
    session->has_advice |= advice_take(session->advice_job, &session->advice);
    coach_update(&session->coach, &session->record,
                 session->has_advice ? &session->advice.best_play : NULL);
    if (duel->phase == DUEL_DRAFTING && duel_session_is_computer(session, duel->turn) &&
        session->turn_seconds < COMPUTER_PICK_SECONDS) {
        return (COMPUTER_PICK_SECONDS - session->turn_seconds) / speed;
    }
    Advice choice;
    if (advice_take(session->computer_job, &choice)) {
        duel_session_play(session, &choice.computer_move);
        gap = 0;
    }
    if (duel->phase >= DUEL_FIGHTING) {
        session->playback.reduced_motion = settings->reduced_motion;
        playback_advance(&session->playback, paused ? 0 : fmin(gap, UPDATE_GAP_SECONDS) * speed);
    }
    if (session->playback.stage == FIGHT_RESULT && !session->result_seen) {
        session->result_seen = true;
        // The owner's score changes now, and should not wait for the next event.
        change_flag_raise(session->changes);
    }
    return 0;
}

bool duel_session_is_rematch(const DuelSession *session) {
    return session->last_stacks[SIDE_A].count > 0;
}

int duel_session_empty_places(const DuelSession *session) {
    const Duel *duel = &session->record.duel;
    return stack_empty_places(&session->record.deck->rules, &session->secret.stack,
                              &duel->hands[duel->turn], duel->stack_limit);
}

bool duel_session_should_ask(const DuelSession *session) {
    return !session->options.has_supply && duel_session_empty_places(session) > 0;
}

static const Mix *mix_of(const DuelSession *session, Side side) {
    return side == SIDE_A ? &session->advice.best_play.mix : &session->advice.best_play.enemy_mix;
}

const Odds *duel_session_rate(DuelSession *session, const Stack *stack) {
    SecretTurn *secret = &session->secret;
    if (stack_equal(stack, &secret->rated)) {
        return &secret->odds;
    }
    const Duel *duel = &session->record.duel;
    const Mix *enemy = mix_of(session, side_other(duel->turn));
    secret->rated = *stack;
    secret->odds = (Odds){0};
    for (int i = 0; i < enemy->count; i++) {
        const Stack *stacks[SIDE_COUNT] = {&enemy->stacks[i], &enemy->stacks[i]};
        stacks[duel->turn] = stack;
        const Rules *rules = &session->record.deck->rules;
        const Position plain =
            battle_open(rules, stacks[SIDE_A], stacks[SIDE_B], duel->stack_limit);
        const Position opening = duel->regroup ? position_with_regroup(&plain) : plain;
        const Odds odds = odds_of_position(rules, &opening);
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            secret->odds.outcomes[outcome] += enemy->weights[i] * odds.outcomes[outcome];
        }
    }
    return &secret->odds;
}
