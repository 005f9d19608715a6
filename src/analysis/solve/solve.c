#include "analysis/solve.h"

#include "analysis/solve/best.h"
#include "analysis/solve/double_oracle.h"

enum {
    MEGABYTE = 1 << 20,
    REPLY_NODES_MAX = 1 << 20,
    REPLY_STEPS_A_NODE = 60, // to be built, and scored against one stack
    REPLY_LOCAL_SEARCHES = 200,
};

static Budget budget_for(const Search *search) {
    return search->effort == EFFORT_QUICK
               ? budget_new(12000000, (size_t)48 * MEGABYTE, search->work)
               : budget_new(700000000, (size_t)320 * MEGABYTE, search->work);
}

static void search_from_random_stack(const LegalStacks *legal, const PreparedMix *enemy_mix,
                                     Rng *rng, Best *best, Budget *budget) {
    const Stack start = local_search_start(legal, rng);
    best_by_local_search(legal, enemy_mix, &start, rng, best, budget);
}

static WorkStatus find_reply(const Search *search, const LegalStacks *legal, const Stack *enemy,
                             Reply *reply) {
    Budget budget = budget_for(search);
    PreparedStack foe = prepared_stack_new(search->rules, search->base_limit);
    prepared_stack_set(&foe, enemy, &budget);
    const PreparedMix enemy_mix = {.stacks = {&foe}, .weights = {1}, .count = 1};
    Rng rng = rng_seeded(0, RNG_ANALYSIS);
    Best best = best_above(-1);
    search_from_random_stack(legal, &enemy_mix, &rng, &best, &budget);

    Choices choices;
    const int64_t affordable = budget.steps / REPLY_STEPS_A_NODE;
    choices_open(&choices, legal, affordable < REPLY_NODES_MAX ? (int)affordable : REPLY_NODES_MAX,
                 budget.table_bytes, &budget);
    bool proven = best_by_proof(&choices, &enemy_mix, (Goal){0}, &best, &budget);
    choices_close(&choices);

    for (int i = 0; !proven && i < REPLY_LOCAL_SEARCHES && budget.spent < budget.steps / 2 &&
                    budget_remains(&budget);
         i++) {
        search_from_random_stack(legal, &enemy_mix, &rng, &best, &budget);
    }
    proven = proven || best_by_proof_in_parts(legal, &enemy_mix, (Goal){0}, &best, &budget);
    prepared_stack_free(&foe);
    if (budget.status == WORK_DONE) {
        *reply = (Reply){best.stack, best.score, proven};
    }
    return budget.status;
}

WorkStatus solve_reply(const Search *search, const Hand *hand, const Stack *enemy, Reply *reply) {
    return find_reply(search, &(LegalStacks){search->rules, hand, search->base_limit, false}, enemy,
                      reply);
}

WorkStatus solve_order(const Search *search, const Stack *cards, const Stack *enemy, Reply *reply) {
    const Hand hand = hand_of_stack(cards);
    return find_reply(search, &(LegalStacks){search->rules, &hand, search->base_limit, true}, enemy,
                      reply);
}

WorkStatus solve_equilibrium(const Search *search, const Hand *hand, const Hand *enemy_hand,
                             Equilibrium *equilibrium) {
    const GameSetup setup = {
        search->rules, {hand, enemy_hand}, search->base_limit, TOLERANCE_EXACT, 0};
    Budget budget = budget_for(search);
    Equilibrium found;
    game_solve(&setup, &budget, &found);
    if (budget.status == WORK_DONE) {
        *equilibrium = found;
    }
    return budget.status;
}

const Stack *mix_sample(const Mix *mix, Rng *rng) {
    double left = rng_unit(rng);
    int index = 0;
    while (index < mix->count - 1 && left >= mix->weights[index]) {
        left -= mix->weights[index++];
    }
    return &mix->stacks[index];
}
