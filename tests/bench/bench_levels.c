// How far each level of the computer is ahead of the next, and how even dealt hands are.
#include "analysis/deal.h"
#include "analysis/solve.h"
#include "bench.h"
#include "formats/deck/deck_file.h"
#include "support/levels.h"

#include <math.h>

enum { DEALS = 300, DRAFTS = 16, FAIR_DEALS = 100, HAND_SIZE = 7 };

static void play_match(const Deck *deck, Level first, Level second, bool draft) {
    const int deals = draft ? DRAFTS : DEALS;
    const Estimate score = levels_match(deck, first, second, deals, draft);
    g_autofree char *what =
        g_strdup_printf("%s against %s, %d %s (± %ld)", level_name(first), level_name(second),
                        deals, draft ? "drafts" : "deals", lround(ceil(100 * score.error)));
    bench_at_least(what, 100 * score.mean, 50, "points");
}

static void judge_deals(const Deck *deck, bool fair) {
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, deck->stack_limit};
    const Search search = {&deck->rules, deck->stack_limit, EFFORT_THOROUGH, NULL};
    Rng rng = rng_seeded(1, RNG_DEAL);
    double leads[FAIR_DEALS];
    for (int i = 0; i < FAIR_DEALS; i++) {
        Hand hands[SIDE_COUNT];
        if (fair) {
            deal_fair_hands(&supply, HAND_SIZE, &rng, hands);
        } else {
            deal_hands(&supply, HAND_SIZE, &rng, hands);
        }
        Equilibrium answer = {0};
        solve_equilibrium(&search, &hands[SIDE_A], &hands[SIDE_B], &answer);
        leads[i] = 100 * fabs(answer.value - 0.5);
    }
    for (int percent = 50; percent <= 100; percent += 50) {
        g_autofree char *what = g_strdup_printf("Distance from an even game, %s hands, %s of %d",
                                                fair ? "fair" : "plain",
                                                percent == 50 ? "median" : "worst", FAIR_DEALS);
        bench_without_target(what, bench_percentile(leads, FAIR_DEALS, percent), "points");
    }
}

int main(void) {
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    for (int draft = 0; draft < 2; draft++) {
        play_match(deck, LEVEL_CAPTAIN, LEVEL_RECRUIT, draft);
        play_match(deck, LEVEL_GENERAL, LEVEL_CAPTAIN, draft);
    }
    judge_deals(deck, false);
    judge_deals(deck, true);
    return 0;
}
