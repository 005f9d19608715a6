#include "analysis/solve/choices.h"

#include <stdlib.h>

enum { SETS_A_NODE = 8 }; // heroes leave many sets over their limit, and those make no nodes

typedef struct {
    SetVisitor visitor;
    Choices *choices;
    Budget *budget;
} Filler;

Choices choices_new(const LegalStacks *legal, int max_nodes, size_t byte_limit) {
    return (Choices){
        .legal = *legal, .graph = graph_new(legal->rules, max_nodes), .byte_limit = byte_limit};
}

bool choices_add(Choices *choices, const Stack *cards, int limit, Budget *budget) {
    const int nodes_before = choices->graph.count;
    const int openings_before = choices->opening_count;
    const int candidates = loose_candidates(choices->legal.rules, cards, cards->count);
    choices->openings = budget_reserve(budget, choices->openings, &choices->opening_capacity,
                                       choices->opening_count + STACK_MAX, sizeof(NodeId));
    for (int place = 0; place < candidates && choices->openings != NULL; place++) {
        if (place == 0 || cards->cards[place] != cards->cards[place - 1]) {
            Stack stack = *cards;
            stack_promote(&stack, place);
            choices->openings[choices->opening_count++] =
                graph_add_loose(&choices->graph, &stack, limit);
        }
    }
    if (choices->graph.status != GRAPH_OK) {
        choices->opening_count = openings_before;
    }
    return budget_spend(budget, (int64_t)STEPS_A_NODE * (choices->graph.count - nodes_before)) &&
           choices->graph.status == GRAPH_OK;
}

static bool add_set_to_choices(SetVisitor *visitor, const Stack *cards, int limit) {
    const Filler *filler = (const Filler *)visitor;
    return choices_add(filler->choices, cards, limit, filler->budget);
}

void choices_open(Choices *choices, const LegalStacks *legal, int max_nodes, size_t byte_limit,
                  Budget *budget) {
    *choices = choices_new(legal, max_nodes, byte_limit);
    Filler filler = {{add_set_to_choices}, choices, budget};
    if (legal_stacks_least_nodes(legal) > max_nodes ||
        !legal_stacks_visit(legal, &filler.visitor, (int64_t)SETS_A_NODE * max_nodes)) {
        graph_free(&choices->graph);
        choices->opening_count = 0;
    }
}

void choices_drop_bounds(Choices *choices) {
    while (choices->bounds_count > 0) {
        free(choices->bounds[--choices->bounds_count].scores);
    }
}

void choices_close(Choices *choices) {
    choices_drop_bounds(choices);
    graph_free(&choices->graph);
    free(choices->openings);
}

static const Bounds *find_bounds(const Choices *choices, const Stack *foe) {
    for (int i = 0; i < choices->bounds_count; i++) {
        if (stack_equal(&choices->bounds[i].foe, foe)) {
            return &choices->bounds[i];
        }
    }
    return NULL;
}

static size_t bounds_bytes(const Choices *choices, const PreparedStack *foe) {
    return sizeof(double) *
           ((size_t)choices->graph.count * foe->graph.count + choices->opening_count);
}

static bool mix_holds(const PreparedMix *enemy_mix, const Stack *stack) {
    for (int i = 0; i < enemy_mix->count; i++) {
        if (stack_equal(&enemy_mix->stacks[i]->stack, stack)) {
            return true;
        }
    }
    return false;
}

// Drops the oldest bounds that the mix does not need until its own will fit.
static bool make_room(Choices *choices, const PreparedMix *enemy_mix) {
    size_t bytes = 0;
    int count = enemy_mix->count;
    for (int i = 0; i < enemy_mix->count; i++) {
        if (enemy_mix->stacks[i]->root == NODE_NONE) {
            return false;
        }
        bytes += bounds_bytes(choices, enemy_mix->stacks[i]);
    }
    if (bytes > choices->byte_limit) {
        return false;
    }
    for (int i = choices->bounds_count - 1; i >= 0; i--) {
        Bounds *bounds = &choices->bounds[i];
        if (mix_holds(enemy_mix, &bounds->foe)) {
            continue;
        }
        if (count < MIX_MAX && bytes + bounds->bytes <= choices->byte_limit) {
            count++;
            bytes += bounds->bytes;
            continue;
        }
        free(bounds->scores);
        choices->bounds_count--;
        for (int later = i; later < choices->bounds_count; later++) {
            choices->bounds[later] = choices->bounds[later + 1];
        }
    }
    return true;
}

static const Bounds *add_bounds(Choices *choices, const PreparedStack *foe, Budget *budget) {
    const size_t bytes = bounds_bytes(choices, foe);
    double *scores = budget_allocate(budget, bytes, 1);
    if (scores == NULL || !scores_fill(&choices->graph, &foe->graph, scores, budget)) {
        free(scores);
        return NULL;
    }
    double *openings = scores + (size_t)choices->graph.count * foe->graph.count;
    for (int i = 0; i < choices->opening_count; i++) {
        openings[i] = scores_at_opening(&choices->graph, choices->openings[i], foe, scores);
    }
    Bounds *bounds = &choices->bounds[choices->bounds_count++];
    *bounds = (Bounds){foe->stack, scores, openings, bytes};
    return bounds;
}

bool choices_bound(Choices *choices, const PreparedMix *enemy_mix, const Bounds *bounds[MIX_MAX],
                   Budget *budget) {
    if (choices->opening_count == 0 || !make_room(choices, enemy_mix)) {
        return false;
    }
    for (int i = 0; i < enemy_mix->count; i++) {
        bounds[i] = find_bounds(choices, &enemy_mix->stacks[i]->stack);
        if (bounds[i] == NULL && budget_remains(budget)) {
            bounds[i] = add_bounds(choices, enemy_mix->stacks[i], budget);
        }
        if (bounds[i] == NULL) {
            return false;
        }
    }
    return true;
}
