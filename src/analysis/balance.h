// How the cards of a deck compare, and what a designer might want to change.
#pragma once

#include "analysis/deal.h"
#include "analysis/strength.h"
#include "analysis/work.h"

enum { COST_NONE = INT32_MIN, BALANCE_SAMPLES_MAX = 100000, FINDINGS_OF_A_KIND = 100 };

typedef struct {
    Supply supply;
    const int *costs; // parallel to the cards, with COST_NONE for none; or NULL
    int samples;      // hands to try each card in; 0 suits the size of the deck
    uint64_t seed;
} BalanceSetup;

typedef struct {
    Strength strength;
    double duel_score; // alone against each other card alone, on average
    double fair_cost;  // what this strength costs elsewhere in the deck; see Balance.has_costs
} CardBalance;

typedef enum {
    FINDING_OUTCLASSED,    // `other` is as good as `card` in every respect, and better in one
    FINDING_TWIN,          // `card` plays exactly as `other` does
    FINDING_ALWAYS_TAKEN,  // `card`
    FINDING_NEVER_TAKEN,   // `card`
    FINDING_UNDERPRICED,   // `card`
    FINDING_OVERPRICED,    // `card`
    FINDING_IDLE_SYMBOL,   // `symbol` does nothing on any card that has it
    FINDING_IDLE_ON_FRONT, // `symbol` does nothing on the front of `card`
    FINDING_STALEMATE,     // `card` and `other`, each alone, cannot hurt one another
    FINDING_KIND_COUNT,
} FindingKind;

typedef struct {
    FindingKind kind;
    CardId card, other; // or CARD_NONE
    Symbol symbol;      // or SYMBOL_NONE
} Finding;

typedef struct {
    CardBalance *cards; // parallel to the deck's
    int card_count;
    int samples;
    int stack_limit; // of the sampled hands: the supply's, but at most 6
    bool has_costs;  // enough cards differ in cost and in strength for fair costs to mean something
    double base_cost, cost_of_strength; // a fair cost is the first plus strength times the second
    Finding findings[(int)FINDING_KIND_COUNT * FINDINGS_OF_A_KIND]; // in order of kind
    int finding_count;
    int unlisted[FINDING_KIND_COUNT]; // findings past the first FINDINGS_OF_A_KIND
} Balance;

// Takes about a second for 24 cards. `*balance` is NULL unless the status is WORK_DONE.
WorkStatus balance_measure(const BalanceSetup *setup, Work *work, Balance **balance);
// The same for the cards before `first_count`, whose enemies are the rest, as in a SupplyPair.
WorkStatus balance_measure_in_pair(const BalanceSetup *setup, int first_count, Work *work,
                                   Balance **balance);
void balance_free(Balance *balance);
