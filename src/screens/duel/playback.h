// Which moment of the fight is on the screen, and how it moves on. It decides nothing about the
// battle: it asks the record for another round only when it runs out of them.
#pragma once

#include "screens/duel/record.h"

// In the order in which they follow one another. After BEAT_RAISE comes the next BEAT_READY.
typedef enum {
    BEAT_REVEAL,  // the stacks are laid out
    BEAT_READY,   // the dice about to be rolled; the ambush; the choice of mode
    BEAT_TUMBLE,  // dice in the air
    BEAT_VERDICT, // each says what it did
    BEAT_READ,    // the whole round is on show, with the doomed cards still in place
    BEAT_FALL,
    BEAT_FLIP,
    BEAT_RAISE,
    BEAT_RESULT,
} Beat;

typedef struct {
    DuelRecord *record;
    bool human[SIDE_COUNT];
    bool reduced_motion;

    int round; // from 0
    Beat beat;
    double elapsed; // in this beat, at normal speed
    bool running;   // fighting it out
    double hurry;   // speeds up a long fight
    Orders orders;  // for the next round to be rolled
} Playback;

// Moves on by `seconds` at normal speed. True while something is in motion.
bool playback_advance(Playback *playback, double seconds);
// From 0 to 1 through the present beat; 1 in a beat that waits for the player.
double playback_progress(const Playback *playback);
bool playback_is_waiting(const Playback *playback);
// True if a human player may now pick this side's attack mode.
bool playback_may_choose(const Playback *playback, Side side);
// The mode that the side rolls, or rolled, in the present round.
Die playback_mode(const Playback *playback, Side side);
// How many rounds' results have been shown, up to the present moment.
int playback_rounds_shown(const Playback *playback);

// Starts the next animation or, if one is playing, skips to its end.
void playback_next(Playback *playback);
// Plays on to the end, a 5 against 5 battle in under half a minute.
void playback_run(Playback *playback);
void playback_skip_to_result(Playback *playback);
// Shows the table after that many rounds, with the last one's dice, as far as they were fought.
void playback_show(Playback *playback, int rounds);
