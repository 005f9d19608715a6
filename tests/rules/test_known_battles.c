// Battles fought with dice agree with 100 that a separate program worked out in exact fractions.
#include "formats/sheet.h"
#include "rules/battle.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

enum { RUNS = 10000 };

// Of 700 figures, none should stray this many standard errors but once in 2,000 seeds.
#define STANDARD_ERRORS 5

typedef struct {
    double sum, sum_of_squares;
} Samples;

static void add(Samples *samples, double value) {
    samples->sum += value;
    samples->sum_of_squares += value * value;
}

static void check(const Sheet *sheet, const SheetRow *row, const char *column, Samples samples) {
    const double expected = g_ascii_strtod(sheet_cell(row, sheet_column(sheet, column)), NULL);
    const double mean = samples.sum / RUNS;
    const double error = sqrt(fmax(0, samples.sum_of_squares / RUNS - mean * mean) / RUNS);
    // What cannot happen must not. Anything else may be too rare for its error to be estimated.
    assert_near(mean, expected, expected == 0 ? 0 : STANDARD_ERRORS * (error + 1.0 / RUNS));
}

TEST(every_known_battle_agrees_within_sampling_error) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_autoptr(Sheet) sheet =
        sheet_read(TEST_DATA "/odds.csv", (const char *[]){"a", "b", NULL}, NULL);
    assert_int_equal(sheet_row_count(sheet), 100);
    Rng dice = rng_seeded(1, RNG_DICE);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        const SheetRow *row = sheet_row(sheet, i);
        const Stack a = test_stack(deck, sheet_cell(row, 0));
        const Stack b = test_stack(deck, sheet_cell(row, 1));
        const Position start = battle_open(&deck->rules, &a, &b, STACK_DEFAULT_LIMIT);
        Samples outcomes[OUTCOME_COUNT] = {0};
        Samples survivors[SIDE_COUNT] = {0};
        Samples rounds = {0};
        for (int run = 0; run < RUNS; run++) {
            const Position end = battle_finish(&deck->rules, &start, &dice);
            add(&outcomes[end.outcome], 1);
            add(&survivors[SIDE_A], end.armies[SIDE_A].stack.count);
            add(&survivors[SIDE_B], end.armies[SIDE_B].stack.count);
            add(&rounds, end.rounds_fought);
        }
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            check(sheet, row, outcome_key(outcome), outcomes[outcome]);
        }
        check(sheet, row, "expected_rounds", rounds);
        check(sheet, row, "a_expected_survivors", survivors[SIDE_A]);
        check(sheet, row, "b_expected_survivors", survivors[SIDE_B]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_known_battle_agrees_within_sampling_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
