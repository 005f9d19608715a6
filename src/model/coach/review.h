// A finished battle, taken apart: what each decision gave away against best play, and what was
// luck. All figures are scores, where a win is 1.
#pragma once

#include "analysis/campaign_computer.h"
#include "model/coach/reason.h"

#include <glib.h>

typedef enum {
    DECISION_PICK,    // in a draft
    DECISION_SIZE,    // how many cards to commit, in a campaign
    DECISION_STACK,   // which cards, and their order
    DECISION_MODE,    // listed only if it gave something away
    DECISION_REGROUP, // spending the token, or keeping it
} DecisionKind;

// One way of deciding.
typedef struct {
    Stack cards;  // the stack as it then lies, or the one card that is picked
    double worth; // for the side that decides; not set for DECISION_SIZE
    // In the fight: the mode, whether it spends the token, and the chances for the next round.
    Die mode;
    bool regroups;
    double kills, dies;
} Choice;

typedef struct {
    DecisionKind kind;
    Side side;
    int number; // of the pick, or of the round that follows, from 1
    Choice played, better;
    double given_away; // if 0, `better` is no better
    Reason reason;     // for a stack
    Stack enemy;       // as it lay in the fight; at the commit, the likeliest of best play
} Decision;

// What one side decided.
typedef struct {
    double stack, fight; // given away
    double held_back;    // what the cards left out of a campaign's stack cost in this battle
    double met;          // its stack's worth against the one that was really played
    Reply hindsight;     // the best stack against that one
} SideReview;

// A half, the parts below, and what side B gave away less what side A did, add up to A's result.
typedef struct {
    GArray *decisions; // of Decision, in order
    SideReview sides[SIDE_COUNT];
    double hands;   // under best play
    double meeting; // the luck of which secret stack met which
    double tokens;  // of Regroup, well used by both
    double dice;
    bool proven; // otherwise best play is the best that was found
} Review;

// The moves are legal and finish the battle.
typedef struct {
    const Rules *rules;
    const DuelSetup *setup;
    const GArray *moves;     // of DuelMove
    const StackSizes *sizes; // for both sides; NULL outside a campaign
    Work *work;
} ReviewInput;

// Leaves out the draft. False, with nothing to clear, if the work is cancelled.
bool review_battle(const ReviewInput *input, Review *review);
// The draft's decisions, which take longer. The caller unrefs the array.
GArray *review_draft(const ReviewInput *input);
void review_clear(Review *review);

// The worth of a pick or of a stack's size is estimated, and counts towards no total.
bool decision_is_estimate(const Decision *decision);

typedef enum { MARK_BEST, MARK_GOOD, MARK_INACCURACY, MARK_MISTAKE, MARK_BLUNDER } DecisionMark;
DecisionMark decision_mark(const Decision *decision);

double review_given_away(const Review *review, Side side);
// From 0 to 1. An even battle has half a win to give away, so each point costs two hundredths.
double review_accuracy(const Review *review, Side side);
// The meeting of the stacks and the dice together.
double review_luck(const Review *review, Side side);
