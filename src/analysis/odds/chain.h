// Every pair of the two sides' states that can follow a position, and each side's best use of its
// Regroup token among them.
#pragma once

#include "analysis/odds/graph.h"

#include <stddef.h>

typedef struct {
    NodeId nodes[SIDE_COUNT];
} NodePair;

typedef struct {
    Graph graphs[SIDE_COUNT];
    NodePair root;
    int sizes[SIDE_COUNT]; // of the graphs, when the tables below were made
    // Each has a cell for every pair. The last two are NULL unless a side can regroup.
    double *mass;
    double *scores;  // side A's under best play, worked out when first needed
    uint8_t *solved; // 0 until then; afterwards 1, plus the best place if a side chooses there
} Chain;

// False if the chain is too large to hold. It must be closed either way.
INTERNAL bool chain_open(Chain *chain, const Rules *rules, const Position *position);
INTERNAL void chain_close(Chain *chain);
// False if the position cannot follow the one that the chain was opened on.
INTERNAL bool chain_find(Chain *chain, const Position *position, NodePair *pair);

// These need `scores`. The first is for a pair where a side chooses: it fills in side A's score for
// each of that side's places, and returns the best place.
INTERNAL int chain_weigh_choice(Chain *chain, NodePair pair, double scores[STACK_MAX]);
// The pair that is reached once all who must choose there have chosen their best.
INTERNAL NodePair chain_settle(Chain *chain, NodePair pair);

static inline size_t chain_index(const Chain *chain, NodePair pair) {
    return (size_t)pair.nodes[SIDE_A] * chain->sizes[SIDE_B] + pair.nodes[SIDE_B];
}

static inline const Node *chain_node(const Chain *chain, NodePair pair, Side side) {
    return &chain->graphs[side].nodes[pair.nodes[side]];
}

static inline NodePair chain_after(const Chain *chain, NodePair pair, const Change *change) {
    return (NodePair){{chain_node(chain, pair, SIDE_A)->next[change->own],
                       chain_node(chain, pair, SIDE_B)->next[change->enemy]}};
}

// False if the battle has ended there.
static inline bool chain_round_chances(const Chain *chain, NodeId a, NodeId b, Turn turn,
                                       RoundChances *chances) {
    if (a == NODE_DESTROYED || b == NODE_DESTROYED) {
        return false;
    }
    round_chances_between(&chain->graphs[SIDE_A].nodes[a].profile,
                          &chain->graphs[SIDE_B].nodes[b].profile, turn, chances);
    return turn != TURN_BOTH || !round_is_stalemate(chances);
}
