#include "model/deck_balance.h"

#include "base/parallel.h"
#include "model/deck_supplies.h"

static Balance *measure(const DeckSupplies *supplies, BalanceOptions options, Work *work) {
    const BalanceSetup setup = {supplies->pair.supply, supplies->costs, options.samples,
                                options.seed};
    ThreadedWork threaded = threaded_work(work);
    Balance *balance = NULL;
    balance_measure_in_pair(&setup, supplies->pair.first_count, &threaded.work, &balance);
    return balance;
}

Balance *deck_balance(const Deck *deck, BalanceOptions options, Work *work) {
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, options.stack_limit);
    return measure(supplies, options, work);
}

Balance *deck_balance_earlier(const Deck *deck, const Deck *earlier, BalanceOptions options,
                              Work *work) {
    g_autoptr(DeckSupplies) supplies =
        deck_supplies_earlier(deck, earlier, options.stack_limit, COUNTS_AS_NOW);
    return measure(supplies, options, work);
}

static double rank_key(const CardInfo *info, const CardBalance *measured, RankBy by) {
    const Strength *strength = &measured->strength;
    const double keys[] = {
        [RANK_STRENGTH] = strength->overall.mean,
        [RANK_MAINLINE] = strength->mainline.mean,
        [RANK_SUPPORT] = strength->support.mean,
        [RANK_TAKEN] = strength->taken.mean,
        [RANK_BARGAIN] = info->has_cost ? measured->fair_cost - info->cost : -G_MAXDOUBLE,
    };
    return keys[by];
}

static gint higher_key_first(gconstpointer left, gconstpointer right, gpointer data) {
    const double *keys = data;
    const CardId a = *(const CardId *)left;
    const CardId b = *(const CardId *)right;
    return keys[a] != keys[b] ? (keys[a] < keys[b]) - (keys[a] > keys[b]) : a - b;
}

CardId *balance_ranking(const Deck *deck, const Balance *balance, RankBy by) {
    g_autofree double *keys = g_new(double, balance->card_count);
    GArray *order = g_array_new(false, false, sizeof(CardId));
    for (CardId card = 0; card < balance->card_count; card++) {
        keys[card] = rank_key(&deck->infos[card], &balance->cards[card], by);
        g_array_append_val(order, card);
    }
    g_array_sort_with_data(order, higher_key_first, keys);
    return (CardId *)(void *)g_array_free(order, false);
}
