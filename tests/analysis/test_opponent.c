// The computer player and the dealer.
#include "analysis/deal.h"
#include "analysis/solve.h"
#include "model/deck.h"
#include "random_deck.h"
#include "rules/duel.h"
#include "support/decks.h"
#include "support/levels.h"
#include "support/testing.h"

TEST(each_level_beats_the_one_below) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    for (Level level = LEVEL_CAPTAIN; level < LEVEL_COUNT; level++) {
        const Estimate score = levels_match(deck, level, level - 1, 40, false);
        assert_true(score.mean - score.error > 0.5);
    }
}

TEST(a_draft_takes_the_hero_before_the_horde) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Hand hand = test_hand(deck, "Warriors|Archers|Pikemen|Shamans|Knights");
    const Hand offer = test_hand(deck, "Goblins|Warlord|Zombies");
    const OpenHands open = {&deck->rules, &hand, &hand, 5};
    Rng rng = rng_seeded(1, RNG_OPPONENT);
    for (Level level = LEVEL_CAPTAIN; level < LEVEL_COUNT; level++) {
        assert_int_equal(opponent_draft(&open, &offer, level, &rng),
                         deck_find_card(deck, "Warlord"));
    }
}

TEST(the_choice_is_the_same_whatever_the_other_side_committed) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const DuelSetup setup = {
        .hands = {test_hand(deck, "Knights|Assassins|Clerics|Archers|Goblins|Warlord"),
                  test_hand(deck, "Warriors|Rangers|Shamans|Pikemen|Warlocks|Necromancer")},
        .stack_limit = 5};
    const char *const secrets[] = {"Knights", "Assassins|Goblins",
                                   "Clerics|Archers|Warlord|Knights"};
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        Stack choices[G_N_ELEMENTS(secrets)];
        for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
            Duel duel;
            const DuelMove commit = {.kind = DUEL_MOVE_COMMIT,
                                     .stack = test_stack(deck, secrets[i])};
            assert_int_equal(duel_open(&deck->rules, &setup, &duel), DUEL_OK);
            assert_int_equal(duel_step(&deck->rules, &duel, &commit, &duel, NULL), DUEL_OK);
            const OpenHands open = {&deck->rules, &duel.hands[SIDE_B], &duel.hands[SIDE_A], 5};
            Rng rng = rng_seeded(7, RNG_OPPONENT);
            choices[i] = opponent_stack(&open, level, &rng, NULL);
            assert_true(stack_equal(&choices[i], &choices[0]));
        }
    }
}

static bool cancel_at_once(Work *work G_GNUC_UNUSED, double fraction G_GNUC_UNUSED) {
    return false;
}

TEST(every_level_makes_legal_moves_in_any_deck_even_if_cancelled) {
    Rng rng = rng_seeded(2, RNG_OPPONENT);
    Work cancelled = {.progress = cancel_at_once};
    for (int trial = 0; trial < 30; trial++) {
        RandomDeck deck;
        random_deck(&deck, STACK_MAX, &rng);
        Hand hand = random_hand(1 + rng_below(&rng, 5), &rng);
        const Hand enemy = random_hand(rng_below(&rng, 5), &rng);
        const OpenHands open = {&deck.rules, &hand, &enemy, deck.limit};
        const Level level = (Level)(trial % LEVEL_COUNT);
        Hand offer = random_hand(1 + rng_below(&rng, 3), &rng);
        assert_true(hand_take(&offer, opponent_draft(&open, &offer, level, &rng)));
        const Stack stack = opponent_stack(&open, level, &rng, trial % 2 ? &cancelled : NULL);
        assert_true(stack_is_legal(&deck.rules, &stack, deck.limit));
        assert_true(hand_take_stack(&hand, &stack));
    }
}

TEST(fair_hands_are_even_keep_to_the_counts_and_follow_the_seed) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, 5};
    const Search search = {&deck->rules, 5, EFFORT_THOROUGH, NULL};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Hand hands[SIDE_COUNT], again[SIDE_COUNT];
        Rng rng = rng_seeded(seed, RNG_DEAL);
        Rng twin = rng;
        const double promised = deal_fair_hands(&supply, 7, &rng, hands);
        deal_fair_hands(&supply, 7, &twin, again);
        assert_memory_equal(hands, again, sizeof hands);
        g_autofree int *left = deck_counts(deck);
        for (int i = 0; i < SIDE_COUNT * 7; i++) {
            assert_true(--left[hands[i / 7].cards[i % 7]] >= 0);
        }
        Equilibrium answer;
        assert_int_equal(solve_equilibrium(&search, &hands[0], &hands[1], &answer), WORK_DONE);
        assert_near(answer.value, promised, 0.01);
        assert_near(answer.value, 0.5, 0.05);
    }
}

TEST(cards_come_up_by_their_counts) {
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nA,melee\nB,melee\nC,melee\n", NULL);
    const Supply supply = {&deck->rules, (const int[]){1, 0, 3}, 5};
    Rng rng = rng_seeded(3, RNG_DEAL);
    int second[3] = {0};
    for (int i = 0; i < 4000; i++) {
        second[deal_cards(&supply, 2, &rng).cards[1]]++;
    }
    assert_near(second[0], 1000, 120);
    assert_int_equal(second[1], 0);

    const Hand twice_over = deal_cards(&supply, 8, &rng);
    int ids = 0;
    for (int i = 0; i < twice_over.count; i++) {
        ids += twice_over.cards[i];
    }
    assert_int_equal(ids, 2 * 3 * 2);
}

TEST(a_deck_with_no_copies_still_deals_the_largest_hands) {
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nA,melee\nB,magic\n", NULL);
    for (int limit = 1; limit <= STACK_MAX; limit += STACK_MAX - 1) {
        Hand hands[SIDE_COUNT];
        Rng rng = rng_seeded(4, RNG_DEAL);
        const Supply supply = {&deck->rules, (const int[]){0, 0}, limit};
        assert_near(deal_fair_hands(&supply, HAND_MAX, &rng, hands), 0.5, 0.1);
        assert_int_equal(hands[SIDE_B].count, HAND_MAX);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(a_draft_takes_the_hero_before_the_horde),
        cmocka_unit_test(the_choice_is_the_same_whatever_the_other_side_committed),
        cmocka_unit_test(every_level_makes_legal_moves_in_any_deck_even_if_cancelled),
        cmocka_unit_test(fair_hands_are_even_keep_to_the_counts_and_follow_the_seed),
        cmocka_unit_test(cards_come_up_by_their_counts),
        cmocka_unit_test(a_deck_with_no_copies_still_deals_the_largest_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
