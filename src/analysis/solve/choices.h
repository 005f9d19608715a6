// Every stack that a hand can make, as a graph in which the supports are loose, with a table of
// score bounds for each enemy stack that it has met.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/solve/legal_stacks.h"
#include "analysis/solve/scoring.h"

typedef struct {
    Stack foe;
    double *scores;   // see scores_fill()
    double *openings; // parallel to Choices.openings
    size_t bytes;
} Bounds;

typedef struct {
    LegalStacks legal;
    Graph graph;
    NodeId *openings; // each set of cards with each mainline; none if there are too many
    int opening_count;
    size_t opening_capacity;
    Bounds bounds[MIX_MAX];
    int bounds_count;
    size_t byte_limit;
} Choices;

// The hand must outlive the choices. These start with no stacks, and with all of them.
INTERNAL Choices choices_new(const LegalStacks *legal, int max_nodes, size_t byte_limit);
INTERNAL void choices_open(Choices *choices, const LegalStacks *legal, int max_nodes,
                           size_t byte_limit, Budget *budget);
INTERNAL void choices_close(Choices *choices);
// Adds a set as legal_stacks_visit() gives it. False if the graph is full or the budget is spent.
INTERNAL bool choices_add(Choices *choices, const Stack *cards, int limit, Budget *budget);
INTERNAL void choices_drop_bounds(Choices *choices);

// Finds or makes the bounds for each foe, good until the next call. False if they cannot be had.
INTERNAL bool choices_bound(Choices *choices, const PreparedMix *enemy_mix,
                            const Bounds *bounds[MIX_MAX], Budget *budget);
