#include "analysis/deal.h"

#include "analysis/balance/supply_pair.h"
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
    const int *counts;
    CardRange cards;
    int64_t total;           // 0 if every count is
    CardId drawn[DRAWN_MAX]; // sorted
    int drawn_count;
} Dealer;

static Dealer dealer_of(const SupplyPair *pair, Side side) {
    Dealer dealer = {pair->supply.counts, .cards = pair_cards(pair, side)};
    for (int card = dealer.cards.first; card < dealer.cards.end; card++) {
        dealer.total += dealer.counts[card];
    }
    return dealer;
}

static CardId dealer_draw(Dealer *dealer, Rng *rng) {
    const int64_t total =
        dealer->total > 0 ? dealer->total : dealer->cards.end - dealer->cards.first;
    if (dealer->drawn_count == total) {
        dealer->drawn_count = 0;
    }
    int64_t skip = (int64_t)(rng_unit(rng) * (double)(total - dealer->drawn_count));
    int passed = 0;
    CardId card = (CardId)dealer->cards.first;
    for (;; card++) {
        skip -= dealer->total > 0 ? dealer->counts[card] : 1;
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

SupplyPair supply_shared(const Supply *supply) {
    return (SupplyPair){*supply, supply->rules->card_count};
}

Hand deal_pair_cards(const SupplyPair *pair, Side side, int size, Rng *rng) {
    Dealer dealer = dealer_of(pair, side);
    Hand hand = {0};
    while (hand.count < size) {
        hand_add(&hand, dealer_draw(&dealer, rng));
    }
    return hand;
}

Hand deal_cards(const Supply *supply, int size, Rng *rng) {
    const SupplyPair pair = supply_shared(supply);
    return deal_pair_cards(&pair, SIDE_A, size, rng);
}

void deal_pair_hands(const SupplyPair *pair, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    Dealer dealers[SIDE_COUNT] = {dealer_of(pair, SIDE_A), dealer_of(pair, SIDE_B)};
    hands[SIDE_A] = hands[SIDE_B] = (Hand){0};
    for (int i = 0; i < SIDE_COUNT * size; i++) {
        const Side side = (Side)(i % SIDE_COUNT);
        hand_add(&hands[side], dealer_draw(&dealers[pair_is_shared(pair) ? SIDE_A : side], rng));
    }
}

void deal_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    const SupplyPair pair = supply_shared(supply);
    deal_pair_hands(&pair, size, rng, hands);
}

// Trades a card or, since two decks cannot trade, deals one hand again.
static void change_hands(const SupplyPair *pair, Hand hands[SIDE_COUNT], Rng *rng) {
    if (!pair_is_shared(pair)) {
        const Side side = (Side)rng_below(rng, SIDE_COUNT);
        hands[side] = deal_pair_cards(pair, side, hands[side].count, rng);
        return;
    }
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

// The most promising of a few fresh deals or, given `from`, of a few changes to it.
static Deal propose(const SupplyPair *pair, int size, const Deal *from, Rng *rng,
                    Estimator *estimator) {
    estimator->luck = (Rng){rng_next(rng)};
    const double bias =
        from != NULL ? from->score - estimate_by_battles(estimator, from->hands, GUESS_BATTLES) : 0;
    Deal best = {.score = INFINITY};
    for (int i = 0; i < PROPOSALS && (i == 0 || estimator->steps > 0); i++) {
        Deal deal;
        if (from != NULL) {
            deal = *from;
            change_hands(pair, deal.hands, rng);
        } else {
            deal_pair_hands(pair, size, rng, deal.hands);
        }
        deal.score = bias + estimate_by_battles(estimator, deal.hands, GUESS_BATTLES);
        best = is_fairer(&deal, &best) ? deal : best;
    }
    return best;
}

// Changes the hands while that evens the game, and deals afresh now and then in case no change can.
double deal_fair_pair_hands(const SupplyPair *pair, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    Deal fairest = {.score = INFINITY};
    Estimator estimator = {pair->supply.rules, pair->supply.base_limit, .steps = DEAL_STEPS};
    for (int turn = 0;
         turn < TURNS_MAX && estimator.steps > 0 && fabs(fairest.score - 0.5) > FAIR_ENOUGH;
         turn++) {
        Deal deal = propose(pair, size, turn % 3 == 0 ? NULL : &fairest, rng, &estimator);
        deal.score = estimate_by_play(&estimator, deal.hands, fabs(fairest.score - 0.5));
        fairest = is_fairer(&deal, &fairest) ? deal : fairest;
    }
    hands[SIDE_A] = fairest.hands[SIDE_A];
    hands[SIDE_B] = fairest.hands[SIDE_B];
    return fairest.score;
}

double deal_fair_hands(const Supply *supply, int size, Rng *rng, Hand hands[SIDE_COUNT]) {
    const SupplyPair pair = supply_shared(supply);
    return deal_fair_pair_hands(&pair, size, rng, hands);
}
