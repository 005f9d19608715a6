// A deck's balance: measuring it on every core, and ranking its cards.
#pragma once

#include "analysis/balance.h"
#include "model/deck.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Balance, balance_free)

typedef struct {
    int stack_limit;
    int samples; // 0 suits the size of the deck
    uint64_t seed;
} BalanceOptions;

// Of a joined deck, it measures the first deck's cards against the rival's.
// `work` may be NULL; only its progress function is used. NULL if cancelled or out of memory.
Balance *deck_balance(const Deck *deck, BalanceOptions options, Work *work);
// The same with each card as it was in an earlier version, and with as many samples, in the very
// same hands. Only the figures of its cards mean anything, and they are parallel to the deck's.
Balance *deck_balance_earlier(const Deck *deck, const Deck *earlier, BalanceOptions options,
                              Work *work);

typedef enum {
    RANK_STRENGTH,
    RANK_MAINLINE,
    RANK_SUPPORT,
    RANK_TAKEN,
    RANK_BARGAIN,
    RANK_COUNT
} RankBy;

// Every card, the highest first. The caller g_frees it.
CardId *balance_ranking(const Deck *deck, const Balance *balance, RankBy by);
