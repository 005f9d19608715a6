// Every set of cards that a hand can commit.
#pragma once

#include "analysis/linkage_private.h"
#include "rules/card.h"

// Which stacks may be made.
typedef struct {
    const Rules *rules;
    const Hand *hand;
    int base_limit;
    bool whole_hand; // no card may be left out
} LegalStacks;

// Make this the first member of a larger struct. `visit` returns false to stop.
typedef struct SetVisitor SetVisitor;
struct SetVisitor {
    bool (*visit)(SetVisitor *visitor, const Stack *cards, int limit);
};

// Visits each legal set, sorted with the raisers last, once for each order of its raisers. Sets
// that have most of their states in common come together. False if stopped, or if more than
// `max_sets` had to be looked at.
INTERNAL bool legal_stacks_visit(const LegalStacks *legal, SetVisitor *visitor, int64_t max_sets);

// A quick lower bound on the nodes in a graph of all the sets.
INTERNAL double legal_stacks_least_nodes(const LegalStacks *legal);
