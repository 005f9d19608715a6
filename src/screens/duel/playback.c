#include "screens/duel/playback.h"

#include "base/motion.h"

#include <math.h>

#define WAITS INFINITY
// Fighting it out is hurried so as to take no more than this for each card committed.
#define RUN_SECONDS_A_CARD 2.6

static Position present(const Playback *playback) {
    return record_position(playback->record, playback->round);
}

static bool is_fought(const Playback *playback) {
    return playback->round < record_rounds(playback->record);
}

static const Card *mainline(const Playback *playback, Side side) {
    return &playback->record->deck->rules.cards[present(playback).armies[side].stack.cards[0]];
}

static bool has_modes(const Playback *playback, Side side) {
    const Position position = present(playback);
    return position.outcome == OUTCOME_UNDECIDED && position_side_rolls(&position, side) &&
           mainline(playback, side)->mode_count > 1;
}

bool playback_may_choose(const Playback *playback, Side side) {
    return playback->beat == BEAT_READY && !playback->running && playback->human[side] &&
           !is_fought(playback) && has_modes(playback, side);
}

Die playback_mode(const Playback *playback, Side side) {
    if (is_fought(playback)) {
        return record_report(playback->record, playback->round).sides[side].rolls[0].die;
    }
    if (playback->orders.modes[side] != DIE_NONE) {
        return playback->orders.modes[side];
    }
    const Rules *rules = &playback->record->deck->rules;
    const Position position = present(playback);
    const Situation situation = position_situation(rules, &position, side);
    return card_best_mode(mainline(playback, side), &rules->dice, &situation);
}

static double ready_seconds(const Playback *playback) {
    if (present(playback).outcome != OUTCOME_UNDECIDED) {
        return 0;
    }
    if (playback->round == 0 && !playback->running) {
        return WAITS;
    }
    if (playback_may_choose(playback, SIDE_A) || playback_may_choose(playback, SIDE_B)) {
        return WAITS;
    }
    if (playback->round == 0 || !(has_modes(playback, SIDE_A) || has_modes(playback, SIDE_B))) {
        return 0;
    }
    // A mode that nobody is asked about is shown only when a death may have changed it.
    const RoundReport last = record_report(playback->record, playback->round - 1);
    return round_has_deaths(&last) || last.ambusher != SIDE_NONE ? 1.1 : 0;
}

static double beat_seconds(const Playback *playback) {
    const double motion = playback->reduced_motion ? 0 : 1;
    if (playback->beat == BEAT_REVEAL || playback->beat == BEAT_RESULT) {
        return playback->beat == BEAT_REVEAL ? 0.9 * motion : WAITS;
    }
    if (playback->beat == BEAT_READY) {
        return ready_seconds(playback);
    }
    const RoundReport report = record_report(playback->record, playback->round);
    const SideReport *a = &report.sides[SIDE_A];
    const SideReport *b = &report.sides[SIDE_B];
    switch (playback->beat) {
    case BEAT_TUMBLE:
        return THROW_SECONDS * motion;
    case BEAT_VERDICT:
        return 0.17 * MAX(a->roll_count, b->roll_count) * motion;
    case BEAT_READ:
        return playback->running ? 2 - 0.9 * motion : WAITS;
    case BEAT_RAISE:
        return a->raised != CARD_NONE || b->raised != CARD_NONE ? 1.3 : 0;
    default:
        return round_has_deaths(&report) ? 0.4 * motion : 0;
    }
}

static void fight_round(Playback *playback) {
    record_play(playback->record, &(DuelMove){.kind = DUEL_MOVE_ROUND, .orders = playback->orders});
    // A chosen mode stands until the stacks change.
    const RoundReport report = record_report(playback->record, playback->round);
    if (round_has_deaths(&report)) {
        playback->orders = ORDERS_BEST;
    }
}

static void end_beat(Playback *playback) {
    playback->elapsed = 0;
    if (playback->beat == BEAT_RAISE) {
        playback->round++;
        playback->beat = BEAT_READY;
    } else if (playback->beat == BEAT_READY && present(playback).outcome != OUTCOME_UNDECIDED) {
        playback->beat = BEAT_RESULT;
        playback->running = false;
    } else if (playback->beat != BEAT_RESULT) {
        if (playback->beat == BEAT_READY && !is_fought(playback)) {
            fight_round(playback);
        }
        playback->beat++;
    }
}

bool playback_is_waiting(const Playback *playback) {
    return isinf(beat_seconds(playback));
}

bool playback_advance(Playback *playback, double seconds) {
    playback->elapsed += seconds * (playback->running ? playback->hurry : 1);
    while (playback->elapsed >= beat_seconds(playback)) {
        const double over = playback->elapsed - beat_seconds(playback);
        end_beat(playback);
        playback->elapsed = over;
    }
    if (playback_is_waiting(playback)) {
        playback->elapsed = 0;
        return false;
    }
    return true;
}

double playback_progress(const Playback *playback) {
    const double seconds = beat_seconds(playback);
    return isinf(seconds) || seconds == 0 ? 1 : fmin(1, playback->elapsed / seconds);
}

int playback_rounds_shown(const Playback *playback) {
    return playback->round + (playback->beat >= BEAT_READ && playback->beat <= BEAT_RAISE);
}

void playback_next(Playback *playback) {
    if (playback_is_waiting(playback)) {
        end_beat(playback);
        playback_advance(playback, 0);
        return;
    }
    while (!playback_is_waiting(playback)) {
        end_beat(playback);
    }
}

// Plays to the result at once, and returns how long that would have taken.
static double run_to_result(Playback *playback) {
    double seconds = 0;
    playback->running = true;
    for (; playback->beat != BEAT_RESULT; end_beat(playback)) {
        seconds += beat_seconds(playback);
    }
    return seconds;
}

void playback_run(Playback *playback) {
    // The dice are seeded, so a rehearsal on a copy tells exactly how long the rest will take.
    DuelRecord copy = record_copy(playback->record);
    Playback rehearsal = *playback;
    rehearsal.record = &copy;
    const double seconds = run_to_result(&rehearsal);
    record_clear(&copy);

    const Stack *committed = playback->record->duel.committed;
    const int cards =
        MAX(2 * STACK_DEFAULT_LIMIT, committed[SIDE_A].count + committed[SIDE_B].count);
    playback->hurry = fmax(1, seconds / (cards * RUN_SECONDS_A_CARD));
    playback->running = playback->beat != BEAT_RESULT;
    playback_advance(playback, 0);
}

void playback_skip_to_result(Playback *playback) {
    run_to_result(playback);
    playback->running = false;
}

void playback_show(Playback *playback, int rounds) {
    rounds = CLAMP(rounds, 0, record_rounds(playback->record));
    playback->round = MAX(rounds - 1, 0);
    playback->beat = rounds > 0 ? BEAT_READ : BEAT_READY;
    playback->running = false;
    playback->elapsed = 0;
    playback_advance(playback, 0);
}
