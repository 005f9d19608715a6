// A committed stack made ready to be scored against many others.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/odds/graph.h"
#include "analysis/solve.h"
#include "analysis/solve/budget.h"

typedef struct {
    Stack stack;
    int base_limit;
    Graph graph;
    NodeId root; // NODE_NONE if it has too many states to hold
} PreparedStack;

// A Mix of prepared stacks, with the chance of meeting each.
typedef struct {
    const PreparedStack *stacks[MIX_MAX];
    double weights[MIX_MAX];
    int count;
} PreparedMix;

// Memory that scoring reuses. Starts zeroed; free `scores` at the end.
typedef struct {
    double *scores;
    size_t capacity;
} ScoreBuffer;

INTERNAL PreparedStack prepared_stack_new(const Rules *rules, int base_limit);
INTERNAL void prepared_stack_free(PreparedStack *prepared);
INTERNAL void prepared_stack_set(PreparedStack *prepared, const Stack *stack, Budget *budget);
INTERNAL double score_against_stack(const PreparedStack *own, const PreparedStack *foe,
                                    ScoreBuffer *buffer, Budget *budget);
INTERNAL double score_against_mix(const PreparedMix *enemy_mix, const PreparedStack *own,
                                  ScoreBuffer *buffer, Budget *budget);

// Fills scores[own node * foe nodes + foe node]. A choosing node takes its best option, as if it
// could choose in mid-battle, so where cards are loose this bounds the score of any fixed order.
// False if the budget ran out first; it always finishes a small table.
INTERNAL bool scores_fill(const Graph *own, const Graph *foe, double *scores, Budget *budget);
// The score of a battle that starts there, free round and all.
INTERNAL double scores_at_opening(const Graph *own, NodeId node, const PreparedStack *foe,
                                  const double *scores);

// As many of the hand's cards as the limit allows: in the hand's order, or at random.
INTERNAL Stack stack_from_top(const Rules *rules, const Hand *hand, int base_limit);
INTERNAL Stack stack_at_random(const Rules *rules, const Hand *hand, int base_limit, Rng *rng);
