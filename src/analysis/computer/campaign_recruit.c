#include "analysis/computer/campaign_recruit.h"

#include "analysis/odds.h"

#include <math.h>

enum { RECRUIT_TRIALS = 8 };

// Up to `size` cards of the two, at random.
static Stack some_cards(Hand cards, const Hand *more, int size, Rng *rng) {
    for (int i = 0; i < more->count && cards.count < size; i++) {
        hand_add(&cards, more->cards[i]);
    }
    cards_shuffle(cards.cards, cards.count, rng);
    Stack stack = {.count = 0};
    while (stack.count < size && stack.count < cards.count) {
        stack_insert(&stack, stack.count, cards.cards[stack.count]);
    }
    return stack;
}

// With the card at whichever end suits it, and with as many comrades as it has room for.
static double score_with(const Rules *rules, CardId card, Stack comrades, const Stack *enemy) {
    const int room = stack_limit(rules, &(Stack){{card}, 1}, STACK_DEFAULT_LIMIT) - 1;
    comrades.count = comrades.count < room ? comrades.count : room;
    double best = 0;
    for (int end = 0; end < 2; end++) {
        Stack stack = comrades;
        stack_insert(&stack, end * stack.count, card);
        const Odds odds = odds_of_stacks(rules, &stack, enemy, STACK_DEFAULT_LIMIT);
        best = fmax(best, odds_score(&odds, SIDE_A));
    }
    return best;
}

// Each is tried beside the same cards of the hand, against the same cards of the enemy's.
Stack campaign_choose_recruits(const Rules *rules, const Campaign *campaign, Level level,
                               Rng *rng) {
    const Hand *offer = &campaign->recruits;
    const Hand *own = &campaign->realms[campaign->mover].hand;
    const Hand *other = &campaign->realms[side_other(campaign->mover)].hand;
    double totals[HAND_MAX] = {0};
    for (int trial = 0; trial < RECRUIT_TRIALS && level != LEVEL_RECRUIT; trial++) {
        const Stack comrades = some_cards(*own, offer, STACK_DEFAULT_LIMIT, rng);
        const Stack enemy = some_cards(*other, offer, STACK_DEFAULT_LIMIT, rng);
        for (int i = 0; i < offer->count; i++) {
            totals[i] += score_with(rules, offer->cards[i], comrades, &enemy);
        }
    }
    Stack kept = {.count = 0};
    while (kept.count < campaign->recruits_to_keep) {
        int best = 0;
        for (int i = 1; i < offer->count; i++) {
            best = totals[i] > totals[best] ? i : best;
        }
        totals[best] = -1;
        stack_insert(&kept, kept.count, offer->cards[best]);
    }
    return kept;
}
