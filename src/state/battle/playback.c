#include "state/battle/playback.h"

#include "base/motion.h"

#include <math.h>

#define WAITS INFINITY
// Fighting it out is hurried so as to take no more than this for each card committed.
#define RUN_SECONDS_A_CARD 2.6

Position playback_position(const Playback *playback) {
    return record_position(playback->record, playback->round);
}

RoundReport playback_report(const Playback *playback) {
    return record_report(playback->record, playback->round);
}

static bool is_fought(const Playback *playback) {
    return playback->round < record_rounds(playback->record);
}

const Card *playback_mainline(const Playback *playback, Side side) {
    const CardId card = playback_position(playback).armies[side].stack.cards[0];
    return &playback->record->deck->rules.cards[card];
}

Situation playback_situation(const Playback *playback, Side side) {
    const Position position = playback_position(playback);
    return position_situation(&playback->record->deck->rules, &position, side);
}

static bool has_modes(const Playback *playback, Side side) {
    const Position position = playback_position(playback);
    return position.outcome == OUTCOME_UNDECIDED && position_side_rolls(&position, side) &&
           playback_mainline(playback, side)->mode_count > 1;
}

bool playback_may_choose(const Playback *playback, Side side) {
    return playback->stage == FIGHT_READY && !playback->running && playback->human[side] &&
           !is_fought(playback) && has_modes(playback, side);
}

Die playback_mode(const Playback *playback, Side side) {
    if (is_fought(playback)) {
        return playback_report(playback).sides[side].rolls[0].die;
    }
    if (playback->orders.modes[side] != DIE_NONE) {
        return playback->orders.modes[side];
    }
    const Situation situation = playback_situation(playback, side);
    return card_best_mode(playback_mainline(playback, side), &playback->record->deck->rules.dice,
                          &situation);
}

int playback_dice(const Playback *playback, Side side, Die dice[ROLLS_MAX]) {
    const Position position = playback_position(playback);
    if (!position_side_rolls(&position, side)) {
        return 0;
    }
    const Situation situation = playback_situation(playback, side);
    return dice_to_roll(&playback->record->deck->rules.dice, playback_mode(playback, side),
                        &situation, dice);
}

void playback_causes(const Playback *playback, Side side, SymbolSet causes[STACK_MAX]) {
    if (playback_position(playback).ambusher == side) {
        causes[0] |= SYMBOL_BIT(SYMBOL_AMBUSH);
    }
    if (playback->stage != FIGHT_VERDICT && playback->stage != FIGHT_SUMMARY) {
        return;
    }
    const RoundReport report = playback_report(playback);
    for (Side roller = SIDE_A; roller < SIDE_COUNT; roller++) {
        for (int i = 0; i < report.sides[roller].roll_count; i++) {
            const Roll *roll = &report.sides[roller].rolls[i];
            const bool decided = roll->verdict == VERDICT_WORKS || roll->verdict == VERDICT_STOPPED;
            if (decided && roll->cause_side == side && playback_verdict_shown(playback, i) > 0) {
                causes[roll->cause_place] |= SYMBOL_BIT(roll->cause);
            }
        }
    }
}

static double ready_seconds(const Playback *playback) {
    if (playback_position(playback).outcome != OUTCOME_UNDECIDED) {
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

static double stage_seconds(const Playback *playback) {
    const double motion = playback->reduced_motion ? 0 : 1;
    if (playback->stage == FIGHT_REVEAL || playback->stage == FIGHT_RESULT) {
        return playback->stage == FIGHT_REVEAL ? 0.9 * motion : WAITS;
    }
    if (playback->stage == FIGHT_READY) {
        return ready_seconds(playback);
    }
    const RoundReport report = playback_report(playback);
    const SideReport *a = &report.sides[SIDE_A];
    const SideReport *b = &report.sides[SIDE_B];
    switch (playback->stage) {
    case FIGHT_THROW:
        return THROW_SECONDS * motion;
    case FIGHT_VERDICT:
        return 0.17 * MAX(a->roll_count, b->roll_count) * motion;
    case FIGHT_SUMMARY:
        return playback->running ? 2 - 0.9 * motion : WAITS;
    case FIGHT_RAISE:
        return a->raised != CARD_NONE || b->raised != CARD_NONE ? 1.3 : 0;
    default:
        return round_has_deaths(&report) ? 0.4 * motion : 0;
    }
}

static void fight_round(Playback *playback) {
    record_play(playback->record, &(DuelMove){.kind = DUEL_MOVE_ROUND, .orders = playback->orders});
    // A chosen mode stands until the stacks change.
    const RoundReport report = playback_report(playback);
    if (round_has_deaths(&report)) {
        playback->orders = ORDERS_BEST;
    }
}

static void end_stage(Playback *playback) {
    playback->elapsed = 0;
    if (playback->stage == FIGHT_RAISE) {
        playback->round++;
        playback->stage = FIGHT_READY;
    } else if (playback->stage == FIGHT_READY &&
               playback_position(playback).outcome != OUTCOME_UNDECIDED) {
        playback->stage = FIGHT_RESULT;
        playback->running = false;
    } else if (playback->stage != FIGHT_RESULT) {
        if (playback->stage == FIGHT_READY && !is_fought(playback)) {
            fight_round(playback);
        }
        playback->stage++;
    }
}

bool playback_is_waiting(const Playback *playback) {
    return isinf(stage_seconds(playback));
}

bool playback_advance(Playback *playback, double seconds) {
    playback->elapsed += seconds * (playback->running ? playback->run_speed : 1);
    while (playback->elapsed >= stage_seconds(playback)) {
        const double over = playback->elapsed - stage_seconds(playback);
        end_stage(playback);
        playback->elapsed = over;
    }
    if (playback_is_waiting(playback)) {
        playback->elapsed = 0;
        return false;
    }
    return true;
}

double playback_progress(const Playback *playback) {
    const double seconds = stage_seconds(playback);
    return isinf(seconds) || seconds == 0 ? 1 : fmin(1, playback->elapsed / seconds);
}

double playback_verdict_shown(const Playback *playback, int index) {
    if (playback->stage != FIGHT_VERDICT) {
        return playback->stage > FIGHT_VERDICT;
    }
    const RoundReport report = playback_report(playback);
    const int rows = MAX(report.sides[SIDE_A].roll_count, report.sides[SIDE_B].roll_count);
    return CLAMP(playback_progress(playback) * rows - index, 0, 1);
}

int playback_rounds_thrown(const Playback *playback) {
    return playback->round + (playback->stage > FIGHT_READY);
}

int playback_rounds_shown(const Playback *playback) {
    return playback->round + (playback->stage >= FIGHT_SUMMARY && playback->stage <= FIGHT_RAISE);
}

void playback_next(Playback *playback) {
    if (playback->running) {
        playback_skip_to_result(playback);
    } else if (playback_is_waiting(playback)) {
        end_stage(playback);
        playback_advance(playback, 0);
    } else {
        while (!playback_is_waiting(playback)) {
            end_stage(playback);
        }
    }
}

// Plays to the result at once, and returns how long that would have taken.
static double run_to_result(Playback *playback) {
    double seconds = 0;
    playback->running = true;
    for (; playback->stage != FIGHT_RESULT; end_stage(playback)) {
        seconds += stage_seconds(playback);
    }
    return seconds;
}

void playback_run(Playback *playback) {
    // The dice are seeded, so a trial on a copy tells exactly how long the rest will take.
    DuelRecord copy = record_copy(playback->record);
    Playback trial = *playback;
    trial.record = &copy;
    const double seconds = run_to_result(&trial);
    record_clear(&copy);

    const Stack *committed = playback->record->duel.committed;
    const int cards =
        MAX(2 * STACK_DEFAULT_LIMIT, committed[SIDE_A].count + committed[SIDE_B].count);
    playback->run_speed = fmax(1, seconds / (cards * RUN_SECONDS_A_CARD));
    playback->running = playback->stage != FIGHT_RESULT;
    playback_advance(playback, 0);
}

void playback_skip_to_result(Playback *playback) {
    run_to_result(playback);
    playback->running = false;
}

void playback_show(Playback *playback, int rounds) {
    rounds = CLAMP(rounds, 0, record_rounds(playback->record));
    playback->round = MAX(rounds - 1, 0);
    playback->stage = rounds > 0 ? FIGHT_SUMMARY : FIGHT_READY;
    playback->running = false;
    playback->elapsed = 0;
    playback_advance(playback, 0);
}

// From a round's dice, back is the round before; from anywhere after them, it is those dice.
void playback_back(Playback *playback) {
    playback_show(playback, playback->round + (playback->stage > FIGHT_SUMMARY));
}

void playback_forward(Playback *playback) {
    const int shown = playback_rounds_shown(playback);
    if (shown < record_rounds(playback->record)) {
        playback_show(playback, shown + 1);
    }
}
