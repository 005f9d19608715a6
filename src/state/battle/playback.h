// Which moment of the fight is on the screen, and how it moves on. It decides nothing about the
// battle: it asks the record for another round only when it runs out of them.
#pragma once

#include "state/battle/record.h"

// In the order in which they follow one another. After FIGHT_RAISE comes the next FIGHT_READY.
typedef enum {
    FIGHT_REVEAL,  // the stacks are laid out
    FIGHT_READY,   // the dice about to be rolled; the ambush; the choice of mode
    FIGHT_THROW,   // dice in the air
    FIGHT_VERDICT, // each says what it did
    FIGHT_SUMMARY, // the whole round is on show, with the killed cards still in place
    FIGHT_REMOVE,  // killed cards leave
    FIGHT_FLIP,    // the next ones turn face up
    FIGHT_RAISE,
    FIGHT_RESULT,
} FightStage;

typedef struct {
    DuelRecord *record;
    bool human[SIDE_COUNT];
    bool reduced_motion;

    int round; // from 0
    FightStage stage;
    double elapsed;   // in this stage, at normal speed
    bool running;     // fighting it out
    double run_speed; // speeds up a long fight
    Orders orders;    // for the next round to be rolled
} Playback;

// The table before the present round, and, from FIGHT_THROW on, what happened in it.
Position playback_position(const Playback *playback);
RoundReport playback_report(const Playback *playback);

// Moves on by `seconds` at normal speed. True while something is in motion.
bool playback_advance(Playback *playback, double seconds);
// From 0 to 1 through the present stage; 1 in a stage that waits for the player.
double playback_progress(const Playback *playback);
bool playback_is_waiting(const Playback *playback);
// True if a human player may now pick this side's attack mode.
bool playback_may_choose(const Playback *playback, Side side);
// The side's mainline, and what its dice are judged by, in the present round.
const Card *playback_mainline(const Playback *playback, Side side);
Situation playback_situation(const Playback *playback, Side side);
// The mode that the side rolls, or rolled, in the present round.
Die playback_mode(const Playback *playback, Side side);
// The dice that go with that mode; none for a side taken by surprise. Returns their count.
int playback_dice(const Playback *playback, Side side, Die dice[ROLLS_MAX]);
// Adds, for each place of the side's stack, the symbols shown to have decided something.
void playback_causes(const Playback *playback, Side side, SymbolSet causes[STACK_MAX]);
// How far the verdict on a side's `index`th die has appeared, from 0 to 1.
double playback_verdict_shown(const Playback *playback, int index);
// How many rounds' dice have been thrown, up to the present moment.
int playback_rounds_thrown(const Playback *playback);
// How many rounds' results have been shown.
int playback_rounds_shown(const Playback *playback);

// Starts the next animation or, if one is playing, skips to its end: for a run, to the result.
void playback_next(Playback *playback);
// Plays on to the end, a 5 against 5 battle in under half a minute.
void playback_run(Playback *playback);
void playback_skip_to_result(Playback *playback);
// Shows the table after that many rounds, with the last one's dice, as far as they were fought.
void playback_show(Playback *playback, int rounds);
// To the dice shown before or after these. Neither rolls anything.
void playback_back(Playback *playback);
void playback_forward(Playback *playback);
