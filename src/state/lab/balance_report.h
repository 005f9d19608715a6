// The balance of a deck, measured in the background, and its cards in order of rank.
#pragma once

#include "base/job.h"
#include "model/deck_balance.h"

typedef struct {
    const Deck *deck;
    int limit;
    Job *job;
    bool stopped;        // by the user or by a lack of memory; the user starts it again
    Balance *balance;    // NULL until measured
    const Deck *earlier; // the version that it is compared with; or NULL
    Balance *before;     // of that, in the same hands; NULL until measured
    RankBy rank_by;
    bool ranks_by_change; // the greatest first, either way, and then by `rank_by`
    CardId *ranking;      // comes with `balance`
    CardId chosen;
} BalanceReport;

void balance_report_clear(BalanceReport *report);
// Forgets what was measured of another deck or limit, and takes up a result; call it in each frame.
// False if the measuring has just run out of memory.
bool balance_report_update(BalanceReport *report, const Deck *deck, int limit);

// The next time, it measures with more hands.
void balance_report_measure(BalanceReport *report);
void balance_report_stop(BalanceReport *report);

// The rest need the balance.
// Measures that version too, unless it is NULL. Call it in each frame that shows the comparison.
void balance_report_compare(BalanceReport *report, const Deck *earlier);
// Of the card's strength since then. It needs `before`.
double balance_report_change(const BalanceReport *report, CardId card);
void balance_report_rank(BalanceReport *report, RankBy by, bool by_change);
// The number of hands that would halve the error bars, within the most that are allowed.
int balance_report_more_samples(const BalanceReport *report);
// The upper end of the longest error bar.
double balance_report_top_strength(const BalanceReport *report);
