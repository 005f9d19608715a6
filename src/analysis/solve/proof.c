// Branch and bound over the order of a stack, from the front. Fixing a card carries the battle's
// probability forward to the moment that it falls; the score tables then bound what the cards
// still loose can do from there.
#include "analysis/solve/best.h"

#include <stdlib.h>
#include <string.h>

// Probability over one side's nodes (rows) and the nodes of every foe in turn (columns).
typedef struct {
    NodeId *nodes;
    double *mass;
    int count;
    size_t node_capacity, mass_capacity;
    double settled; // the score of the battles that have already ended
} Distribution;

typedef struct {
    double bound;
    int index; // of an opening or an option
} Branch;

typedef struct {
    const Graph *graph;
    const PreparedMix *enemy_mix;
    const Bounds *bounds[MIX_MAX];
    int first_column[MIX_MAX + 1];
    Distribution fighting;
    Distribution fallen[STACK_MAX]; // after the card at each place has fallen
    Stack stack;                    // fixed as far as the search has gone
    Best *best;
    Budget *budget;
    int64_t impatient_at;
    bool improved;
} Proof;

static size_t columns(const Proof *proof) {
    return proof->first_column[proof->enemy_mix->count];
}

static bool may_continue(const Proof *proof) {
    return budget_remains(proof->budget) &&
           !(proof->improved && proof->budget->spent > proof->impatient_at);
}

// The node's row, added if new; -1 if memory runs out.
static int distribution_row(Proof *proof, Distribution *distribution, NodeId node) {
    for (int row = 0; row < distribution->count; row++) {
        if (distribution->nodes[row] == node) {
            return row;
        }
    }
    const size_t rows = distribution->count + 1;
    distribution->nodes = budget_reserve(proof->budget, distribution->nodes,
                                         &distribution->node_capacity, rows, sizeof(NodeId));
    distribution->mass =
        budget_reserve(proof->budget, distribution->mass, &distribution->mass_capacity,
                       rows * columns(proof), sizeof(double));
    if (distribution->nodes == NULL || distribution->mass == NULL) {
        distribution->count = 0;
        return -1;
    }
    distribution->nodes[distribution->count] = node;
    memset(&distribution->mass[distribution->count * columns(proof)], 0,
           columns(proof) * sizeof(double));
    return distribution->count++;
}

// The row that each event sends the node's mass to.
static bool find_targets(Proof *proof, const Node *node, Distribution *fallen,
                         double *targets[EVENT_COUNT]) {
    const int events = roll_profile_can_spend(&node->profile) ? EVENT_COUNT : EVENT_SPENDS;
    int rows[EVENT_COUNT];
    for (int event = 0; event < events; event++) {
        Distribution *distribution = event & EVENT_DIES ? fallen : &proof->fighting;
        rows[event] = distribution_row(proof, distribution, node->next[event]);
        if (rows[event] < 0) {
            return false;
        }
    }
    for (int event = 0; event < events; event++) {
        const Distribution *distribution = event & EVENT_DIES ? fallen : &proof->fighting;
        targets[event] = &distribution->mass[rows[event] * columns(proof)];
    }
    return true;
}

static void pass_on(const RoundChances *chances, const Node *foe, double mass_a_way,
                    double *const targets[EVENT_COUNT], int first_column) {
    for (int i = 0; i < chances->count; i++) {
        const Change *change = &chances->changes[i];
        targets[change->own][first_column + foe->next[change->enemy]] += mass_a_way * change->ways;
    }
}

static void open_battles(Proof *proof, NodeId opening, Distribution *fallen) {
    const Node *node = &proof->graph->nodes[opening];
    double *targets[EVENT_COUNT] = {0};
    if (!find_targets(proof, node, fallen, targets)) {
        return;
    }
    for (int i = 0; i < proof->enemy_mix->count; i++) {
        const PreparedStack *foe = proof->enemy_mix->stacks[i];
        const Node *enemy = &foe->graph.nodes[foe->root];
        double mass = proof->enemy_mix->weights[i];
        const Turn turn = opening_turn(&node->profile, &enemy->profile);
        if (turn != TURN_BOTH) {
            RoundChances chances;
            round_chances_between(&node->profile, &enemy->profile, turn, &chances);
            pass_on(&chances, enemy, mass / ROUND_WAYS, targets, proof->first_column[i]);
            mass -= mass / ROUND_WAYS * chances.ways;
        }
        targets[0][proof->first_column[i] + foe->root] += mass;
    }
}

static void fight_row(Proof *proof, NodeId id, Distribution *fallen) {
    const Node *node = &proof->graph->nodes[id];
    double *targets[EVENT_COUNT] = {0};
    if (!find_targets(proof, node, fallen, targets)) {
        return;
    }
    for (int i = 0; i < proof->enemy_mix->count; i++) {
        const Graph *foe = &proof->enemy_mix->stacks[i]->graph;
        const double *mass = &targets[0][proof->first_column[i]];
        for (NodeId at = foe->count - 1; at > NODE_DESTROYED; at--) {
            if (mass[at] == 0) {
                continue;
            }
            RoundChances chances;
            round_chances_between(&node->profile, &foe->nodes[at].profile, TURN_BOTH, &chances);
            if (round_is_stalemate(&chances)) {
                fallen->settled += mass[at] / 2;
            } else {
                pass_on(&chances, &foe->nodes[at], mass[at] / chances.ways, targets,
                        proof->first_column[i]);
            }
        }
        fallen->settled += mass[NODE_DESTROYED];
    }
    budget_spend(proof->budget, (int64_t)columns(proof));
}

// Empties the fighting rows into `fallen`, the latest node first, since it may feed the others.
static void fight_until_fallen(Proof *proof, Distribution *fallen) {
    for (NodeId above = proof->graph->count; proof->budget->status == WORK_DONE;) {
        NodeId latest = NODE_NONE;
        for (int row = 0; row < proof->fighting.count; row++) {
            const NodeId id = proof->fighting.nodes[row];
            latest = id < above && id > latest ? id : latest;
        }
        if (latest == NODE_NONE) {
            break;
        }
        fight_row(proof, latest, fallen);
        above = latest;
    }
    proof->fighting.count = 0;
}

// All the rows of a spread hold the same loose cards, so their options line up.
static NodeId option_at(const Proof *proof, const Distribution *fallen, int row, int option) {
    const Graph *graph = proof->graph;
    return graph->options[graph->nodes[fallen->nodes[row]].first_option + option];
}

static double option_bound(Proof *proof, const Distribution *fallen, int option) {
    double bound = fallen->settled;
    for (int row = 0; row < fallen->count; row++) {
        const size_t node = option_at(proof, fallen, row, option);
        const double *mass = &fallen->mass[row * columns(proof)];
        for (int i = 0; i < proof->enemy_mix->count; i++) {
            const size_t width = proof->enemy_mix->stacks[i]->graph.count;
            const double *scores = &proof->bounds[i]->scores[node * width];
            for (size_t at = 0; at < width; at++) {
                bound += *mass++ * scores[at];
            }
        }
    }
    proof->budget->spent += (int64_t)(fallen->count * columns(proof) / 16);
    return bound;
}

static int higher_bound_first(const void *left, const void *right) {
    const Branch *a = left;
    const Branch *b = right;
    return a->bound != b->bound ? (a->bound < b->bound) - (a->bound > b->bound)
                                : a->index - b->index;
}

// Puts a node's cards at `place`. True if none is loose, which makes the bound its exact score.
static bool fix_cards(Proof *proof, NodeId node, int place, double bound) {
    const NodeKey *key = &proof->graph->keys[node];
    memcpy(&proof->stack.cards[place], key->stack.cards,
           (proof->stack.count - place) * sizeof(CardId));
    if (key->loose == 0) {
        proof->best->stack = proof->stack;
        proof->best->score = bound;
        proof->improved = true;
    }
    return key->loose == 0;
}

static void choose_at(Proof *proof, int place) {
    const Distribution *before = &proof->fallen[place - 1];
    if (proof->budget->status != WORK_DONE) {
        return;
    }
    Branch branches[STACK_MAX];
    const int count = proof->graph->nodes[before->nodes[0]].option_count;
    for (int option = 0; option < count; option++) {
        branches[option] = (Branch){option_bound(proof, before, option), option};
    }
    qsort(branches, count, sizeof *branches, higher_bound_first);

    for (const Branch *branch = branches; branch < branches + count; branch++) {
        if (!may_continue(proof) ||
            !best_yields_to(proof->best, branch->bound, proof->stack.count) ||
            fix_cards(proof, option_at(proof, before, 0, branch->index), place, branch->bound)) {
            return;
        }
        for (int row = 0; row < before->count; row++) {
            const int to = distribution_row(proof, &proof->fighting,
                                            option_at(proof, before, row, branch->index));
            if (to < 0) {
                return;
            }
            double *mass = &proof->fighting.mass[to * columns(proof)];
            for (size_t column = 0; column < columns(proof); column++) {
                mass[column] += before->mass[row * columns(proof) + column];
            }
        }
        Distribution *after = &proof->fallen[place];
        after->count = 0;
        after->settled = before->settled;
        fight_until_fallen(proof, after);
        choose_at(proof, place + 1);
    }
}

static void explore_opening(Proof *proof, NodeId opening, double bound) {
    proof->stack.count = proof->graph->keys[opening].stack.count;
    if (best_yields_to(proof->best, bound, proof->stack.count) &&
        !fix_cards(proof, opening, 0, bound)) {
        Distribution *fallen = &proof->fallen[0];
        fallen->count = 0;
        fallen->settled = 0;
        open_battles(proof, opening, fallen);
        fight_until_fallen(proof, fallen);
        choose_at(proof, 1);
    }
}

static bool meets_goal(const Stack *stack, Goal goal) {
    if (goal.role != ROLE_SUPPORT) {
        return goal.role == ROLE_ANY || stack->cards[0] == goal.card;
    }
    for (int place = 1; place < stack->count; place++) {
        if (stack->cards[place] == goal.card) {
            return true;
        }
    }
    return false;
}

// Lists the openings that might beat the best so far, with the most promising first.
static int list_openings(Proof *proof, const Choices *choices, Goal goal, Branch *branches) {
    for (int i = 0; i < proof->enemy_mix->count; i++) {
        for (int at = 0; at < choices->opening_count; at++) {
            branches[at].bound += proof->enemy_mix->weights[i] * proof->bounds[i]->openings[at];
        }
    }
    budget_spend(proof->budget, (int64_t)proof->enemy_mix->count * choices->opening_count / 16);
    int count = 0;
    for (int at = 0; at < choices->opening_count; at++) {
        if (branches[at].bound > proof->best->score - SCORE_TIE &&
            meets_goal(&choices->graph.keys[choices->openings[at]].stack, goal)) {
            branches[count++] = (Branch){branches[at].bound, at};
        }
    }
    qsort(branches, count, sizeof *branches, higher_bound_first);
    return count;
}

static void distribution_free(Distribution *distribution) {
    free(distribution->nodes);
    free(distribution->mass);
}

bool best_by_proof(Choices *choices, const PreparedMix *enemy_mix, Goal goal, Best *best,
                   Budget *budget) {
    Proof proof = {
        .graph = &choices->graph, .enemy_mix = enemy_mix, .best = best, .budget = budget};
    if (!choices_bound(choices, enemy_mix, proof.bounds, budget)) {
        return false;
    }
    Branch *branches = budget_allocate(budget, choices->opening_count, sizeof *branches);
    if (branches == NULL) {
        return false;
    }
    for (int i = 0; i < enemy_mix->count; i++) {
        proof.first_column[i + 1] = proof.first_column[i] + enemy_mix->stacks[i]->graph.count;
    }
    proof.impatient_at = goal.patience > 0 ? budget->spent + goal.patience : INT64_MAX;

    const int count = list_openings(&proof, choices, goal, branches);
    double unexplored = 0;
    for (int i = 0; i < count && branches[i].bound > best->score - SCORE_TIE; i++) {
        explore_opening(&proof, choices->openings[branches[i].index], branches[i].bound);
        if (!may_continue(&proof)) {
            unexplored = branches[i].bound;
            break;
        }
    }
    best->ceiling = unexplored > best->score ? unexplored : best->score;

    free(branches);
    distribution_free(&proof.fighting);
    for (int place = 0; place < STACK_MAX; place++) {
        distribution_free(&proof.fallen[place]);
    }
    return may_continue(&proof);
}
