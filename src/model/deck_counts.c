#include "model/deck_counts.h"

int *deck_counts(const Deck *deck) {
    int *counts = g_new(int, deck->rules.card_count);
    for (int card = 0; card < deck->rules.card_count; card++) {
        counts[card] = deck->infos[card].count;
    }
    return counts;
}
