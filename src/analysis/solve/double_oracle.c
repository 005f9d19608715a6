#include "analysis/solve/double_oracle.h"

#include "analysis/solve/best.h"
#include "analysis/solve/matrix.h"

#include <math.h>
#include <stdlib.h>

enum {
    GAME_NODES_MAX = 1 << 18,
    // A graph must be small enough for the budget to score it against some dozens of stacks.
    GAME_STEPS_A_NODE = 400,
    // Past this size a score table costs more than a local search, so proof waits until that fails.
    LOCAL_SEARCH_FIRST_NODES = 12000,
    GAME_LOCAL_SEARCHES = 3,
    PATIENCE = 100000,
};

#define GAP_PROVEN 1e-7

typedef struct {
    Choices choices;
    PreparedStack stacks[MIX_MAX];
} Player;

typedef struct {
    Player players[SIDE_COUNT];
    Matrix matrix;
    ScoreBuffer buffer;
    Rng rng;
    Budget *budget;
    const GameSetup *setup;
} Game;

static double *score_cell(Game *game, Side side, int own, int other) {
    return side == SIDE_A ? &game->matrix.scores[own][other] : &game->matrix.scores[other][own];
}

static double value_for(const Game *game, Side side) {
    return side == SIDE_A ? game->matrix.value : 1 - game->matrix.value;
}

// Where a new stack goes: the end, or when full the place of one not in use. -1 for nowhere.
static int free_place(Game *game, Side side, const Stack *stack) {
    Matrix *matrix = &game->matrix;
    const int count = matrix->counts[side];
    for (int i = 0; i < count; i++) {
        if (stack_equal(&game->players[side].stacks[i].stack, stack)) {
            return -1;
        }
    }
    if (count < MIX_MAX) {
        const LegalStacks *legal = &game->players[side].choices.legal;
        game->players[side].stacks[count] = prepared_stack_new(legal->rules, legal->base_limit);
        return matrix->counts[side]++;
    }
    const int first = rng_below(&game->rng, count);
    for (int i = 0; i < count; i++) {
        if (matrix->weights[side][(first + i) % count] == 0) {
            return (first + i) % count;
        }
    }
    return -1;
}

static bool add_stack(Game *game, Side side, const Stack *stack) {
    const int place = stack->count > 0 ? free_place(game, side, stack) : -1;
    if (place < 0) {
        return false;
    }
    PreparedStack *added = &game->players[side].stacks[place];
    prepared_stack_set(added, stack, game->budget);
    for (int i = 0; i < game->matrix.counts[side_other(side)]; i++) {
        const PreparedStack *other = &game->players[side_other(side)].stacks[i];
        const double score = score_against_stack(added, other, &game->buffer, game->budget);
        *score_cell(game, side, place, i) = side == SIDE_A ? score : 1 - score;
    }
    return true;
}

// The side's stacks in use, the likeliest first.
static void find_mix(const Game *game, Side side, PreparedMix *prepared) {
    *prepared = (PreparedMix){0};
    for (int i = 0; i < game->matrix.counts[side]; i++) {
        const double weight = game->matrix.weights[side][i];
        if (weight == 0) {
            continue;
        }
        int at = prepared->count++;
        for (; at > 0 && prepared->weights[at - 1] < weight; at--) {
            prepared->weights[at] = prepared->weights[at - 1];
            prepared->stacks[at] = prepared->stacks[at - 1];
        }
        prepared->weights[at] = weight;
        prepared->stacks[at] = &game->players[side].stacks[i];
    }
}

static void write_mix(const PreparedMix *prepared, Mix *mix) {
    mix->count = prepared->count;
    for (int i = 0; i < prepared->count; i++) {
        mix->stacks[i] = prepared->stacks[i]->stack;
        mix->weights[i] = prepared->weights[i];
    }
}

static void search_locally(Game *game, Side side, const PreparedMix mixes[SIDE_COUNT], Best *best) {
    const LegalStacks *legal = &game->players[side].choices.legal;
    const PreparedMix *own = &mixes[side];
    for (int i = 0;
         i < GAME_LOCAL_SEARCHES && best->stack.count == 0 && budget_remains(game->budget); i++) {
        const Stack start = i < GAME_LOCAL_SEARCHES - 1 && own->count > 0
                                ? own->stacks[rng_below(&game->rng, own->count)]->stack
                                : local_search_start(legal, &game->rng);
        best_by_local_search(legal, &mixes[side_other(side)], &start, &game->rng, best,
                             game->budget);
    }
}

// A stack that gains more than the tolerance, or one of no cards.
static Best find_gaining_reply(Game *game, Side side, const PreparedMix mixes[SIDE_COUNT]) {
    Choices *choices = &game->players[side].choices;
    const bool large =
        choices->opening_count == 0 || choices->graph.count > LOCAL_SEARCH_FIRST_NODES;
    Best best = best_above(value_for(game, side) + game->setup->tolerance);
    if (large) {
        search_locally(game, side, mixes, &best);
    }
    if (best.stack.count == 0) {
        best_by_proof(choices, &mixes[side_other(side)], (Goal){.patience = PATIENCE}, &best,
                      game->budget);
    }
    if (!large && best.ceiling > best.score) {
        search_locally(game, side, mixes, &best);
    }
    return best;
}

// The last resort, once neither side has found anything to add and the tables did not fit.
static void prove_in_parts(Game *game, const PreparedMix mixes[SIDE_COUNT],
                           Best replies[SIDE_COUNT]) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const bool stuck = replies[SIDE_A].stack.count + replies[SIDE_B].stack.count == 0;
        if (stuck && replies[side].ceiling > replies[side].score) {
            choices_drop_bounds(&game->players[SIDE_A].choices);
            choices_drop_bounds(&game->players[SIDE_B].choices);
            best_by_proof_in_parts(&game->players[side].choices.legal, &mixes[side_other(side)],
                                   (Goal){.patience = PATIENCE}, &replies[side], game->budget);
        }
    }
}

// Returns false when there is nothing more to add.
static bool improve(Game *game, Equilibrium *answer) {
    matrix_solve(&game->matrix, game->budget);
    PreparedMix mixes[SIDE_COUNT];
    find_mix(game, SIDE_A, &mixes[SIDE_A]);
    find_mix(game, SIDE_B, &mixes[SIDE_B]);
    write_mix(&mixes[SIDE_A], &answer->mix);
    write_mix(&mixes[SIDE_B], &answer->enemy_mix);
    answer->value = game->matrix.value;
    answer->gap = 1;
    answer->proven = false;

    Best replies[SIDE_COUNT];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        replies[side] = find_gaining_reply(game, side, mixes);
        if (game->setup->widest_lead > 0 &&
            replies[side].ceiling < 0.5 - game->setup->widest_lead) {
            return false;
        }
    }
    prove_in_parts(game, mixes, replies);
    answer->gap = fmax(fmin(replies[SIDE_A].ceiling, 1) - value_for(game, SIDE_A),
                       fmin(replies[SIDE_B].ceiling, 1) - value_for(game, SIDE_B));
    answer->proven = answer->gap <= GAP_PROVEN;
    bool added = false;
    for (Side side = SIDE_A; side < SIDE_COUNT && budget_remains(game->budget); side++) {
        added |= add_stack(game, side, &replies[side].stack);
    }
    return added && game->budget->status == WORK_DONE;
}

void game_solve(const GameSetup *setup, Budget *budget, Equilibrium *equilibrium) {
    // Not zeroed: most of it is a matrix that small games never reach into.
    Game *game = malloc(sizeof *game);
    if (game == NULL) {
        budget->status = WORK_OUT_OF_MEMORY;
        return;
    }
    game->matrix.counts[SIDE_A] = game->matrix.counts[SIDE_B] = 0;
    game->buffer = (ScoreBuffer){0};
    game->rng = rng_seeded(0, RNG_ANALYSIS);
    game->budget = budget;
    game->setup = setup;

    const int64_t affordable = budget->steps / GAME_STEPS_A_NODE;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const LegalStacks legal = {setup->rules, setup->hands[side], setup->base_limit, false};
        choices_open(&game->players[side].choices, &legal,
                     affordable < GAME_NODES_MAX ? (int)affordable : GAME_NODES_MAX,
                     budget->table_bytes / SIDE_COUNT, budget);
        const Stack first = local_search_start(&legal, &game->rng);
        add_stack(game, side, &first);
    }
    while (improve(game, equilibrium)) {
    }

    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        choices_close(&game->players[side].choices);
        for (int i = 0; i < game->matrix.counts[side]; i++) {
            prepared_stack_free(&game->players[side].stacks[i]);
        }
    }
    free(game->buffer.scores);
    free(game);
}
