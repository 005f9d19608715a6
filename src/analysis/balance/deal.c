#include "analysis/deal.h"

#include "analysis/solve/estimate.h"

#include <math.h>
#include <stddef.h>

enum {
    DEAL_STEPS = 2400000,
    TURNS_MAX = 60,
    PROPOSALS = 6,
    GUESS_BATTLES = 8,
    DRAWN_MAX = SIDE_COUNT * HAND_MAX
};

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

typedef struct {
    Hand hands[SIDE_COUNT];
    double score; // side A's
} Deal;

static bool is_fairer(const Deal *deal, const Deal *other) {
    return fabs(deal->score - 0.5) < fabs(other->score - 0.5);
}

// The most promising of a few fresh deals or, given `from`, of a few trades of one card.
static Deal propose(const Supply *supply, int size, const Deal *from, Rng *rng,
                    Estimator *estimator) {
    estimator->luck = (Rng){rng_next(rng)};
    const double bias =
        from != NULL ? from->score - estimate_by_battles(estimator, from->hands, GUESS_BATTLES) : 0;
    Deal best = {.score = INFINITY};
    for (int i = 0; i < PROPOSALS && (i == 0 || estimator->steps > 0); i++) {
        Deal deal;
        if (from != NULL) {
            deal = *from;
            trade_cards(deal.hands, rng);
        } else {
            deal_hands(supply, size, rng, deal.hands);
        }
        deal.score = bias + estimate_by_battles(estimator, deal.hands, GUESS_BATTLES);
        best = is_fairer(&deal, &best) ? deal : best;
    }
    return best;
}

// Trades cards while that evens the game, and deals afresh now and then in case no trade can.
double deal_fair_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    Deal fairest = {.score = INFINITY};
    Estimator estimator = {supply->rules, supply->base_limit, .steps = DEAL_STEPS};
    for (int turn = 0;
         turn < TURNS_MAX && estimator.steps > 0 && fabs(fairest.score - 0.5) > FAIR_ENOUGH;
         turn++) {
        Deal deal = propose(supply, size, turn % 3 == 0 ? NULL : &fairest, rng, &estimator);
        deal.score = estimate_by_play(&estimator, deal.hands, fabs(fairest.score - 0.5));
        fairest = is_fairer(&deal, &fairest) ? deal : fairest;
    }
    hands[SIDE_A] = fairest.hands[SIDE_A];
    hands[SIDE_B] = fairest.hands[SIDE_B];
    return fairest.score;
}
