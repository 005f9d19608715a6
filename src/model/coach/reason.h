// Why one stack is worth more than another. Each symbol and ability in turn is rubbed off the cards
// and both stacks are scored again: the reason is the one whose loss takes most of the lead away.
#pragma once

#include "analysis/solve.h"

typedef enum {
    REASON_NONE,         // no one thing accounts for much of the lead
    REASON_MORE_CARDS,   // `card` is a hero that makes room for them, or CARD_NONE
    REASON_RAISING,      // by `card`
    REASON_FREE_ROUND,   // for `card`, in front
    REASON_FRONT,        // `symbol` on the front of `card`
    REASON_STRIP,        // `symbol`, which `card` lends
    REASON_ENEMY_SYMBOL, // the enemy's `symbol` hurts the better stack less
} ReasonKind;

typedef struct {
    ReasonKind kind;
    Symbol symbol;
    CardId card;
    int place, other_place; // of `card` in the better stack and in the worse, or -1
} Reason;

// Both stacks are legal, except that an empty `worse` asks what `better` owes most to.
Reason reason_for(const Search *search, const Stack *better, const Stack *worse, const Mix *enemy);
