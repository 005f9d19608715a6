// A deck's balance: measuring it on every core, and the result in words and as a spreadsheet.
#pragma once

#include "analysis/balance.h"
#include "formats/sheet.h"
#include "model/deck.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Balance, balance_free)

typedef struct {
    int stack_limit;
    int samples; // 0 suits the size of the deck
    uint64_t seed;
} BalanceOptions;

// `work` may be NULL; only its progress function is used. NULL if cancelled or out of memory.
Balance *deck_balance(const Deck *deck, BalanceOptions options, Work *work);

// "outclassed", "stalemate" and so on.
const char *finding_key(FindingKind kind);
// A few words to head the findings of that kind.
const char *finding_heading(FindingKind kind);
// One sentence, for the caller to g_free.
char *finding_text(const Deck *deck, const Balance *balance, const Finding *finding);

// One row a card, in file order.
Sheet *balance_sheet(const Deck *deck, const Balance *balance);
// Writes that sheet, but never over the deck itself.
bool balance_write(const Deck *deck, const Balance *balance, const char *path, Problems *problems);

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
