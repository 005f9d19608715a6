#include "analysis/solve/scoring.h"

#include "analysis/odds.h"

enum {
    PREPARED_NODES_MAX = 1024,
    STEPS_A_LARGE_BATTLE = 4000000,
    NODES_BETWEEN_CHECKS = PREPARED_NODES_MAX,
};

PreparedStack prepared_stack_new(const Rules *rules, int base_limit) {
    return (PreparedStack){.base_limit = base_limit, .graph = graph_new(rules, PREPARED_NODES_MAX)};
}

void prepared_stack_free(PreparedStack *prepared) {
    graph_free(&prepared->graph);
}

void prepared_stack_set(PreparedStack *prepared, const Stack *stack, Budget *budget) {
    Graph *graph = &prepared->graph;
    const Army army = {.stack = *stack,
                       .limit = stack_limit(graph->rules, stack, prepared->base_limit)};
    graph_clear(graph);
    prepared->stack = *stack;
    prepared->root = graph_add_army(graph, &army);
    budget_spend(budget, (int64_t)STEPS_A_NODE * graph->count);
}

static double weighted_sum(const Node *own, const Node *foe, const RoundChances *chances,
                           const double *scores, size_t width) {
    double sum = 0;
    for (int i = 0; i < chances->count; i++) {
        const Change *change = &chances->changes[i];
        sum += change->ways * scores[own->next[change->own] * width + foe->next[change->enemy]];
    }
    return sum;
}

static void score_choice(const Graph *own, NodeId id, double *scores, size_t width) {
    const Node *node = &own->nodes[id];
    double *row = &scores[id * width];
    for (size_t foe = 0; foe < width; foe++) {
        row[foe] = 0;
    }
    for (int i = 0; i < node->option_count; i++) {
        const double *option = &scores[own->options[node->first_option + i] * width];
        for (size_t foe = 0; foe < width; foe++) {
            row[foe] = option[foe] > row[foe] ? option[foe] : row[foe];
        }
    }
}

static void score_fights(const Graph *own, NodeId id, const Graph *foe, double *scores) {
    const Node *node = &own->nodes[id];
    const size_t width = foe->count;
    double *row = &scores[id * width];
    row[NODE_DESTROYED] = 1;
    for (size_t at = 1; at < width; at++) {
        RoundChances chances;
        round_chances_between(&node->profile, &foe->nodes[at].profile, TURN_BOTH, &chances);
        row[at] = round_is_stalemate(&chances)
                      ? 0.5
                      : weighted_sum(node, &foe->nodes[at], &chances, scores, width) *
                            (1.0 / chances.ways);
    }
}

bool scores_fill(const Graph *own, const Graph *foe, double *scores, Budget *budget) {
    scores[0] = 0.5;
    for (int at = 1; at < foe->count; at++) {
        scores[at] = 0;
    }
    for (NodeId id = 1; id < own->count; id++) {
        if (own->nodes[id].option_count > 0) {
            score_choice(own, id, scores, foe->count);
        } else {
            score_fights(own, id, foe, scores);
        }
        budget->spent += foe->count;
        if (id % NODES_BETWEEN_CHECKS == 0 && !budget_spend(budget, 0)) {
            return false;
        }
    }
    return true;
}

double scores_at_opening(const Graph *own, NodeId node, const PreparedStack *foe,
                         const double *scores) {
    const Node *ours = &own->nodes[node];
    const Node *theirs = &foe->graph.nodes[foe->root];
    const size_t width = foe->graph.count;
    const double unchanged = scores[node * width + foe->root];
    const Turn turn = opening_turn(&ours->profile, &theirs->profile);
    if (turn == TURN_BOTH) {
        return unchanged;
    }
    RoundChances chances;
    round_chances_between(&ours->profile, &theirs->profile, turn, &chances);
    return (weighted_sum(ours, theirs, &chances, scores, width) +
            unchanged * (ROUND_WAYS - chances.ways)) /
           ROUND_WAYS;
}

double score_against_stack(const PreparedStack *own, const PreparedStack *foe, ScoreBuffer *buffer,
                           Budget *budget) {
    if (own->root == NODE_NONE || foe->root == NODE_NONE) {
        budget_spend(budget, STEPS_A_LARGE_BATTLE);
        const Odds odds =
            odds_of_stacks(own->graph.rules, &own->stack, &foe->stack, own->base_limit);
        return odds_score(&odds, SIDE_A);
    }
    const size_t cells = (size_t)own->graph.count * foe->graph.count;
    buffer->scores =
        budget_reserve(budget, buffer->scores, &buffer->capacity, cells, sizeof(double));
    if (buffer->scores == NULL) {
        return 0;
    }
    scores_fill(&own->graph, &foe->graph, buffer->scores, budget);
    return scores_at_opening(&own->graph, own->root, foe, buffer->scores);
}

Stack stack_from_top(const Rules *rules, const Hand *hand, int base_limit) {
    Stack stack = {0};
    while (stack.count < hand->count && stack.count < stack_limit(rules, &stack, base_limit)) {
        stack_insert(&stack, stack.count, hand->cards[stack.count]);
    }
    return stack;
}

Stack stack_at_random(const Rules *rules, const Hand *hand, int base_limit, Rng *rng) {
    Hand shuffled = *hand;
    cards_shuffle(shuffled.cards, shuffled.count, rng);
    return stack_from_top(rules, &shuffled, base_limit);
}

double score_against_mix(const PreparedMix *enemy_mix, const PreparedStack *own,
                         ScoreBuffer *buffer, Budget *budget) {
    double score = 0;
    for (int i = 0; i < enemy_mix->count; i++) {
        score +=
            enemy_mix->weights[i] * score_against_stack(own, enemy_mix->stacks[i], buffer, budget);
    }
    return score;
}
