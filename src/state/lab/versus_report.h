// The score of a deck against its rival, measured in the background: a first figure from a few
// deals, then a sure one, and then that of an earlier version in the same deals.
#pragma once

#include "base/job.h"
#include "model/deck_versus.h"

// Starts at zero, but for `job`.
typedef struct {
    Job *job;
    const Deck *deck;    // joined
    const Deck *earlier; // or NULL
    VersusOptions options;
    bool stopped;   // by the user or by a lack of memory; clear it to go on
    Versus *versus; // NULL until the first figure
    bool is_final;  // it has all the deals that were asked for
    Versus *before; // NULL until measured
    GArray *cards[SIDE_COUNT], *symbols[SIDE_COUNT]; // of Decider; they come with `versus`
} VersusReport;

void versus_report_clear(VersusReport *report);
// Takes up a result and starts what comes next; call it in each frame that shows the report. Only
// the limit and the hand size of `options` count. False if memory has just run out.
bool versus_report_update(VersusReport *report, const Deck *deck, const Deck *earlier,
                          VersusOptions options);
void versus_report_stop(VersusReport *report);
// These need a final figure. Four times the deals halve its error.
int versus_report_more_deals(const VersusReport *report);
void versus_report_deal_more(VersusReport *report);
