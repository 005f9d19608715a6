// The search for an equilibrium, on budgets that the installed headers do not offer.
#include "analysis/solve/double_oracle.h"
#include "support/decks.h"
#include "support/testing.h"

TEST(too_little_memory_for_the_tables_still_proves_the_same_value) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Hand hand =
        test_hand(deck, "Warlord|Necromancer|Assassins|Shamans|Knights|Archers|Goblins");
    const Hand enemy = test_hand(deck, "Necromancer|Rangers|Warlocks|Pikemen|Clerics|Warriors");
    const GameSetup setup = {&deck->rules, {&hand, &enemy}, 3, TOLERANCE_EXACT, 0};
    Equilibrium answers[2];
    int64_t spent[2];
    for (int cramped = 0; cramped < 2; cramped++) {
        Budget budget = budget_new(100000000, cramped ? 300000 : 100000000, NULL);
        game_solve(&setup, &budget, &answers[cramped]);
        assert_true(answers[cramped].proven);
        spent[cramped] = budget.spent;
    }
    assert_near(answers[1].value, answers[0].value, 1e-10);
    assert_true(spent[1] > spent[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_little_memory_for_the_tables_still_proves_the_same_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
