// The two stacks that the Lab compares: changing them, undoing, their odds and their best orders.
#pragma once

#include "analysis/odds.h"
#include "analysis/solve.h"
#include "base/job.h"
#include "model/deck.h"

enum { FORECAST_ROUNDS = 40, COMPARISON_UNDO_DEPTH = 64 };

typedef struct {
    Stack stacks[SIDE_COUNT];
    int limit;
} Pairing;

typedef struct {
    Pairing pairing;
    Odds odds;
    RoundOdds rounds[FORECAST_ROUNDS];
    Side ambusher;
} Forecast;

typedef struct {
    Side side;
    WorkStatus status;
    Reply reply;
    double score_before;
    bool improved;
} BestOrder;

typedef struct {
    const Deck *deck;
    Pairing now;                            // change it freely
    Pairing history[COMPARISON_UNDO_DEPTH]; // the last is as things stand
    int history_count;
    Forecast forecast; // of the pairing last asked about
    bool has_forecast;
    Job *forecast_job, *order_job;
    Side ordering;
} Comparison;

void comparison_clear(Comparison *comparison);
// Call it before the rest. The stacks keep those of their cards that this deck has.
void comparison_set_deck(Comparison *comparison, const Deck *deck);

// An empty stack leaves that side as it is. The limit rises if it must.
void comparison_open(Comparison *comparison, const Stack stacks[SIDE_COUNT]);
void comparison_deal(Comparison *comparison, guint64 seed);
void comparison_swap(Comparison *comparison);
void comparison_undo(Comparison *comparison);
bool comparison_can_fight(const Comparison *comparison);

void comparison_find_order(Comparison *comparison, Side side);
// Records a change for undo; call it in each frame. True when the search for an order has just
// ended, and any better one has been applied.
bool comparison_update(Comparison *comparison, BestOrder *found);
// For the stacks as they are shown; NULL if they cannot fight or it is not yet ready.
const Forecast *comparison_forecast(Comparison *comparison, const Pairing *shown);
