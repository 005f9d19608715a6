// Local search, for hands too large to prove.
#include "analysis/solve/best.h"

#include <stdlib.h>

// So that both sides of a game get several turns, however large their hands.
enum { LOCAL_SEARCHES_A_BUDGET = 16 };

typedef enum { TWEAK_MOVE, TWEAK_SWAP, TWEAK_REPLACE, TWEAK_ADD, TWEAK_REMOVE } Tweak;

static void tweak(const LegalStacks *legal, Stack *stack, Rng *rng) {
    static const Tweak tweaks[] = {TWEAK_MOVE,    TWEAK_MOVE,    TWEAK_SWAP, TWEAK_REPLACE,
                                   TWEAK_REPLACE, TWEAK_REPLACE, TWEAK_ADD,  TWEAK_REMOVE};
    Hand spare = *legal->hand;
    hand_take_stack(&spare, stack);
    Tweak kind = tweaks[rng_below(rng, legal->whole_hand ? 3 : sizeof tweaks / sizeof *tweaks)];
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

Stack local_search_start(const LegalStacks *legal, Rng *rng) {
    const Card *cards = legal->rules->cards;
    Hand hand = *legal->hand;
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
        stack_from_top(legal->rules, &hand, legal->whole_hand ? STACK_MAX : legal->base_limit);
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

void best_by_local_search(const LegalStacks *legal, const PreparedMix *enemy_mix,
                          const Stack *start, Rng *rng, Best *best, Budget *budget) {
    const int64_t stop_at = budget->spent + budget->steps / LOCAL_SEARCHES_A_BUDGET;
    PreparedStack candidate = prepared_stack_new(legal->rules, legal->base_limit);
    ScoreBuffer buffer = {0};
    prepared_stack_set(&candidate, start, budget);
    Best reached = {.stack = *start,
                    .score = score_against_mix(enemy_mix, &candidate, &buffer, budget)};

    for (int failures = 0; failures < 2 * legal->hand->count * reached.stack.count &&
                           budget_spend(budget, 1) && budget->spent < stop_at;
         failures++) {
        Stack stack = reached.stack;
        tweak(legal, &stack, rng);
        if (!stack_is_legal(legal->rules, &stack, legal->base_limit) ||
            stack_equal(&stack, &reached.stack)) {
            continue;
        }
        prepared_stack_set(&candidate, &stack, budget);
        if (candidate.root == NODE_NONE) {
            continue;
        }
        const double score = score_against_mix(enemy_mix, &candidate, &buffer, budget);
        if (best_yields_to(&reached, score, stack.count)) {
            reached = (Best){.stack = stack, .score = score};
            failures = 0;
        }
    }
    if (best_yields_to(best, reached.score, reached.stack.count)) {
        best->stack = reached.stack;
        best->score = reached.score;
    }
    prepared_stack_free(&candidate);
    free(buffer.scores);
}
