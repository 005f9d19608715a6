#include "support/levels.h"

#include "analysis/deal.h"
#include "analysis/odds.h"

#include <math.h>

enum { HAND_SIZE = 7 };

static OpenHands view_from(const Deck *deck, const Hand hands[SIDE_COUNT], Side side) {
    return (OpenHands){&deck->rules, &hands[side], &hands[side_other(side)], deck->stack_limit};
}

static void draft_hands(const Deck *deck, Hand offer, const Level levels[SIDE_COUNT], Rng *rng,
                        Hand hands[SIDE_COUNT]) {
    hands[SIDE_A] = hands[SIDE_B] = (Hand){0};
    for (int pick = 0; pick < SIDE_COUNT * HAND_SIZE; pick++) {
        const Side side = (Side)((pick + 1) / 2 % 2);
        const OpenHands open = view_from(deck, hands, side);
        const CardId card = opponent_draft(&open, &offer, levels[side], rng);
        if (!hand_take(&offer, card)) {
            g_error("the computer drafted a card that is not on offer");
        }
        hand_add(&hands[side], card);
    }
}

Estimate levels_match(const Deck *deck, Level first, Level second, int deals, bool draft) {
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, deck->stack_limit};
    Rng rng = rng_seeded(1, RNG_DEAL);
    double sum = 0, squares = 0;
    for (int deal = 0; deal < deals; deal++) {
        Hand hands[SIDE_COUNT];
        deal_hands(&supply, HAND_SIZE, &rng, hands);
        const Hand offer = deal_cards(&supply, SIDE_COUNT * HAND_SIZE + 2, &rng);
        double score = 0;
        for (Side seat = SIDE_A; seat < SIDE_COUNT; seat++) {
            const Level levels[SIDE_COUNT] = {seat == SIDE_A ? first : second,
                                              seat == SIDE_A ? second : first};
            if (draft) {
                draft_hands(deck, offer, levels, &rng, hands);
            }
            Stack stacks[SIDE_COUNT];
            for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
                const OpenHands open = view_from(deck, hands, side);
                stacks[side] = opponent_stack(&open, levels[side], &rng, NULL);
            }
            const Odds odds =
                odds_of_stacks(&deck->rules, &stacks[SIDE_A], &stacks[SIDE_B], deck->stack_limit);
            score += odds_score(&odds, seat) / SIDE_COUNT;
        }
        sum += score;
        squares += score * score;
    }
    const double mean = sum / deals;
    return (Estimate){mean, 1.96 * sqrt((squares / deals - mean * mean) / (deals - 1))};
}
