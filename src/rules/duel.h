// One whole game between two hands: an optional draft, two secret commits, then the battle.
// A set-up and a list of moves fix it exactly, which is all that a save needs.
#pragma once

#include "rules/battle.h"

typedef struct {
    Hand hands[SIDE_COUNT];
    // Cards to draft from, in the order A, B, B, A, A, … until each side has made `draft_picks`.
    Hand offer;
    int draft_picks; // 0 for no draft
    int stack_limit;
    uint64_t seed;
} DuelSetup;

typedef enum { DUEL_DRAFTING, DUEL_COMMITTING, DUEL_FIGHTING, DUEL_OVER } DuelPhase;

typedef struct {
    DuelPhase phase;
    Side turn;              // who drafts or commits next; A commits first
    Hand hands[SIDE_COUNT]; // open; committing does not change them
    Hand offer;
    int picks_left;
    int stack_limit;
    Stack committed[SIDE_COUNT];
    Position position; // from DUEL_FIGHTING on
    Rng dice;
} Duel;

typedef enum { DUEL_MOVE_DRAFT, DUEL_MOVE_COMMIT, DUEL_MOVE_ROUND } DuelMoveKind;

typedef struct {
    DuelMoveKind kind;
    CardId card;   // to draft
    Stack stack;   // to commit
    Orders orders; // for a round
} DuelMove;

typedef enum {
    DUEL_OK,
    DUEL_BAD_LIMIT,
    DUEL_BAD_HAND,
    DUEL_BAD_DRAFT,
    DUEL_WRONG_PHASE,
    DUEL_NOT_ON_OFFER,
    DUEL_NOT_IN_HAND,
    DUEL_BAD_STACK_SIZE,
    DUEL_BAD_MODE,
} DuelStatus;

// Both check their input, and write nothing unless they return DUEL_OK. `after` may be `before`.
// `report` may be NULL, and is written only for a round.
DuelStatus duel_open(const Rules *rules, const DuelSetup *setup, Duel *duel);
DuelStatus duel_step(const Rules *rules, const Duel *before, const DuelMove *move, Duel *after,
                     RoundReport *report);

// The reason, to finish a sentence: "the stack holds a card that is not in the hand".
const char *duel_status_text(DuelStatus status);
