// Which moment of the fight is on the screen, and how it moves on. It decides nothing about the
// battle: it asks the record for another round only when it runs out of them.
#pragma once

#include "analysis/opponent.h"
#include "base/sound.h"
#include "state/battle/dice_throw.h"
#include "state/battle/record.h"
#include "state/battle/round_script.h"

// In the order in which they follow one another. After FIGHT_RAISE comes the next FIGHT_REGROUP.
typedef enum {
    FIGHT_REVEAL,  // the stacks are laid out
    FIGHT_REGROUP, // once for each side that may: the choice, and then what was chosen
    FIGHT_PREPARE, // a new match-up's dice come from their cards
    FIGHT_READY,   // the faces that would work; the ambush; the choice of mode
    FIGHT_THROW,   // the dice are picked up, and tumble
    FIGHT_GATHER,  // they go back to their places
    FIGHT_VERDICT, // each does what it does, and then says so
    FIGHT_SUMMARY, // the whole round is on show, with the killed cards still in place
    FIGHT_REMOVE,  // killed cards leave
    FIGHT_FLIP,    // the next ones turn face up
    FIGHT_RAISE,
    FIGHT_VICTORY, // or the draw; it follows the FIGHT_READY of a decided battle
    FIGHT_RESULT,
} FightStage;

// Times that the pictures and the sounds share, in seconds at normal speed.
#define PICK_UP_SECONDS 0.34
#define FLIP_SECONDS 0.36
#define REVEAL_SECONDS 2.2
#define HOP_SECONDS 0.4

// When, in FIGHT_PREPARE, a side's die starts to hop from its card to its place.
static inline double prepare_hop_time(int index) {
    return 0.1 * index;
}

// When, in FIGHT_REVEAL, a card starts to slide into its place, and a mainline to turn up.
static inline double reveal_deal_time(int place, int count) {
    return place == 0 ? 0 : 0.2 + 0.5 * place / count;
}

static inline double reveal_flip_time(Side side) {
    return side == SIDE_A ? 0.62 : 0.98;
}

typedef struct {
    DuelRecord *record;
    bool human[SIDE_COUNT];
    Level levels[SIDE_COUNT]; // of the others, for regrouping
    bool reduced_motion;

    int round; // from 0
    FightStage stage;
    int regroupings;  // already shown, in FIGHT_REGROUP
    double elapsed;   // in this stage, at normal speed
    bool running;     // fighting it out
    double run_speed; // speeds up a long fight
    Orders orders;    // for the next round to be rolled

    DiceThrow throw;              // of the present round, in FIGHT_THROW and FIGHT_GATHER
    int throws;                   // so that a round which is watched again tumbles differently
    SoundCue sounds[SOUND_COUNT]; // not yet taken, with side A on the left
} Playback;

// The table before the present round, and, from FIGHT_THROW on, what happened in it.
Position playback_position(const Playback *playback);
RoundReport playback_report(const Playback *playback);
RoundScript playback_script(const Playback *playback);

// Moves on by `seconds` at normal speed. True while something is in motion.
bool playback_advance(Playback *playback, double seconds);
// Each sound that has come due, once. What is skipped makes none.
bool playback_take_sound(Playback *playback, SoundCue *cue);
// From 0 to 1 through the present stage; 1 in a stage that waits for the player.
double playback_progress(const Playback *playback);
bool playback_is_waiting(const Playback *playback);
// True if a human player may now pick this side's attack mode.
bool playback_may_choose(const Playback *playback, Side side);
// The side whose human player must now choose whether to regroup, or SIDE_NONE.
Side playback_regrouper(const Playback *playback);
// Makes that choice. Nothing makes it for a person, so a run or a skip stops there.
void playback_regroup(Playback *playback, int place);
// False unless a choice that has been made is on show.
bool playback_regrouping(const Playback *playback, Regrouping *shown);
// The side's mainline, and what its dice are judged by, in the present round.
const Card *playback_mainline(const Playback *playback, Side side);
Situation playback_situation(const Playback *playback, Side side);
// The mode that the side rolls, or rolled, in the present round.
Die playback_mode(const Playback *playback, Side side);
// The dice that go with that mode; none for a side taken by surprise. Returns their count.
int playback_dice(const Playback *playback, Side side, Die dice[ROLLS_MAX]);
// Adds, for each place of the side's stack, the symbols shown to have decided something.
void playback_causes(const Playback *playback, Side side, SymbolSet causes[STACK_MAX]);
// The symbols that give the side this die; none for an attack die.
SymbolSet playback_die_symbols(const Playback *playback, Side side, Die die);
// The face that the die shows until it is thrown.
int playback_resting_face(const Playback *playback, Side side, Die die);
// How far the round's script has got: less than 0 before FIGHT_VERDICT, and past its end after.
double playback_script_time(const Playback *playback);
// How many rounds' dice have been thrown, up to the present moment.
int playback_rounds_thrown(const Playback *playback);
// How many rounds' results have been shown.
int playback_rounds_shown(const Playback *playback);

// Starts the next animation or, if one is playing, skips to its end: for a run, to the result.
// A player who is asked about regrouping keeps the token.
void playback_next(Playback *playback);
// Skips to the next summary, to the victory, or to whatever waits before. A run goes on from there.
void playback_skip(Playback *playback);
// Plays on to the end in under a minute, hurrying over rounds with no hit.
void playback_run(Playback *playback);
void playback_skip_to_result(Playback *playback);
// Shows the table after that many rounds, with the last one's dice, as far as they were fought.
void playback_show(Playback *playback, int rounds);
// To the dice shown before or after these. Neither rolls anything.
void playback_back(Playback *playback);
void playback_forward(Playback *playback);
