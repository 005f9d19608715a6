#include "model/budget.h"

#include <math.h>

// Beyond a stack of cards of average cost. With much less a hero cannot fill the place that it
// adds, and with much more nothing need be given up for one.
static const double SPARE_SHARE = 0.25;

int budget_suggested(const Deck *deck, int size) {
    double total = 0, cards = 0;
    for (int card = 0; card < deck->rules.card_count; card++) {
        total += (double)deck->infos[card].count * deck->infos[card].cost;
        cards += deck->infos[card].count;
    }
    return total > 0 ? (int)ceil(total / cards * size * (1 + SPARE_SHARE)) : 0;
}

int budget_spent(const Deck *deck, const Hand *hand) {
    int spent = 0;
    for (int i = 0; i < hand->count; i++) {
        spent += deck->infos[hand->cards[i]].cost;
    }
    return spent;
}

void budget_price_offer(const Deck *deck, DuelSetup *setup) {
    for (int place = 0; place < setup->offer.count; place++) {
        setup->offer_costs[place] = deck->infos[setup->offer.cards[place]].cost;
    }
}
