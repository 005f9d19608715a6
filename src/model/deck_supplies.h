// A deck, joined or not, in the form that the analysis takes.
#pragma once

#include "analysis/balance.h"
#include "model/deck_join.h"

// It points into itself, and not into the deck.
typedef struct {
    SupplyPair pair;
    Rules rules;
    Card *cards;
    int *counts;
    int *costs; // COST_NONE for none
} DeckSupplies;

DeckSupplies *deck_supplies_new(const Deck *deck, int stack_limit);

typedef enum { COUNTS_AS_NOW, COUNTS_AS_BEFORE } EarlierCounts;

// The same with the cards and dice of an `earlier` version of the first deck. Each card keeps the
// number that it has now, and those since removed follow. So with the counts as they are now, a
// seed deals the very same hands from both.
DeckSupplies *deck_supplies_earlier(const Deck *deck, const Deck *earlier, int stack_limit,
                                    EarlierCounts counts);
void deck_supplies_free(DeckSupplies *supplies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeckSupplies, deck_supplies_free)
