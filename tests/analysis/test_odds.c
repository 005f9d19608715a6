// The exact odds, held against known answers and against battles fought with dice.
#include "analysis/odds.h"
#include "formats/sheet.h"
#include "random_deck.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

enum { BATTLES = 1500, ROUNDS = 4 };

TEST(matches_every_known_battle) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_autoptr(Sheet) sheet =
        sheet_read(TEST_DATA "/odds.csv", (const char *const[]){"a", "b", NULL}, NULL);
    assert_int_equal(sheet_row_count(sheet), 100);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        const SheetRow *row = sheet_row(sheet, i);
        const Stack a = test_stack(deck, sheet_cell(row, 0));
        const Stack b = test_stack(deck, sheet_cell(row, 1));
        const Odds odds = odds_of_stacks(&deck->rules, &a, &b, 5);
        const double figures[] = {odds.outcomes[0],          odds.outcomes[1],
                                  odds.outcomes[2],          odds.outcomes[3],
                                  odds.expected_rounds,      odds.expected_survivors[0],
                                  odds.expected_survivors[1]};
        assert_true(odds.exact);
        for (int column = 0; column < (int)G_N_ELEMENTS(figures); column++) {
            assert_near(figures[column], g_ascii_strtod(sheet_cell(row, 2 + column), NULL), 1e-9);
        }
    }
}

// Within five standard deviations, and never at all if the chance is 0.
static void assert_sampled(int seen, double chance) {
    const double slack = chance == 0 ? 0 : 3 + 5 * sqrt(BATTLES * chance * fabs(1 - chance));
    assert_near(seen, BATTLES * chance, slack);
}

typedef struct {
    int outcomes[OUTCOME_COUNT];
    int survivors[SIDE_COUNT][STACK_MAX + 1];
    int fought[ROUNDS], kills[ROUNDS][SIDE_COUNT];
    double rounds, squared_rounds;
} Seen;

static void fight(const Rules *rules, Position position, Rng *dice, Seen *seen) {
    const int first = position.rounds_fought;
    for (int round = 0; round < ROUNDS && position.outcome == OUTCOME_UNDECIDED; round++) {
        RoundReport report;
        position = battle_step(rules, &position, ORDERS_BEST, dice, &report);
        seen->fought[round]++;
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            seen->kills[round][side] += report.sides[side_other(side)].fallen != CARD_NONE;
        }
    }
    position = battle_finish(rules, &position, dice);
    seen->outcomes[position.outcome]++;
    seen->survivors[SIDE_A][position.armies[SIDE_A].stack.count]++;
    seen->survivors[SIDE_B][position.armies[SIDE_B].stack.count]++;
    seen->rounds += position.rounds_fought - first;
    seen->squared_rounds += pow(position.rounds_fought - first, 2);
}

static void assert_dice_agree(const Rules *rules, const Position *position, Rng *dice) {
    Seen seen = {0};
    for (int i = 0; i < BATTLES; i++) {
        fight(rules, *position, dice, &seen);
    }
    const Odds odds = odds_of_position(rules, position);
    RoundOdds rounds[ROUNDS];
    odds_by_round(rules, position, rounds, ROUNDS);
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        assert_sampled(seen.outcomes[outcome], odds.outcomes[outcome]);
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int cards = 0; cards <= STACK_MAX; cards++) {
            assert_sampled(seen.survivors[side][cards], odds.survivors[side][cards]);
        }
        for (int round = 0; round < ROUNDS; round++) {
            assert_sampled(seen.fought[round], rounds[round].fought);
            assert_sampled(seen.kills[round][side], rounds[round].kills[side]);
        }
        assert_near(odds_kill_chance(rules, position, side, ORDERS_BEST), rounds[0].kills[side],
                    1e-9);
    }
    const double mean = seen.rounds / BATTLES;
    const double deviation = sqrt(fabs(seen.squared_rounds / BATTLES - mean * mean) / BATTLES);
    assert_near(odds.expected_rounds, mean, 0.01 + 6 * deviation);
}

TEST(agrees_with_dice_from_any_position_of_random_decks) {
    Rng rng = rng_seeded(1, RNG_ANALYSIS);
    for (int trial = 0; trial < 200; trial++) {
        RandomDeck deck;
        random_deck(&deck, 6, &rng);
        const Stack a = random_stack(&deck, &rng);
        const Stack b = random_stack(&deck, &rng);
        Position position = battle_open(&deck.rules, &a, &b, deck.limit);
        for (int i = trial % 3; i > 0 && position.outcome == OUTCOME_UNDECIDED; i--) {
            position = battle_step(&deck.rules, &position, ORDERS_BEST, &rng, NULL);
        }
        assert_dice_agree(&deck.rules, &position, &rng);
    }
}

TEST(sums_to_one_and_mirrors_when_the_sides_swap) {
    Rng rng = rng_seeded(2, RNG_ANALYSIS);
    for (int trial = 0; trial < 2000; trial++) {
        RandomDeck deck;
        random_deck(&deck, trial % 20 == 0 ? STACK_MAX : 6, &rng);
        const Stack a = random_stack(&deck, &rng);
        const Stack b = random_stack(&deck, &rng);
        const Odds odds = odds_of_stacks(&deck.rules, &a, &b, deck.limit);
        const Odds swapped = odds_of_stacks(&deck.rules, &b, &a, deck.limit);
        assert_true(odds.exact);
        assert_near(odds_score(&odds, SIDE_A) + odds_score(&odds, SIDE_B), 1, 1e-12);
        assert_near(odds.outcomes[OUTCOME_A_WINS], swapped.outcomes[OUTCOME_B_WINS], 1e-12);
        assert_near(odds.outcomes[OUTCOME_STALEMATE], swapped.outcomes[OUTCOME_STALEMATE], 1e-12);
        assert_near(odds.expected_rounds, swapped.expected_rounds, 1e-9);
        for (int cards = 0; cards <= STACK_MAX; cards++) {
            assert_near(odds.survivors[SIDE_A][cards], swapped.survivors[SIDE_B][cards], 1e-12);
        }
    }
}

TEST(kill_chance_follows_the_chosen_mode) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Stack a = test_stack(deck, "Rangers");
    const Stack b = test_stack(deck, "Light Cavalry");
    const Position position = battle_open(&deck->rules, &a, &b, 5);
    const Orders melee = {{DIE_MELEE, DIE_NONE}};
    assert_near(odds_kill_chance(&deck->rules, &position, SIDE_A, ORDERS_BEST), 5 / 6.0, 1e-15);
    assert_near(odds_kill_chance(&deck->rules, &position, SIDE_A, melee), 2 / 6.0, 1e-15);
}

TEST(twelve_different_raisers_a_side_fall_back_on_dice) {
    Card cards[2 * STACK_MAX];
    Stack stack = {0};
    for (CardId id = 0; id < (CardId)STACK_MAX; id++) {
        cards[id] = (Card){.mode_count = 1, .raises = (CardId)(id + STACK_MAX)};
        cards[id + STACK_MAX] = (Card){.mode_count = 1, .raises = CARD_NONE};
        stack_insert(&stack, id, id);
    }
    const Rules rules = {*dice_standard(), cards, 2 * STACK_MAX};
    const Position position = battle_open(&rules, &stack, &stack, STACK_MAX);
    const Odds odds = odds_of_position(&rules, &position);
    assert_false(odds.exact);
    assert_near(odds_score(&odds, SIDE_A), 0.5, 0.02);
    RoundOdds round;
    odds_by_round(&rules, &position, &round, 1);
    assert_near(round.kills[SIDE_A], 4 / 6.0, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_every_known_battle),
        cmocka_unit_test(agrees_with_dice_from_any_position_of_random_decks),
        cmocka_unit_test(sums_to_one_and_mirrors_when_the_sides_swap),
        cmocka_unit_test(kill_chance_follows_the_chosen_mode),
        cmocka_unit_test(twelve_different_raisers_a_side_fall_back_on_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
