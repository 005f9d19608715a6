#include "model/deck_supplies.h"

static DeckSupplies *supplies_new(const Dice *dice, int first_count, int count, int stack_limit) {
    DeckSupplies *supplies = g_new(DeckSupplies, 1);
    supplies->cards = g_new(Card, count);
    supplies->counts = g_new(int, count);
    supplies->costs = g_new(int, count);
    supplies->rules = (Rules){*dice, supplies->cards, count};
    supplies->pair = (SupplyPair){{&supplies->rules, supplies->counts, stack_limit}, first_count};
    return supplies;
}

static void copy_card(DeckSupplies *supplies, int place, const Deck *deck, int card) {
    const CardInfo *info = &deck->infos[card];
    supplies->cards[place] = deck->rules.cards[card];
    supplies->counts[place] = info->count;
    supplies->costs[place] = info->has_cost ? info->cost : COST_NONE;
}

DeckSupplies *deck_supplies_new(const Deck *deck, int stack_limit) {
    DeckSupplies *supplies =
        supplies_new(&deck->rules.dice, deck_of_side(deck, SIDE_A)->rules.card_count,
                     deck->rules.card_count, stack_limit);
    for (int card = 0; card < deck->rules.card_count; card++) {
        copy_card(supplies, card, deck, card);
    }
    return supplies;
}

// Copies the cards of one side of a joined deck, each to its place in `places`.
static void copy_side(DeckSupplies *supplies, const Deck *deck, Side side, const int *places) {
    const int start = deck_side_start(deck, side);
    for (int card = 0; card < deck_of_side(deck, side)->rules.card_count; card++) {
        copy_card(supplies, places[card], deck, start + card);
        CardId *raises = &supplies->cards[places[card]].raises;
        *raises = (CardId)(*raises != CARD_NONE ? places[*raises - start] : CARD_NONE);
    }
}

static int *places_from(int first, int count) {
    int *places = g_new0(int, count);
    for (int i = 0; i < count; i++) {
        places[i] = first + i;
    }
    return places;
}

DeckSupplies *deck_supplies_earlier(const Deck *deck, const Deck *earlier, int stack_limit,
                                    EarlierCounts counts) {
    const Deck *now = deck_of_side(deck, SIDE_A);
    const int now_count = now->rules.card_count;
    const int rival_count = deck->rules.card_count - now_count;
    int first_count = now_count;
    g_autofree int *earlier_places = g_new0(int, earlier->rules.card_count);
    for (int card = 0; card < earlier->rules.card_count; card++) {
        const CardId kept = deck_find_card(now, earlier->infos[card].name);
        earlier_places[card] = kept != CARD_NONE ? kept : first_count++;
    }
    DeckSupplies *supplies =
        supplies_new(&earlier->rules.dice, first_count, first_count + rival_count, stack_limit);

    // Joining puts the other decks' cards in the earlier one's symbols.
    g_autoptr(DeckRef) versions = deck_join(earlier, now);
    g_autofree int *now_places = places_from(0, now_count);
    copy_side(supplies, versions, SIDE_B, now_places);
    for (int card = 0; card < now_count; card++) {
        supplies->counts[card] = 0;
    }
    copy_side(supplies, versions, SIDE_A, earlier_places);
    for (int card = 0; card < first_count && counts == COUNTS_AS_NOW; card++) {
        supplies->counts[card] = card < now_count ? now->infos[card].count : 0;
    }
    if (deck->rival != NULL) {
        g_autoptr(DeckRef) rivals = deck_join(earlier, deck->rival);
        g_autofree int *rival_places = places_from(first_count, rival_count);
        copy_side(supplies, rivals, SIDE_B, rival_places);
    }
    return supplies;
}

void deck_supplies_free(DeckSupplies *supplies) {
    if (supplies != NULL) {
        g_free(supplies->cards);
        g_free(supplies->counts);
        g_free(supplies->costs);
        g_free(supplies);
    }
}
