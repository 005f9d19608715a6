// Branch and bound over the order of a stack, from the front. Fixing a card carries the battle's
// probability forward to the moment that it falls; the score tables then bound what the cards
// still loose can do from there.
#include "analysis/engine/best.h"

#include <stdlib.h>
#include <string.h>

// Probability over one side's nodes (rows) and the nodes of every foe in turn (columns).
typedef struct {
    NodeId *nodes;
    double *mass;
    int count;
    size_t node_capacity, mass_capacity;
    double settled; // the score of the battles that have already ended
} Spread;

typedef struct {
    double bound;
    int index; // of an opening or an option
} Branch;

typedef struct {
    const Graph *graph;
    const Field *field;
    const Bounds *bounds[MIX_MAX];
    int first_column[MIX_MAX + 1];
    Spread fighting;
    Spread fallen[STACK_MAX]; // after the card at each place has fallen
    Stack stack;              // fixed as far as the search has gone
    Best *best;
    Budget *budget;
    int64_t impatient_at;
    bool improved;
} Proof;

static size_t columns(const Proof *proof) {
    return proof->first_column[proof->field->count];
}

static bool may_continue(const Proof *proof) {
    return budget_remains(proof->budget) &&
           !(proof->improved && proof->budget->spent > proof->impatient_at);
}

// The node's row, added if new; -1 if memory runs out.
static int spread_row(Proof *proof, Spread *spread, NodeId node) {
    for (int row = 0; row < spread->count; row++) {
        if (spread->nodes[row] == node) {
            return row;
        }
    }
    const size_t rows = spread->count + 1;
    spread->nodes =
        budget_reserve(proof->budget, spread->nodes, &spread->node_capacity, rows, sizeof(NodeId));
    spread->mass = budget_reserve(proof->budget, spread->mass, &spread->mass_capacity,
                                  rows * columns(proof), sizeof(double));
    if (spread->nodes == NULL || spread->mass == NULL) {
        spread->count = 0;
        return -1;
    }
    spread->nodes[spread->count] = node;
    memset(&spread->mass[spread->count * columns(proof)], 0, columns(proof) * sizeof(double));
    return spread->count++;
}

// The row that each event sends the node's mass to.
static bool find_targets(Proof *proof, const Node *node, Spread *fallen,
                         double *targets[EVENT_COUNT]) {
    const int events = fighter_can_spend(&node->fighter) ? EVENT_COUNT : EVENT_SPENDS;
    int rows[EVENT_COUNT];
    for (int event = 0; event < events; event++) {
        Spread *spread = event & EVENT_DIES ? fallen : &proof->fighting;
        rows[event] = spread_row(proof, spread, node->next[event]);
        if (rows[event] < 0) {
            return false;
        }
    }
    for (int event = 0; event < events; event++) {
        const Spread *spread = event & EVENT_DIES ? fallen : &proof->fighting;
        targets[event] = &spread->mass[rows[event] * columns(proof)];
    }
    return true;
}

static void pass_on(const Exchange *exchange, const Node *foe, double mass_a_way,
                    double *const targets[EVENT_COUNT], int first_column) {
    for (int i = 0; i < exchange->count; i++) {
        const Change *change = &exchange->changes[i];
        targets[change->own][first_column + foe->next[change->enemy]] += mass_a_way * change->ways;
    }
}

static void open_battles(Proof *proof, NodeId opening, Spread *fallen) {
    const Node *node = &proof->graph->nodes[opening];
    double *targets[EVENT_COUNT] = {0};
    if (!find_targets(proof, node, fallen, targets)) {
        return;
    }
    for (int i = 0; i < proof->field->count; i++) {
        const Contender *foe = proof->field->foes[i];
        const Node *enemy = &foe->graph.nodes[foe->root];
        double mass = proof->field->weights[i];
        const Turn turn = fighters_opening(&node->fighter, &enemy->fighter);
        if (turn != TURN_BOTH) {
            Exchange exchange;
            exchange_between(&node->fighter, &enemy->fighter, turn, &exchange);
            pass_on(&exchange, enemy, mass / EXCHANGE_WAYS, targets, proof->first_column[i]);
            mass -= mass / EXCHANGE_WAYS * exchange.ways;
        }
        targets[0][proof->first_column[i] + foe->root] += mass;
    }
}

static void fight_row(Proof *proof, NodeId id, Spread *fallen) {
    const Node *node = &proof->graph->nodes[id];
    double *targets[EVENT_COUNT] = {0};
    if (!find_targets(proof, node, fallen, targets)) {
        return;
    }
    for (int i = 0; i < proof->field->count; i++) {
        const Graph *foe = &proof->field->foes[i]->graph;
        const double *mass = &targets[0][proof->first_column[i]];
        for (NodeId at = foe->count - 1; at > NODE_DESTROYED; at--) {
            if (mass[at] == 0) {
                continue;
            }
            Exchange exchange;
            exchange_between(&node->fighter, &foe->nodes[at].fighter, TURN_BOTH, &exchange);
            if (exchange_is_stalemate(&exchange)) {
                fallen->settled += mass[at] / 2;
            } else {
                pass_on(&exchange, &foe->nodes[at], mass[at] / exchange.ways, targets,
                        proof->first_column[i]);
            }
        }
        fallen->settled += mass[NODE_DESTROYED];
    }
    budget_spend(proof->budget, (int64_t)columns(proof));
}

// Empties the fighting rows into `fallen`, the latest node first, since it may feed the others.
static void fight_until_fallen(Proof *proof, Spread *fallen) {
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
static NodeId option_at(const Proof *proof, const Spread *fallen, int row, int option) {
    const Graph *graph = proof->graph;
    return graph->options[graph->nodes[fallen->nodes[row]].first_option + option];
}

static double option_bound(Proof *proof, const Spread *fallen, int option) {
    double bound = fallen->settled;
    for (int row = 0; row < fallen->count; row++) {
        const size_t node = option_at(proof, fallen, row, option);
        const double *mass = &fallen->mass[row * columns(proof)];
        for (int i = 0; i < proof->field->count; i++) {
            const size_t width = proof->field->foes[i]->graph.count;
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
    const Spread *before = &proof->fallen[place - 1];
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
            const int to =
                spread_row(proof, &proof->fighting, option_at(proof, before, row, branch->index));
            if (to < 0) {
                return;
            }
            double *mass = &proof->fighting.mass[to * columns(proof)];
            for (size_t column = 0; column < columns(proof); column++) {
                mass[column] += before->mass[row * columns(proof) + column];
            }
        }
        Spread *after = &proof->fallen[place];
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
        Spread *fallen = &proof->fallen[0];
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
    for (int i = 0; i < proof->field->count; i++) {
        for (int at = 0; at < choices->opening_count; at++) {
            branches[at].bound += proof->field->weights[i] * proof->bounds[i]->openings[at];
        }
    }
    budget_spend(proof->budget, (int64_t)proof->field->count * choices->opening_count / 16);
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

static void spread_free(Spread *spread) {
    free(spread->nodes);
    free(spread->mass);
}

bool best_by_proof(Choices *choices, const Field *field, Goal goal, Best *best, Budget *budget) {
    Proof proof = {.graph = &choices->graph, .field = field, .best = best, .budget = budget};
    if (!choices_bound(choices, field, proof.bounds, budget)) {
        return false;
    }
    Branch *branches = budget_allocate(budget, choices->opening_count, sizeof *branches);
    if (branches == NULL) {
        return false;
    }
    for (int i = 0; i < field->count; i++) {
        proof.first_column[i + 1] = proof.first_column[i] + field->foes[i]->graph.count;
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
    spread_free(&proof.fighting);
    for (int place = 0; place < STACK_MAX; place++) {
        spread_free(&proof.fallen[place]);
    }
    return may_continue(&proof);
}
