// One duel being played or watched: its moves, its computer players, the stack being built in
// secret and the playback of the fight. A battle or a campaign owns it, and keeps its moves.
#pragma once

#include "base/problems.h"
#include "model/save.h"
#include "model/settings.h"
#include "state/battle/advice.h"
#include "state/battle/coach.h"
#include "state/battle/playback.h"
#include "state/battle/used_cards.h"

typedef struct {
    // The owner commits for computer seats, through duel_session_play. Otherwise the session does.
    bool owner_plays_computer;
    // Starts at the first round of a battle already fought, rather than at the latest.
    bool replay;
    // Side B is the first player: it lies on the left, in that player's colour.
    bool swap_sides;
    bool has_supply;  // it is part of a campaign
    const War *war;   // that campaign, which is copied
    guint first_move; // how many of the owner's moves come before the duel's
    bool recorded;    // it goes into the players' records if it is finished in this session
} DuelOptions;

// All that one player does in secret. It is wiped at each commit.
typedef struct {
    Stack stack;
    UsedCards used;
    bool handed_over; // the other player has left the screen
    Stack rated;      // the stack that `odds` are for
    Odds odds;
} SecretTurn;

typedef struct {
    ChangeFlag *changes;
    Player players[SIDE_COUNT];
    DuelOptions options;
    DuelRecord record; // its duel may be ahead of the playback
    guint moves_taken;
    Stack last_stacks[SIDE_COUNT]; // on offer in a rematch
    bool reopened;                 // between the two commits

    Job *computer_job;
    Job *advice_job;
    Advice advice; // best play, while stacks are built
    bool has_advice;
    Coach coach;
    bool entered, entered_with_review; // in the records

    UsedCards drafted;
    SecretTurn secret;
    Playback playback;
    double updated_at;
    double turn_seconds; // since the last pick or commit, at normal speed
    bool turn_is_new;    // until the view has noticed
    bool result_seen;    // so that a score can change without spoiling it
} DuelSession;

// Copies the battle, whose moves must be legal.
DuelSession *duel_session_new(const Save *battle, DuelOptions options, ChangeFlag *changes);
void duel_session_free(DuelSession *session);

// Takes finished advice, moves for the computer and, unless `paused`, plays the fight on. Returns
// the seconds until the computer's next draft pick is due, or 0.
double duel_session_update(DuelSession *session, double now, const Settings *settings, bool paused);
// False if the move is illegal.
bool duel_session_play(DuelSession *session, const DuelMove *move);
// A person's latest draft pick, and the computer's moves since, can be taken back until a person
// commits. The owner must then keep only the first `moves_taken` of its moves.
bool duel_session_can_take_back(const DuelSession *session);
void duel_session_take_back(DuelSession *session);
// The owner calls it until it returns false: each new move, once, in order.
bool duel_session_take_move(DuelSession *session, DuelMove *move);
// Call it once the moves are taken. True if the half-built stack or the hints in `save` had to be
// changed.
bool duel_session_keep_notes(const DuelSession *session, Save *save);
// Enters the battle once its result has been seen, and again if its review comes after that.
void duel_session_keep_records(DuelSession *session, Problems *problems);
bool duel_session_is_computer(const DuelSession *session, Side side);
// True if these hands have met before, whichever side held them.
bool duel_session_is_rematch(const DuelSession *session);

// How many more cards the stack being built could take from the hand.
int duel_session_empty_places(const DuelSession *session);
// True if committing now would leave cards out for no gain: only a campaign has later battles.
bool duel_session_should_ask(const DuelSession *session);

// With `has_advice`: the outcomes of a legal stack against the enemy's best mix.
const Odds *duel_session_rate(DuelSession *session, const Stack *stack);
