// The balance of a deck, measured in the background, and its cards in order of rank.
#pragma once

#include "base/job.h"
#include "model/deck_balance.h"

typedef struct {
    const Deck *deck;
    int limit;
    Job *job;
    bool stopped;     // by the user or by a lack of memory; the user starts it again
    Balance *balance; // NULL until measured
    RankBy rank_by;
    CardId *ranking; // comes with `balance`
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
void balance_report_rank(BalanceReport *report, RankBy by);
// The number of hands that would halve the error bars, within the most that are allowed.
int balance_report_more_samples(const BalanceReport *report);
// The upper end of the longest error bar.
double balance_report_top_strength(const BalanceReport *report);
