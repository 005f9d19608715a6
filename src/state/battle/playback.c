#include "state/battle/playback.h"

#include "state/battle/playback_sounds.h"

#include <math.h>

#define WAITS INFINITY
// Fighting it out is sped up so as to take no longer than this.
#define RUN_SECONDS 45.0
// It goes this many times faster through a round with no hit.
#define HURRY 2.4
// Seconds into a script by which all of it has died away.
#define LONG_AFTER 60.0

bool playback_regrouping(const Playback *playback, Regrouping *shown) {
    if (playback->stage != FIGHT_REGROUP ||
        playback->regroupings == record_regrouping_count(playback->record, playback->round)) {
        return false;
    }
    *shown = record_regrouping(playback->record, playback->round, playback->regroupings);
    return true;
}

// The side that has yet to make the choice that the playback has come to, or SIDE_NONE.
static Side undecided_side(const Playback *playback) {
    if (playback->stage != FIGHT_REGROUP || playback_regrouping(playback, &(Regrouping){0})) {
        return SIDE_NONE;
    }
    const Position position = playback_position(playback);
    return position_regrouper(&position);
}

Side playback_regrouper(const Playback *playback) {
    const Side side = undecided_side(playback);
    return side != SIDE_NONE && playback->human[side] ? side : SIDE_NONE;
}

void playback_regroup(Playback *playback, int place) {
    record_play(playback->record, &(DuelMove){.kind = DUEL_MOVE_REGROUP, .place = place});
}

Position playback_position(const Playback *playback) {
    if (playback->stage == FIGHT_REGROUP) {
        return record_position_after(playback->record, playback->round, playback->regroupings);
    }
    return record_position(playback->record, playback->round);
}

RoundReport playback_report(const Playback *playback) {
    return record_report(playback->record, playback->round);
}

RoundScript playback_script(const Playback *playback) {
    const Position position = playback_position(playback);
    const RoundReport report = playback_report(playback);
    return round_script(&playback->record->deck->rules, &position, &report);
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
    const RoundScript script = playback_script(playback);
    for (Side roller = SIDE_A; roller < SIDE_COUNT; roller++) {
        for (int i = 0; i < report.sides[roller].roll_count; i++) {
            const Roll *roll = &report.sides[roller].rolls[i];
            const DieScript *die = &script.dice[roller][i];
            const bool decided = roll->verdict == VERDICT_WORKS || die->fate == FATE_STOPPED;
            const double when = die->fate == FATE_STOPPED ? die->arrives : die->leaves;
            if (decided && roll->cause_side == side && playback_script_time(playback) >= when) {
                causes[roll->cause_place] |= SYMBOL_BIT(roll->cause);
            }
        }
    }
}

SymbolSet playback_die_symbols(const Playback *playback, Side side, Die die) {
    const Rules *rules = &playback->record->deck->rules;
    const Army army = playback_position(playback).armies[side];
    const SymbolSet spent = army.ambush_spent ? SYMBOL_BIT(SYMBOL_AMBUSH) : 0;
    return stack_pool(rules, &army.stack) & (die == DIE_RED    ? rules->dice.red
                                             : die == DIE_BLUE ? rules->dice.blue & ~spent
                                                               : 0);
}

static bool is_new_match_up(const Playback *playback) {
    if (playback->round == 0) {
        return true;
    }
    const RoundReport last = record_report(playback->record, playback->round - 1);
    return round_has_deaths(&last) || last.ambusher != SIDE_NONE;
}

int playback_resting_face(const Playback *playback, Side side, Die die) {
    if (!is_new_match_up(playback)) {
        const SideReport last = record_report(playback->record, playback->round - 1).sides[side];
        for (int i = 0; i < last.roll_count; i++) {
            if (last.rolls[i].die == die) {
                return last.rolls[i].face;
            }
        }
    }
    const Situation situation = playback_situation(playback, side);
    const int face = die_working_face(&playback->record->deck->rules.dice, die, &situation);
    return MAX(face, 0);
}

static double ready_seconds(const Playback *playback) {
    if (playback_may_choose(playback, SIDE_A) || playback_may_choose(playback, SIDE_B)) {
        return WAITS;
    }
    if (!is_new_match_up(playback)) {
        return 0;
    }
    return !playback->running ? WAITS : playback->reduced_motion ? 1.4 : 0.7;
}

// Of a stage from FIGHT_THROW to FIGHT_RAISE.
static double round_stage_seconds(const Playback *playback, double motion) {
    const RoundReport report = playback_report(playback);
    const SideReport *sides = report.sides;
    const RoundScript script = playback_script(playback);
    const bool thrown = script.thrown[SIDE_A] + script.thrown[SIDE_B] > 0;
    switch (playback->stage) {
    case FIGHT_THROW:
        return (PICK_UP_SECONDS + TUMBLE_SECONDS) * motion * thrown;
    case FIGHT_GATHER:
        return 0.38 * motion * thrown;
    case FIGHT_VERDICT:
        return script.seconds * motion;
    case FIGHT_SUMMARY:
        return playback->running ? 2.2 - 1.6 * motion : WAITS;
    case FIGHT_RAISE:
        return sides[SIDE_A].raised != CARD_NONE || sides[SIDE_B].raised != CARD_NONE ? 1.4 : 0;
    default:
        return (playback->stage == FIGHT_FLIP ? FLIP_SECONDS : 0.55) * motion *
               round_has_deaths(&report);
    }
}

static double regroup_seconds(const Playback *playback) {
    Regrouping shown;
    if (!playback_regrouping(playback, &shown)) {
        return playback_regrouper(playback) != SIDE_NONE ? WAITS : 0;
    }
    return shown.place != REGROUP_KEEP ? 1.6 : playback->human[shown.side] ? 0 : 0.9;
}

static double stage_seconds(const Playback *playback) {
    const double motion = playback->reduced_motion ? 0 : 1;
    const bool decided = playback_position(playback).outcome != OUTCOME_UNDECIDED;
    switch (playback->stage) {
    case FIGHT_REVEAL:
        return REVEAL_SECONDS;
    case FIGHT_REGROUP:
        return regroup_seconds(playback);
    case FIGHT_PREPARE:
        return !decided && is_new_match_up(playback)
                   ? (prepare_hop_time(ROLLS_MAX - 1) + HOP_SECONDS) * motion
                   : 0;
    case FIGHT_READY:
        return decided ? 0 : ready_seconds(playback);
    case FIGHT_VICTORY:
        return playback->round > 0 ? 2.4 : 0;
    case FIGHT_RESULT:
        return WAITS;
    default:
        return round_stage_seconds(playback, motion);
    }
}

// How many times faster than normal the present stage goes.
static double pace(const Playback *playback) {
    if (!playback->running || playback->stage == FIGHT_VICTORY) {
        return 1;
    }
    if (playback->stage < FIGHT_THROW || playback->stage > FIGHT_SUMMARY) {
        return playback->run_speed;
    }
    const RoundReport report = playback_report(playback);
    const bool hit = report.sides[SIDE_A].hits + report.sides[SIDE_B].hits > 0;
    return playback->run_speed * (hit ? 1 : HURRY);
}

static void fight_round(Playback *playback) {
    record_play(playback->record, &(DuelMove){.kind = DUEL_MOVE_ROUND, .orders = playback->orders});
    // A chosen mode stands until the stacks change.
    const RoundReport report = playback_report(playback);
    if (round_has_deaths(&report)) {
        playback->orders = ORDERS_BEST;
    }
}

static void end_regroup_stage(Playback *playback) {
    const DuelRecord *record = playback->record;
    const Side side = undecided_side(playback);
    if (side != SIDE_NONE) {
        // Each of the computer's choices has a seed of its own, so a reopened game repeats it.
        Rng rng = rng_seeded(record->setup.seed + record->moves->len, RNG_OPPONENT);
        playback_regroup(playback,
                         playback->human[side]
                             ? REGROUP_KEEP
                             : opponent_regroup(&record->deck->rules, &record->duel.position,
                                                playback->levels[side], &rng));
    } else if (playback_regrouping(playback, &(Regrouping){0})) {
        playback->regroupings++;
    } else {
        playback->stage = FIGHT_PREPARE;
    }
}

static void end_stage(Playback *playback) {
    playback->elapsed = 0;
    if (playback->stage == FIGHT_RAISE) {
        playback->round++;
        playback->stage = FIGHT_REGROUP;
        playback->regroupings = 0;
    } else if (playback->stage == FIGHT_REGROUP) {
        end_regroup_stage(playback);
    } else if (playback->stage == FIGHT_READY &&
               playback_position(playback).outcome != OUTCOME_UNDECIDED) {
        playback->stage = FIGHT_VICTORY;
    } else if (playback->stage != FIGHT_RESULT) {
        if (playback->stage == FIGHT_READY && !is_fought(playback)) {
            fight_round(playback);
        }
        playback->stage++;
    }
    playback->running &= playback->stage != FIGHT_RESULT;
}

// The same when the next stage is to be watched rather than skipped.
static void begin_next_stage(Playback *playback) {
    end_stage(playback);
    if (playback->stage == FIGHT_THROW) {
        const RoundScript script = playback_script(playback);
        Rng show = rng_seeded(playback->record->setup.seed, RNG_SHOW);
        const uint64_t seed = rng_next(&show) + playback->throws++;
        dice_throw_make(&playback->throw, script.thrown, rng_seeded(seed, RNG_SHOW));
    }
}

bool playback_is_waiting(const Playback *playback) {
    return isinf(stage_seconds(playback));
}

bool playback_advance(Playback *playback, double seconds) {
    while (!playback_is_waiting(playback)) {
        const double from = playback->elapsed;
        const double left = (stage_seconds(playback) - from) / pace(playback);
        if (seconds < left) {
            playback->elapsed += seconds * pace(playback);
            playback_note_sounds(playback, from, playback->elapsed);
            return true;
        }
        playback_note_sounds(playback, from, INFINITY);
        seconds -= fmax(0, left);
        begin_next_stage(playback);
    }
    playback->elapsed = 0;
    return false;
}

bool playback_take_sound(Playback *playback, SoundCue *cue) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        *cue = playback->sounds[sound];
        playback->sounds[sound].strength = 0;
        if (cue->strength > 0) {
            return true;
        }
    }
    return false;
}

double playback_progress(const Playback *playback) {
    const double seconds = stage_seconds(playback);
    return isinf(seconds) || seconds == 0 ? 1 : fmin(1, playback->elapsed / seconds);
}

double playback_script_time(const Playback *playback) {
    return playback->stage < FIGHT_VERDICT   ? -1
           : playback->stage > FIGHT_VERDICT ? LONG_AFTER
                                             : playback->elapsed;
}

int playback_rounds_thrown(const Playback *playback) {
    return playback->round + (playback->stage > FIGHT_READY && playback->stage <= FIGHT_RAISE);
}

int playback_rounds_shown(const Playback *playback) {
    return playback->round + (playback->stage >= FIGHT_SUMMARY && playback->stage <= FIGHT_RAISE);
}

void playback_skip(Playback *playback) {
    while (!playback_is_waiting(playback)) {
        end_stage(playback);
        if (playback->stage == FIGHT_SUMMARY || playback->stage == FIGHT_VICTORY) {
            break;
        }
    }
}

void playback_next(Playback *playback) {
    if (playback->running && !playback_is_waiting(playback)) {
        playback_skip_to_result(playback);
    } else if (playback_is_waiting(playback)) {
        begin_next_stage(playback);
        playback_advance(playback, 0);
    } else {
        playback_skip(playback);
    }
}

// Plays to the result, or to a person's next choice of regrouping, at once. Returns how long that
// would have taken.
static double run_to_result(Playback *playback) {
    double seconds = 0;
    playback->running = playback->stage != FIGHT_RESULT;
    playback->run_speed = 1;
    for (; !playback_is_waiting(playback); end_stage(playback)) {
        seconds += stage_seconds(playback) / pace(playback);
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

    playback->run_speed = fmax(1, seconds / RUN_SECONDS);
    playback->running = playback->stage != FIGHT_RESULT;
    playback_advance(playback, 0);
}

void playback_skip_to_result(Playback *playback) {
    const bool was_running = playback->running;
    run_to_result(playback);
    playback->running &= was_running;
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
