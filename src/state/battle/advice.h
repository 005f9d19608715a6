// The thinking that a duel needs, done off the interface thread. It is given
// the open hands and nothing else, so it cannot leak or use a secret.
#pragma once

#include "analysis/opponent.h"
#include "analysis/solve.h"
#include "base/job.h"
#include "state/battle/record.h"

typedef enum {
    ADVICE_COMPUTER_MOVE, // a draft pick or a stack, for the side whose turn it is
    ADVICE_BEST_PLAY,     // for both sides, choosing in secret
} AdviceKind;

typedef struct {
    DuelMove computer_move;
    Equilibrium best_play; // side A's mix, and side B's as the enemy's
} Advice;

// Replaces whatever the job was doing. `level` is the computer's. The record's deck must
// outlive the job.
void advice_ask(Job *job, AdviceKind kind, const DuelRecord *record, Level level);
// True, once, when the answer has come. False for good if the search failed.
bool advice_take(Job *job, Advice *advice);
