#include "model/budget.h"

#include <math.h>

// The dearest card, and the rest of a stack at the average cost. With much less a hero cannot fill
// the place that it adds, and with much more nothing need be given up for one.
int budget_suggested(const Deck *deck, int size) {
    double total = 0, cards = 0;
    int dearest = 0;
    for (int card = 0; card < deck->rules.card_count; card++) {
        const CardInfo *info = &deck->infos[card];
        total += (double)info->count * info->cost;
        cards += info->count;
        dearest = info->count > 0 ? MAX(dearest, info->cost) : dearest;
    }
    return total > 0 ? dearest + (int)lround(total / cards * (size - 1)) : 0;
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
