// How long a new puzzle takes to make, and a battle to review.
#include "analysis/deal.h"
#include "base/folders.h"
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "model/coach/puzzle.h"
#include "model/coach/review.h"

enum { PUZZLES = 40, BATTLES = 40, HAND_SIZE = 7 };

static const Deck *shipped(const char *file) {
    g_autofree char *path = folders_data_path(file);
    return deck_load(path, NULL);
}

static void time_puzzles(const Deck *deck) {
    double slowest = 0, times[PUZZLES];
    for (int grade = 1; grade <= PUZZLE_GRADES; grade++) {
        for (int seed = 0; seed < PUZZLES; seed++) {
            const double began = bench_cpu_seconds();
            Puzzle puzzle;
            if (!puzzle_make(deck, grade, (uint64_t)seed, NULL, &puzzle)) {
                g_error("no puzzle was found");
            }
            times[seed] = (bench_cpu_seconds() - began) * 1000;
            slowest = MAX(slowest, times[seed]);
        }
    }
    g_autofree char *any = g_strdup_printf("A new puzzle from %s, slowest of %d", deck->title,
                                           PUZZLES * PUZZLE_GRADES);
    g_autofree char *top =
        g_strdup_printf("A puzzle of the top grade from %s, median", deck->title);
    bench_at_most(any, slowest, 300, "ms");
    bench_without_target(top, bench_percentile(times, PUZZLES, 50), "ms");
}

static double time_review(const Deck *deck, uint64_t seed, bool of_draft) {
    const Rules *rules = &deck->rules;
    g_autofree int *counts = deck_counts(deck);
    Rng rng = rng_seeded(seed, RNG_DEAL);
    DuelSetup setup = {.stack_limit = deck->stack_limit, .seed = seed};
    const Supply supply = {.rules = rules, .counts = counts, .base_limit = setup.stack_limit};
    if (of_draft) {
        setup.draft_picks = HAND_SIZE;
        setup.offer = deal_cards(&supply, SIDE_COUNT * HAND_SIZE + 2, &rng);
    } else {
        deal_hands(&supply, HAND_SIZE, &rng, setup.hands);
    }
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(DuelMove));
    Duel duel;
    duel_open(rules, &setup, &duel);
    while (duel.phase != DUEL_OVER) {
        DuelMove move = {DUEL_MOVE_ROUND, .orders = ORDERS_BEST};
        if (duel.phase == DUEL_DRAFTING) {
            move = (DuelMove){DUEL_MOVE_DRAFT,
                              .card = opponent_pick(rules, &duel, LEVEL_RECRUIT, &rng)};
        } else if (duel.phase == DUEL_COMMITTING) {
            const OpenHands open = {rules, &duel.hands[duel.turn],
                                    &duel.hands[side_other(duel.turn)], duel.stack_limit};
            move = (DuelMove){DUEL_MOVE_COMMIT,
                              .stack = opponent_stack(&open, LEVEL_RECRUIT, &rng, NULL)};
        }
        duel_step(rules, &duel, &move, &duel, NULL);
        g_array_append_val(moves, move);
    }
    const double began = bench_cpu_seconds();
    const ReviewInput input = {rules, &setup, .moves = moves};
    Review review = {0};
    if (of_draft) {
        review.decisions = review_draft(&input);
    } else {
        review_battle(&input, &review);
    }
    review_clear(&review);
    return (bench_cpu_seconds() - began) * 1000;
}

static void time_reviews(const Deck *deck, const char *what, bool of_draft) {
    double times[BATTLES];
    for (int seed = 0; seed < BATTLES; seed++) {
        times[seed] = time_review(deck, (uint64_t)seed, of_draft);
    }
    bench_without_target(what, bench_percentile(times, BATTLES, 50), "ms");
}

int main(void) {
    g_autoptr(DeckRef) fantasy = shipped("cards/fantasy.csv");
    g_autoptr(DeckRef) space = shipped("cards/space.csv");
    time_puzzles(fantasy);
    time_puzzles(space);
    time_reviews(fantasy, "Review of a battle with hands of 7, median", false);
    time_reviews(fantasy, "Review of a draft of 7 picks each, median", true);
    return 0;
}
