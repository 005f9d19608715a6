// A committed stack made ready to be scored against many others.
#pragma once

#include "analysis/engine/budget.h"
#include "analysis/engine/graph.h"
#include "analysis/solve.h"

typedef struct {
    Stack stack;
    int base_limit;
    Graph graph;
    NodeId root; // NODE_NONE if it has too many states to hold
} Contender;

// The stacks that a search plays against, with the chance of meeting each.
typedef struct {
    const Contender *foes[MIX_MAX];
    double weights[MIX_MAX];
    int count;
} Field;

// Memory that scoring reuses. Starts zeroed; free `scores` at the end.
typedef struct {
    double *scores;
    size_t capacity;
} ScoreSheet;

Contender contender_new(const Rules *rules, int base_limit);
void contender_free(Contender *contender);
void contender_set(Contender *contender, const Stack *stack, Budget *budget);
double contender_score(const Contender *own, const Contender *foe, ScoreSheet *sheet,
                       Budget *budget);
double field_score(const Field *field, const Contender *own, ScoreSheet *sheet, Budget *budget);

// Fills scores[own node * foe nodes + foe node]. A choosing node takes its best option, as if it
// could choose in mid-battle, so where cards are loose this bounds the score of any fixed order.
// False if the budget ran out first; it always finishes a small table.
bool scores_fill(const Graph *own, const Graph *foe, double *scores, Budget *budget);
// The score of a battle that starts there, free round and all.
double scores_at_opening(const Graph *own, NodeId node, const Contender *foe, const double *scores);

// As many of the hand's cards as the limit allows: in the hand's order, or at random.
Stack stack_from_top(const Rules *rules, const Hand *hand, int base_limit);
Stack stack_at_random(const Rules *rules, const Hand *hand, int base_limit, Rng *rng);
