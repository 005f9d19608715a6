#include "model/deck_balance.h"

#include "base/parallel.h"

typedef struct {
    Work work;
    Work *caller;
} ThreadedWork;

static bool pass_progress(Work *work, double fraction) {
    return work_report(((ThreadedWork *)work)->caller, fraction);
}

Balance *deck_balance(const Deck *deck, BalanceOptions options, Work *work) {
    const int count = deck->rules.card_count;
    g_autofree int *counts = deck_counts(deck);
    g_autofree int *costs = g_new(int, count);
    for (int card = 0; card < count; card++) {
        costs[card] = deck->infos[card].has_cost ? deck->infos[card].cost : COST_NONE;
    }
    const BalanceSetup setup = {
        {&deck->rules, counts, options.stack_limit}, costs, options.samples, options.seed};
    ThreadedWork threaded = {{pass_progress, parallel_run_batch}, work};
    Balance *balance = NULL;
    balance_measure(&setup, &threaded.work, &balance);
    return balance;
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
