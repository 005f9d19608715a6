// The speed of the odds, the solver, the computer player and the balance report.
#include "analysis/card_report.h"
#include "analysis/odds.h"
#include "analysis/opponent.h"
#include "bench.h"
#include "formats/deck/deck_file.h"
#include "model/deck.h"
#include "support/known_hands.h"
#include "support/scratch.h"

#include <stdio.h>

static const char KNOWN_DECK[] = TEST_DATA "/deck.csv";
#define HEROIC_HAND                                                                                \
    "Warlord|Necromancer|Assassins|Shamans|Knights|Pikemen|Goblins|Archers|Rangers|Clerics"

enum { HAND_SIZE = 7, TIMINGS = 40 };

// Cards with two or three symbols in front and one or two behind, and some heroes and raisers.
static const char *write_large_deck(int count) {
    Rng rng = rng_seeded(1, RNG_DEAL);
    g_autoptr(GString) csv = g_string_new("name,attack,front,back,raises,stack_bonus,cost\n");
    for (int card = 0; card < count; card++) {
        g_string_append_printf(csv, "Unit %d,%s", card, die_key((Die)rng_below(&rng, MODE_COUNT)));
        for (int side = 0; side < 2; side++) {
            g_string_append_c(csv, ',');
            SymbolSet set = 0;
            for (int left = 2 - side + rng_below(&rng, 2); left > 0; left--) {
                set |=
                    SYMBOL_BIT(rng_below(&rng, side == 0 ? SYMBOL_FLANK : SYMBOL_STANDARD_COUNT));
            }
            for (; set != 0; set &= set - 1) {
                g_string_append_printf(csv, "%s ", symbol_standard_key(symbols_first(set)));
            }
        }
        g_string_append_printf(csv, ",%s,%d,%d\n", card % 24 == 1 ? "Unit 0" : "", card % 24 == 2,
                               1 + card % 7);
    }
    g_autofree char *name = g_strdup_printf("large-%d.csv", count);
    return scratch_write(name, csv->str);
}

static void time_commands(void) {
    bench_at_most("Best reply, 10 cards, limit 6",
                  BENCH_PROGRAM("solve", KNOWN_HAND, "--against", KNOWN_ENEMY_STACK, "--deck",
                                KNOWN_DECK, "--stack", "6")
                      .cpu_seconds,
                  0.2, "s");
    const struct {
        const char *what, *hand, *limit;
        double target;
    } games[] = {
        {"Equilibrium, 10 cards, limit 5", KNOWN_HAND, "5", 0.5},
        {"Equilibrium, 10 cards, limit 6", KNOWN_HAND, "6", 3},
        {"The same with a hero and a raiser", HEROIC_HAND, "6", 3},
        {"Equilibrium, 10 cards, limit 10", KNOWN_HAND, "10", 20},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        const BenchCost cost =
            BENCH_PROGRAM("solve", games[i].hand, "--against-hand", KNOWN_ENEMY_HAND, "--deck",
                          KNOWN_DECK, "--stack", games[i].limit);
        bench_at_most(games[i].what, cost.cpu_seconds, games[i].target, "s");
    }
    const char *const large_hand = KNOWN_HAND "|Warlord|Necromancer|Warlocks|Zombies";
    const BenchCost largest = BENCH_PROGRAM("solve", large_hand, "--against-hand", large_hand,
                                            "--deck", KNOWN_DECK, "--stack", "9");
    bench_without_target("A search that runs to its limit", largest.cpu_seconds, "s");
    bench_at_most("Its memory", largest.peak_megabytes, 500, "MB");
    bench_at_most("Balance report, fantasy deck, all cores' time added",
                  BENCH_PROGRAM("balance").cpu_seconds, 3, "s");
    bench_at_most("Balance report, 240 cards, all cores' time added",
                  BENCH_PROGRAM("balance", "--deck", write_large_deck(240)).cpu_seconds, 60, "s");
}

static void time_odds(const Supply *supply) {
    enum { BATTLES = 1000, REPEATS = 50 };
    static Stack stacks[BATTLES + 1];
    Rng rng = rng_seeded(1, RNG_DEAL);
    for (int i = 0; i <= BATTLES; i++) {
        const Hand hand = deal_cards(supply, STACK_DEFAULT_LIMIT, &rng);
        for (int place = 0; place < hand.count; place++) {
            stack_insert(&stacks[i], place, hand.cards[place]);
        }
    }
    const double start = bench_cpu_seconds();
    for (int i = 0; i < BATTLES * REPEATS; i++) {
        odds_of_stacks(supply->rules, &stacks[i % BATTLES], &stacks[i % BATTLES + 1],
                       STACK_DEFAULT_LIMIT);
    }
    bench_at_most("Exact odds, 5 against 5, mean of dealt stacks",
                  (bench_cpu_seconds() - start) * 1e6 / (BATTLES * REPEATS), 10, "µs");
}

static void time_regroup_odds(const char *what, const Supply *supply) {
    enum { BATTLES = 1000 };
    static double times[BATTLES];
    Rng rng = rng_seeded(1, RNG_DEAL);
    for (int i = 0; i < BATTLES; i++) {
        Stack stacks[SIDE_COUNT] = {0};
        const Hand cards = deal_cards(supply, SIDE_COUNT * STACK_DEFAULT_LIMIT, &rng);
        for (int place = 0; place < cards.count; place++) {
            stack_insert(&stacks[place % SIDE_COUNT], 0, cards.cards[place]);
        }
        const Position opening =
            battle_open(supply->rules, &stacks[SIDE_A], &stacks[SIDE_B], STACK_DEFAULT_LIMIT);
        const Position position = position_with_regroup(&opening);
        const double start = bench_cpu_seconds();
        odds_of_position(supply->rules, &position);
        times[i] = 1e3 * (bench_cpu_seconds() - start);
    }
    g_autofree char *row = g_strdup_printf("Exact odds with Regroup, 5 against 5, %s", what);
    bench_at_most(row, bench_percentile(times, BATTLES, 100), 5, "ms");
}

static void time_play(const Supply *supply) {
    double deals[TIMINGS], stacks[TIMINGS];
    Rng rng = rng_seeded(1, RNG_DEAL);
    for (int i = 0; i < TIMINGS; i++) {
        Hand hands[SIDE_COUNT];
        const double start = bench_cpu_seconds();
        deal_fair_hands(supply, HAND_SIZE, &rng, hands);
        const double dealt = bench_cpu_seconds();
        const OpenHands open = {supply->rules, &hands[SIDE_A], &hands[SIDE_B], supply->base_limit};
        opponent_stack(&open, LEVEL_GENERAL, &rng, NULL);
        deals[i] = 1e3 * (dealt - start);
        stacks[i] = 1e3 * (bench_cpu_seconds() - dealt);
    }
    bench_at_most("Dealing fair hands, slowest of 40", bench_percentile(deals, TIMINGS, 100), 100,
                  "ms");
    bench_without_target("The General's stack, slowest of 40",
                         bench_percentile(stacks, TIMINGS, 100), "ms");
}

static void time_card_reports(const char *what, const char *path) {
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, deck->stack_limit};
    double slowest = 0;
    for (CardId card = 0; card < (CardId)MIN(24, deck->rules.card_count); card++) {
        const double start = bench_cpu_seconds();
        card_report(&supply, card, NULL, &(CardReport){0});
        slowest = MAX(slowest, bench_cpu_seconds() - start);
    }
    bench_at_most(what, 1e3 * slowest, 100, "ms");
}

int main(void) {
    time_commands();
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, deck->stack_limit};
    time_odds(&supply);
    time_regroup_odds("slowest of 1,000 deals", &supply);
    g_autoptr(DeckRef) known = deck_load(KNOWN_DECK, NULL);
    g_autofree int *known_counts = deck_counts(known);
    known_counts[deck_require_card(known, "Necromancer", NOWHERE, NULL)] = 4;
    known_counts[deck_require_card(known, "Assassins", NOWHERE, NULL)] = 4;
    time_regroup_odds("the same with many raisers and ambushers",
                      &(Supply){&known->rules, known_counts, STACK_DEFAULT_LIMIT});
    time_play(&supply);
    time_card_reports("One card's analysis, fantasy deck, slowest", path);
    time_card_reports("One card's analysis, 1,000 cards, slowest", write_large_deck(1000));
    return 0;
}
