#include "analysis/solve/best.h"

enum { PART_NODES_MAX = 1 << 18 };

typedef struct {
    SetVisitor visitor;
    Choices part;
    const PreparedMix *enemy_mix;
    Goal goal;
    Best *best;
    Budget *budget;
} Parts;

// Proves what the part holds, and empties it. A goal with patience is content with any gain.
static bool prove_part(Parts *parts) {
    Choices *part = &parts->part;
    const double before = parts->best->score;
    const bool proven =
        best_by_proof(part, parts->enemy_mix, parts->goal, parts->best, parts->budget);
    choices_drop_bounds(part);
    graph_clear(&part->graph);
    part->opening_count = 0;
    return proven && (parts->goal.patience == 0 || parts->best->score == before);
}

static bool add_set_to_part(SetVisitor *visitor, const Stack *cards, int limit) {
    Parts *parts = (Parts *)visitor;
    return choices_add(&parts->part, cards, limit, parts->budget) ||
           (prove_part(parts) && choices_add(&parts->part, cards, limit, parts->budget));
}

bool best_by_proof_in_parts(const LegalStacks *legal, const PreparedMix *enemy_mix, Goal goal,
                            Best *best, Budget *budget) {
    size_t columns = 0; // of the tables, each with one more for the openings
    for (int i = 0; i < enemy_mix->count; i++) {
        columns += enemy_mix->stacks[i]->graph.count + 1;
    }
    const int64_t steps_left = budget->steps - budget->spent;
    if (columns == 0 ||
        legal_stacks_least_nodes(legal) * (double)(columns + STEPS_A_NODE) > (double)steps_left) {
        return false;
    }
    const size_t fitting = budget->table_bytes / sizeof(double) / columns;
    Parts parts = {
        .visitor = {add_set_to_part},
        .part = choices_new(legal, fitting < PART_NODES_MAX ? (int)fitting : PART_NODES_MAX,
                            budget->table_bytes),
        .enemy_mix = enemy_mix,
        .goal = goal,
        .best = best,
        .budget = budget,
    };
    const bool proven =
        legal_stacks_visit(legal, &parts.visitor, steps_left / STEPS_A_NODE) && prove_part(&parts);
    choices_close(&parts.part);
    best->ceiling = proven ? best->score : 1;
    return proven;
}
