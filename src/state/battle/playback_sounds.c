#include "state/battle/playback_sounds.h"

typedef struct {
    Playback *playback;
    double from, to;
} Interval;

static double pan_of(Side side) {
    return side == SIDE_A ? -1 : 1;
}

// Of two alike in one frame the stronger is kept, so a hurried fight is no louder.
static void cue_at(Interval interval, double time, SoundCue cue) {
    SoundCue *kept = &interval.playback->sounds[cue.sound];
    if (time >= interval.from && time < interval.to && cue.strength > kept->strength) {
        *kept = cue;
    }
}

static void reveal_sounds(Interval interval, Side side) {
    const int count = playback_position(interval.playback).armies[side].stack.count;
    for (int place = 0; place < count; place++) {
        cue_at(interval, reveal_deal_time(place, count), (SoundCue){SOUND_SLIDE, 0.8, 0});
    }
    const double shown = reveal_flip_time(side) + FLIP_SECONDS * 0.8;
    cue_at(interval, shown, (SoundCue){SOUND_FLIP, 0.7, pan_of(side)});
    cue_at(interval, shown, (SoundCue){SOUND_DRUM, 0.9, pan_of(side) / 2});
}

static void prepare_sounds(Interval interval, Side side) {
    Die dice[ROLLS_MAX];
    for (int i = playback_dice(interval.playback, side, dice) - 1; i >= 0; i--) {
        cue_at(interval, prepare_hop_time(i) + HOP_SECONDS * 0.9, (SoundCue){SOUND_BOUNCE, 0.4, 0});
    }
}

static void throw_sounds(Interval interval) {
    const DiceThrow *throw = &interval.playback->throw;
    if (throw->impact_count > 0 && !interval.playback->reduced_motion) {
        cue_at(interval, 0, (SoundCue){SOUND_RATTLE, 0.6, 0});
        cue_at(interval, PICK_UP_SECONDS / 2, (SoundCue){SOUND_RATTLE, 0.8, 0});
    }
    for (int i = 0; i < throw->impact_count; i++) {
        const Impact *impact = &throw->impacts[i];
        cue_at(interval, PICK_UP_SECONDS + impact->time,
               (SoundCue){impact->between_dice ? SOUND_KNOCK : SOUND_BOUNCE, impact->strength,
                          impact->place.x / (TABLE_WIDTH / 2)});
    }
}

static void verdict_sounds(Interval interval, Side side) {
    const RoundScript script = playback_script(interval.playback);
    for (int i = 0; i < ROLLS_MAX; i++) {
        const DieScript *die = &script.dice[side][i];
        if (die->fate < FATE_STOPPED) {
            continue;
        }
        if (!interval.playback->reduced_motion) {
            cue_at(interval, die->leaves, (SoundCue){SOUND_LAUNCH, 0.8, pan_of(side) / 4});
        }
        const Sound sound = die->fate == FATE_STOPPED ? SOUND_BLOCK
                            : die->fate == FATE_HEALS ? SOUND_HEAL
                                                      : SOUND_HIT;
        const double pan = pan_of(die->fate == FATE_HEALS ? side : side_other(side));
        cue_at(interval, die->arrives, (SoundCue){sound, die->fate == FATE_WASTED ? 0.5 : 1, pan});
    }
}

static void aftermath_sounds(Interval interval, Side side) {
    const Playback *playback = interval.playback;
    const SideReport own = playback_report(playback).sides[side];
    if (playback->stage == FIGHT_RAISE && own.raised != CARD_NONE) {
        cue_at(interval, 0, (SoundCue){SOUND_RAISE, 1, pan_of(side)});
    } else if (playback->stage == FIGHT_REMOVE && own.fallen != CARD_NONE) {
        cue_at(interval, 0, (SoundCue){SOUND_DEATH, 0.9, pan_of(side)});
    } else if (playback->stage == FIGHT_FLIP && own.fallen != CARD_NONE &&
               playback_position(playback).armies[side].stack.count > 1) {
        cue_at(interval, FLIP_SECONDS * 0.8, (SoundCue){SOUND_FLIP, 1, pan_of(side)});
    }
}

void playback_note_sounds(Playback *playback, double from, double to) {
    const Interval interval = {playback, from, to};
    const FightStage stage = playback->stage;
    Regrouping regrouping;
    if (stage == FIGHT_THROW) {
        throw_sounds(interval);
    } else if (playback_regrouping(playback, &regrouping) && regrouping.place != REGROUP_KEEP) {
        cue_at(interval, 0, (SoundCue){SOUND_SLIDE, 1, pan_of(regrouping.side)});
        cue_at(interval, FLIP_SECONDS, (SoundCue){SOUND_DRUM, 0.9, pan_of(regrouping.side)});
    } else if (stage == FIGHT_VICTORY) {
        const bool won = outcome_winner(playback_position(playback).outcome) != SIDE_NONE;
        cue_at(interval, 0, (SoundCue){won ? SOUND_VICTORY : SOUND_DRAW, 1, 0});
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (stage == FIGHT_REVEAL) {
            reveal_sounds(interval, side);
        } else if (stage == FIGHT_PREPARE && playback_progress(playback) < 1) {
            prepare_sounds(interval, side);
        } else if (stage == FIGHT_VERDICT) {
            verdict_sounds(interval, side);
        } else if (stage >= FIGHT_REMOVE && stage <= FIGHT_RAISE) {
            aftermath_sounds(interval, side);
        }
    }
}
