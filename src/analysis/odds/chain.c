#include "analysis/odds/chain.h"

#include <math.h>
#include <stdlib.h>

enum { CHAIN_NODES_MAX = 100000, CELLS_MAX = 12000000 };

// Choices that score within this of one another are equal, and the earlier place is taken.
static const double CHOICE_TOLERANCE = 1e-12;

static NodePair chain_add_position(Chain *chain, const Position *position) {
    NodePair pair;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Graph *graph = &chain->graphs[side];
        const Army *army = &position->armies[side];
        pair.nodes[side] = position->may_regroup[side] ? graph_add_regrouping(graph, army)
                                                       : graph_add_army(graph, army);
    }
    return pair;
}

bool chain_open(Chain *chain, const Rules *rules, const Position *position) {
    *chain =
        (Chain){.graphs = {graph_new(rules, CHAIN_NODES_MAX), graph_new(rules, CHAIN_NODES_MAX)}};
    chain->root = chain_add_position(chain, position);
    const Graph *a = &chain->graphs[SIDE_A];
    const Graph *b = &chain->graphs[SIDE_B];
    const int64_t cells = (int64_t)a->count * b->count;
    if (chain->root.nodes[SIDE_A] == NODE_NONE || chain->root.nodes[SIDE_B] == NODE_NONE ||
        cells > CELLS_MAX) {
        return false;
    }
    chain->sizes[SIDE_A] = a->count;
    chain->sizes[SIDE_B] = b->count;
    chain->mass = calloc((size_t)cells, sizeof *chain->mass);
    if (a->option_count + b->option_count == 0) {
        return chain->mass != NULL;
    }
    chain->scores = malloc((size_t)cells * sizeof *chain->scores);
    chain->solved = calloc((size_t)cells, sizeof *chain->solved);
    return chain->mass != NULL && chain->scores != NULL && chain->solved != NULL;
}

void chain_close(Chain *chain) {
    graph_free(&chain->graphs[SIDE_A]);
    graph_free(&chain->graphs[SIDE_B]);
    free(chain->mass);
    free(chain->scores);
    free(chain->solved);
}

bool chain_find(Chain *chain, const Position *position, NodePair *pair) {
    *pair = chain_add_position(chain, position);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (pair->nodes[side] == NODE_NONE || pair->nodes[side] >= chain->sizes[side]) {
            return false;
        }
    }
    return true;
}

static Side chain_chooser(const Chain *chain, NodePair pair) {
    const Node *a = chain_node(chain, pair, SIDE_A);
    const Node *b = chain_node(chain, pair, SIDE_B);
    if (a->option_count + b->option_count == 0 || pair.nodes[SIDE_A] == NODE_DESTROYED ||
        pair.nodes[SIDE_B] == NODE_DESTROYED) {
        return SIDE_NONE;
    }
    // A side has an option for each card, and the rules say who goes first.
    return position_regrouper(
        &(Position){.armies = {{.stack.count = a->option_count}, {.stack.count = b->option_count}},
                    .may_regroup = {a->option_count > 0, b->option_count > 0}});
}

static NodePair chain_choose(const Chain *chain, NodePair pair, Side side, int place) {
    pair.nodes[side] =
        chain->graphs[side].options[chain_node(chain, pair, side)->first_option + place];
    return pair;
}

static void chain_solve(Chain *chain, NodePair pair);

static inline double chain_score(Chain *chain, NodePair pair) {
    const size_t index = chain_index(chain, pair);
    if (chain->solved[index] == 0) {
        chain_solve(chain, pair);
    }
    return chain->scores[index];
}

int chain_weigh_choice(Chain *chain, NodePair pair, double scores[STACK_MAX]) {
    const Side side = chain_chooser(chain, pair);
    const int count = chain_node(chain, pair, side)->option_count;
    const double sign = side == SIDE_A ? 1 : -1;
    double most = -HUGE_VAL;
    for (int place = 0; place < count; place++) {
        scores[place] = chain_score(chain, chain_choose(chain, pair, side, place));
        most = sign * scores[place] > most ? sign * scores[place] : most;
    }
    int best = 0;
    while (best + 1 < count && sign * scores[best] < most - CHOICE_TOLERANCE) {
        best++;
    }
    return best;
}

static double chain_fight(Chain *chain, NodePair pair) {
    const NodeId a = pair.nodes[SIDE_A];
    const NodeId b = pair.nodes[SIDE_B];
    RoundChances chances;
    if (!chain_round_chances(chain, a, b, TURN_BOTH, &chances)) {
        return (1 + (a != NODE_DESTROYED) - (b != NODE_DESTROYED)) / 2.0;
    }
    double total = 0;
    for (int i = 0; i < chances.count; i++) {
        const Change *change = &chances.changes[i];
        if (change->ways > 0) {
            total += change->ways * chain_score(chain, chain_after(chain, pair, change));
        }
    }
    return total / chances.ways;
}

// Backward induction, over only those pairs that can be reached.
static void chain_solve(Chain *chain, NodePair pair) {
    double scores[STACK_MAX];
    int best = 0;
    scores[best] = 0;
    if (chain_chooser(chain, pair) == SIDE_NONE) {
        scores[best] = chain_fight(chain, pair);
    } else {
        best = chain_weigh_choice(chain, pair, scores);
    }
    const size_t index = chain_index(chain, pair);
    chain->scores[index] = scores[best];
    chain->solved[index] = (uint8_t)(1 + best);
}

NodePair chain_settle(Chain *chain, NodePair pair) {
    for (Side side; (side = chain_chooser(chain, pair)) != SIDE_NONE;) {
        chain_score(chain, pair);
        pair = chain_choose(chain, pair, side, chain->solved[chain_index(chain, pair)] - 1);
    }
    return pair;
}
