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
    bool regroup; // the house rule; see battle.h
    // What each side may spend in the draft, or 0 for no budget. A side that can afford nothing on
    // offer loses its picks.
    int budget;
    int offer_costs[HAND_MAX]; // parallel to `offer`; read only with a budget
    int least_stack;           // the fewest cards to commit, from a hand that holds so many
} DuelSetup;

typedef enum { DUEL_DRAFTING, DUEL_COMMITTING, DUEL_FIGHTING, DUEL_OVER } DuelPhase;

typedef struct {
    DuelPhase phase;
    Side turn;              // who drafts, commits or may regroup next; A commits first
    Hand hands[SIDE_COUNT]; // open; committing does not change them
    Hand offer;
    int picks_left;
    int stack_limit;
    Stack committed[SIDE_COUNT];
    Position position; // from DUEL_FIGHTING on
    Rng dice;
    bool regroup;
    int budgets[SIDE_COUNT];   // still to spend
    int offer_costs[HAND_MAX]; // parallel to `offer`; all 0 with no budget
    int least_stack;
} Duel;

typedef enum { DUEL_MOVE_DRAFT, DUEL_MOVE_COMMIT, DUEL_MOVE_ROUND, DUEL_MOVE_REGROUP } DuelMoveKind;

typedef struct {
    DuelMoveKind kind;
    CardId card;   // to draft
    Stack stack;   // to commit
    Orders orders; // for a round
    int place;     // of the card to bring to the front, or REGROUP_KEEP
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
    DUEL_BAD_PLACE,
    DUEL_BAD_BUDGET,
    DUEL_OVER_BUDGET,
    DUEL_TOO_FEW_CARDS,
} DuelStatus;

// Both check their input, and write nothing unless they return DUEL_OK. `after` may be `before`.
// `report` may be NULL, and is written only for a round.
DuelStatus duel_open(const Rules *rules, const DuelSetup *setup, Duel *duel);
DuelStatus duel_step(const Rules *rules, const Duel *before, const DuelMove *move, Duel *after,
                     RoundReport *report);

// True if the side that drafts next can pay for the card at that place in the offer.
bool duel_can_afford(const Duel *duel, int place);
// The picks that `side` has still to make, if it can pay for them.
int duel_picks_left(const Duel *duel, Side side);

// The fewest cards that `side` may commit: at least 1.
int duel_least_stack(const Duel *duel, Side side);
// A stack from that side's hand, with more of the hand put at its back until it has that many.
Stack duel_fill_stack(const Duel *duel, Side side, const Stack *stack);

// The reason, to finish a sentence: "the stack holds a card that is not in the hand".
const char *duel_status_text(DuelStatus status);
