// Local search, for hands too large to prove.
#include "analysis/engine/best.h"

#include <stdlib.h>

typedef enum { TWEAK_MOVE, TWEAK_SWAP, TWEAK_REPLACE, TWEAK_ADD, TWEAK_REMOVE } Tweak;

static void tweak(const Muster *muster, Stack *stack, Rng *rng) {
    static const Tweak tweaks[] = {TWEAK_MOVE,    TWEAK_MOVE,    TWEAK_SWAP, TWEAK_REPLACE,
                                   TWEAK_REPLACE, TWEAK_REPLACE, TWEAK_ADD,  TWEAK_REMOVE};
    Hand spare = *muster->hand;
    hand_take_stack(&spare, stack);
    Tweak kind = tweaks[rng_below(rng, muster->whole_hand ? 3 : sizeof tweaks / sizeof *tweaks)];
    if (spare.count == 0 && (kind == TWEAK_REPLACE || kind == TWEAK_ADD)) {
        kind = TWEAK_MOVE;
    }
    const int from = rng_below(rng, stack->count);
    const int to = rng_below(rng, stack->count);
    const CardId card = stack->cards[from];
    if (kind == TWEAK_SWAP) {
        stack->cards[from] = stack->cards[to];
        stack->cards[to] = card;
        return;
    }
    if (kind != TWEAK_ADD || stack->count == STACK_MAX) {
        stack_remove(stack, from);
    }
    if (kind == TWEAK_MOVE) {
        stack_insert(stack, to, card);
    } else if (kind != TWEAK_REMOVE) {
        const int place = rng_below(rng, 2) == 0 ? from : rng_below(rng, stack->count + 1);
        stack_insert(stack, place, spare.cards[rng_below(rng, spare.count)]);
    }
}

void best_by_climbing(const Muster *muster, const Field *field, const Stack *start, Rng *rng,
                      Best *best, Budget *budget) {
    Contender trial = contender_new(muster->rules, muster->base_limit);
    ScoreSheet sheet = {0};
    contender_set(&trial, start, budget);
    Best peak = {.stack = *start, .score = field_score(field, &trial, &sheet, budget)};

    for (int failures = 0;
         failures < 2 * muster->hand->count * peak.stack.count && budget_spend(budget, 1);
         failures++) {
        Stack stack = peak.stack;
        tweak(muster, &stack, rng);
        if (!stack_is_legal(muster->rules, &stack, muster->base_limit) ||
            stack_equal(&stack, &peak.stack)) {
            continue;
        }
        contender_set(&trial, &stack, budget);
        const double score = field_score(field, &trial, &sheet, budget);
        if (best_yields_to(&peak, score, stack.count)) {
            peak = (Best){.stack = stack, .score = score};
            failures = 0;
        }
    }
    if (best_yields_to(best, peak.score, peak.stack.count)) {
        best->stack = peak.stack;
        best->score = peak.score;
    }
    contender_free(&trial);
    free(sheet.scores);
}
