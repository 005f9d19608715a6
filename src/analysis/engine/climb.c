// Local search, for hands too large to prove.
#include "analysis/engine/best.h"

#include <stdlib.h>

// So that both sides of a game get several turns, however large their hands.
enum { CLIMBS_A_BUDGET = 16 };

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

Stack climb_start(const Muster *muster, Rng *rng) {
    const Card *cards = muster->rules->cards;
    Hand hand = *muster->hand;
    cards_shuffle(hand.cards, hand.count, rng);
    int wanted = 0;
    CardId raiser = CARD_NONE;
    for (int i = 0; i < hand.count; i++) {
        const CardId card = hand.cards[i];
        const bool first_raiser = raiser == CARD_NONE && cards[card].raises != CARD_NONE;
        raiser = first_raiser ? card : raiser;
        if (first_raiser || cards[card].stack_bonus > 0) {
            hand.cards[i] = hand.cards[wanted];
            hand.cards[wanted++] = card;
        }
    }
    Stack stack =
        stack_from_top(muster->rules, &hand, muster->whole_hand ? STACK_MAX : muster->base_limit);
    cards_shuffle(stack.cards, stack.count, rng);
    for (int place = 0; place < stack.count; place++) {
        if (stack.cards[place] == raiser) {
            stack_remove(&stack, place);
            stack_insert(&stack, stack.count, raiser);
            break;
        }
    }
    return stack;
}

void best_by_climbing(const Muster *muster, const Field *field, const Stack *start, Rng *rng,
                      Best *best, Budget *budget) {
    const int64_t stop_at = budget->spent + budget->steps / CLIMBS_A_BUDGET;
    Contender trial = contender_new(muster->rules, muster->base_limit);
    ScoreSheet sheet = {0};
    contender_set(&trial, start, budget);
    Best peak = {.stack = *start, .score = field_score(field, &trial, &sheet, budget)};

    for (int failures = 0; failures < 2 * muster->hand->count * peak.stack.count &&
                           budget_spend(budget, 1) && budget->spent < stop_at;
         failures++) {
        Stack stack = peak.stack;
        tweak(muster, &stack, rng);
        if (!stack_is_legal(muster->rules, &stack, muster->base_limit) ||
            stack_equal(&stack, &peak.stack)) {
            continue;
        }
        contender_set(&trial, &stack, budget);
        if (trial.root == NODE_NONE) {
            continue;
        }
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
