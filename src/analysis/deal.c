#include "analysis/deal.h"

#include "analysis/engine/game.h"

#include <math.h>

enum { DEAL_STEPS = 1400000, DEALS_MAX = 200, DRAWN_MAX = SIDE_COUNT * HAND_MAX };

#define FAIR_ENOUGH 0.01

// The cards drawn since the supply was last whole.
typedef struct {
    const Supply *supply;
    int64_t total;           // 0 if every count is
    CardId drawn[DRAWN_MAX]; // sorted
    int drawn_count;
} Dealer;

static Dealer dealer_of(const Supply *supply) {
    Dealer dealer = {.supply = supply};
    for (int card = 0; card < supply->rules->card_count; card++) {
        dealer.total += supply->counts[card];
    }
    return dealer;
}

static CardId dealer_draw(Dealer *dealer, Rng *rng) {
    const Supply *supply = dealer->supply;
    const int64_t total = dealer->total > 0 ? dealer->total : supply->rules->card_count;
    if (dealer->drawn_count == total) {
        dealer->drawn_count = 0;
    }
    int64_t skip = (int64_t)(rng_unit(rng) * (double)(total - dealer->drawn_count));
    int passed = 0;
    CardId card = 0;
    for (;; card++) {
        skip -= dealer->total > 0 ? supply->counts[card] : 1;
        for (; passed < dealer->drawn_count && dealer->drawn[passed] == card; passed++) {
            skip++;
        }
        if (skip < 0) {
            break;
        }
    }
    for (int i = dealer->drawn_count++; i > passed; i--) {
        dealer->drawn[i] = dealer->drawn[i - 1];
    }
    dealer->drawn[passed] = card;
    return card;
}

Hand deal_cards(const Supply *supply, int size, Rng *rng) {
    Dealer dealer = dealer_of(supply);
    Hand hand = {0};
    while (hand.count < size) {
        hand_add(&hand, dealer_draw(&dealer, rng));
    }
    return hand;
}

void deal_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    Dealer dealer = dealer_of(supply);
    hands[SIDE_A] = hands[SIDE_B] = (Hand){0};
    for (int i = 0; i < SIDE_COUNT * size; i++) {
        hand_add(&hands[i % SIDE_COUNT], dealer_draw(&dealer, rng));
    }
}

static void trade_cards(Hand hands[SIDE_COUNT], Rng *rng) {
    CardId *a = &hands[SIDE_A].cards[rng_below(rng, hands[SIDE_A].count)];
    CardId *b = &hands[SIDE_B].cards[rng_below(rng, hands[SIDE_B].count)];
    const CardId card = *a;
    *a = *b;
    *b = card;
}

// Trades one card for another while that evens the game, and deals afresh now and then in case
// no trade can.
double deal_fair_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    double fairest = INFINITY;
    int64_t steps = DEAL_STEPS;
    for (int deal = 0; deal < DEALS_MAX && steps > 0 && fabs(fairest - 0.5) > FAIR_ENOUGH; deal++) {
        Hand trial[SIDE_COUNT];
        if (deal % 4 == 0 || fabs(fairest - 0.5) > 10 * FAIR_ENOUGH) {
            deal_hands(supply, size, rng, trial);
        } else {
            trial[SIDE_A] = hands[SIDE_A];
            trial[SIDE_B] = hands[SIDE_B];
            trade_cards(trial, rng);
        }
        const double score = game_estimate(supply->rules, trial, supply->base_limit, &steps);
        if (fabs(score - 0.5) < fabs(fairest - 0.5)) {
            fairest = score;
            hands[SIDE_A] = trial[SIDE_A];
            hands[SIDE_B] = trial[SIDE_B];
        }
    }
    return fairest;
}
