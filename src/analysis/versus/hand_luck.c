#include "analysis/versus/hand_luck.h"

#include "analysis/balance/sample.h"

#include <math.h>
#include <stdlib.h>

// Each deal is corrected by a fit to the other folds, which keeps the mean and its error honest
// however poor the fit is.
enum { FOLDS = 8, NO_FOLD = -1, FIT_ITERATIONS = 16 };

// Holds a card that was seldom dealt near 0, as would this many deals in which it did nothing.
#define RIDGE 4.0

typedef struct {
    const SupplyPair *pair;
    const SolvedDeals *deals;
    int card_count;
    double *effects, *residual, *direction, *product; // each parallel to the cards
} LuckFit;

static double sum_over_hands(const SolvedDeal *deal, const double *values) {
    double sum = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < deal->hands[side].count; i++) {
            sum += values[deal->hands[side].cards[i]];
        }
    }
    return sum;
}

// For each card, the total over the deals that hold it of how far their figure is from the mean.
// The figure is the sum of `values` or, if that is NULL, the score.
static void total_by_card(const LuckFit *fit, int left_out, const double *values, double *totals) {
    const SolvedDeal *items = fit->deals->items;
    Tally all = {0};
    for (int i = 0; i < fit->deals->count; i++) {
        if (i % FOLDS != left_out) {
            tally_add(&all, values != NULL ? sum_over_hands(&items[i], values) : items[i].score);
        }
    }
    for (int card = 0; card < fit->card_count; card++) {
        totals[card] = values != NULL ? RIDGE * values[card] : 0;
    }
    for (int i = 0; i < fit->deals->count; i++) {
        if (i % FOLDS == left_out) {
            continue;
        }
        const double figure = values != NULL ? sum_over_hands(&items[i], values) : items[i].score;
        for (const Hand *hand = items[i].hands; hand < items[i].hands + SIDE_COUNT; hand++) {
            for (int place = 0; place < hand->count; place++) {
                totals[hand->cards[place]] += figure - all.sum / all.count;
            }
        }
    }
}

static double dot_product(const double *a, const double *b, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

// So that the sum over a dealt hand is 0 on average.
static void centre_effects(const LuckFit *fit, Side side) {
    const CardRange range = pair_cards(fit->pair, side);
    double copies = 0, by_copies = 0, by_cards = 0;
    for (int card = range.first; card < range.end; card++) {
        copies += fit->pair->supply.counts[card];
        by_copies += fit->pair->supply.counts[card] * fit->effects[card];
        by_cards += fit->effects[card];
    }
    const double mean = copies > 0 ? by_copies / copies : by_cards / (range.end - range.first);
    for (int card = range.first; card < range.end; card++) {
        const bool is_dealt = copies == 0 || fit->pair->supply.counts[card] > 0;
        fit->effects[card] = is_dealt ? fit->effects[card] - mean : 0;
    }
}

// Ridge regression, by conjugate gradients.
static void fit_effects(const LuckFit *fit, int left_out) {
    const int count = fit->card_count;
    total_by_card(fit, left_out, NULL, fit->residual);
    for (int card = 0; card < count; card++) {
        fit->effects[card] = 0;
        fit->direction[card] = fit->residual[card];
    }
    double size = dot_product(fit->residual, fit->residual, count);
    for (int i = 0; i < FIT_ITERATIONS && size > SCORE_TIE; i++) {
        total_by_card(fit, left_out, fit->direction, fit->product);
        const double step = size / dot_product(fit->direction, fit->product, count);
        for (int card = 0; card < count; card++) {
            fit->effects[card] += step * fit->direction[card];
            fit->residual[card] -= step * fit->product[card];
        }
        const double next_size = dot_product(fit->residual, fit->residual, count);
        for (int card = 0; card < count; card++) {
            fit->direction[card] = fit->residual[card] + next_size / size * fit->direction[card];
        }
        size = next_size;
    }
    centre_effects(fit, SIDE_A);
    centre_effects(fit, SIDE_B);
}

WorkStatus score_without_luck(const SupplyPair *pair, const SolvedDeals *deals, Estimate *score,
                              double *deal_scores, double *card_effects) {
    const size_t count = pair->supply.rules->card_count;
    double *memory = calloc(4 * count, sizeof(double));
    if (memory == NULL) {
        return WORK_OUT_OF_MEMORY;
    }
    const LuckFit fit = {
        pair, deals, (int)count, memory, memory + count, memory + 2 * count, memory + 3 * count};
    Tally tally = {0};
    for (int fold = 0; fold < FOLDS; fold++) {
        fit_effects(&fit, fold);
        for (int i = fold; i < deals->count; i += FOLDS) {
            const SolvedDeal *deal = &deals->items[i];
            const double corrected = deal->score - sum_over_hands(deal, fit.effects);
            tally_add(&tally, corrected);
            if (deal_scores != NULL) {
                deal_scores[i] = corrected;
            }
        }
    }
    *score = estimate_of(&tally);
    score->mean = fmin(1, fmax(0, score->mean));
    if (card_effects != NULL) {
        fit_effects(&fit, NO_FOLD);
        for (size_t card = 0; card < count; card++) {
            card_effects[card] = fit.effects[card];
        }
    }
    free(memory);
    return WORK_DONE;
}
