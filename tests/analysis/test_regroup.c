// Best play under Regroup, held against the plain odds, and against dice.
#include "analysis/odds.h"
#include "analysis/opponent.h"
#include "analysis/regroup.h"
#include "random_deck.h"
#include "support/decks.h"
#include "support/testing.h"

#include <math.h>

static Position opening_with_tokens(const Rules *rules, const Stack *a, const Stack *b, int limit) {
    const Position opening = battle_open(rules, a, b, limit);
    return position_with_regroup(&opening);
}

static double score_of(const Rules *rules, const Position *position, Side side) {
    const Odds odds = odds_of_position(rules, position);
    assert_true(odds.exact);
    return odds_score(&odds, side);
}

// Fights on, keeping the tokens, to the first choice after `skipped` others, or to the end.
static Position fight_to_choice(const Rules *rules, Position position, int skipped, Rng *dice) {
    while (position.outcome == OUTCOME_UNDECIDED) {
        if (position_regrouper(&position) == SIDE_NONE) {
            position = battle_step(rules, &position, ORDERS_BEST, dice, NULL);
        } else if (skipped-- > 0) {
            position = battle_regroup(rules, &position, REGROUP_KEEP);
        } else {
            break;
        }
    }
    return position;
}

TEST(the_last_choice_is_worth_the_plain_odds_of_its_stack) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Stack kept = test_stack(deck, "Archers|Pikemen");
    const Stack turned = test_stack(deck, "Pikemen|Archers");
    const Stack enemy = test_stack(deck, "Warriors|Shamans");
    Position position = opening_with_tokens(&deck->rules, &enemy, &kept, 5);
    position.may_regroup[SIDE_B] = true;
    const RegroupChoices choices = regroup_choices(&deck->rules, &position);
    const Odds odds[] = {odds_of_stacks(&deck->rules, &kept, &enemy, 5),
                         odds_of_stacks(&deck->rules, &turned, &enemy, 5)};
    assert_int_equal(choices.count, 2);
    assert_near(choices.scores[0], odds_score(&odds[0], SIDE_A), 1e-12);
    assert_near(choices.scores[1], odds_score(&odds[1], SIDE_A), 1e-12);
    assert_int_equal(choices.best, choices.scores[1] > choices.scores[0]);
}

TEST(of_equal_choices_it_keeps_the_token_or_moves_the_frontmost) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Stack enemy = test_stack(deck, "Warriors|Shamans");
    const Stack twins = test_stack(deck, "Goblins|Goblins");
    Position position = opening_with_tokens(&deck->rules, &twins, &enemy, 5);
    position.may_regroup[SIDE_A] = true;
    assert_int_equal(regroup_choices(&deck->rules, &position).best, REGROUP_KEEP);

    position.armies[SIDE_A].stack = test_stack(deck, "Shamans|Knights|Knights");
    const RegroupChoices choices = regroup_choices(&deck->rules, &position);
    assert_near(choices.scores[1], choices.scores[2], 1e-15);
    assert_int_equal(choices.best, 1);
}

TEST(each_choice_scores_what_follows_it_and_the_best_is_the_positions_odds) {
    Rng rng = rng_seeded(1, RNG_ANALYSIS);
    int spent = 0;
    for (int trial = 0; trial < 300; trial++) {
        RandomDeck deck;
        random_deck(&deck, 5, &rng);
        const Rules *rules = &deck.rules;
        const Stack a = random_stack(&deck, &rng);
        const Stack b = random_stack(&deck, &rng);
        const Position position =
            fight_to_choice(rules, opening_with_tokens(rules, &a, &b, deck.limit), trial % 2, &rng);
        const Side side = position_regrouper(&position);
        if (side == SIDE_NONE || !odds_of_position(rules, &position).exact) {
            continue;
        }
        const RegroupChoices choices = regroup_choices(rules, &position);
        for (int place = 0; place < choices.count; place++) {
            const Position after = battle_regroup(rules, &position, place);
            assert_near(choices.scores[place], score_of(rules, &after, side), 1e-10);
            assert_true(choices.scores[place] <= choices.scores[choices.best] + 1e-11);
        }
        assert_near(choices.scores[choices.best], score_of(rules, &position, side), 1e-10);
        spent += choices.best != REGROUP_KEEP;
    }
    assert_in_range(spent, 20, 200);
}

TEST(the_odds_agree_with_battles_fought_by_the_plan) {
    enum { BATTLES = 1500 };
    Rng rng = rng_seeded(2, RNG_ANALYSIS);
    for (int trial = 0; trial < 80; trial++) {
        RandomDeck deck;
        random_deck(&deck, 5, &rng);
        const Stack a = random_stack(&deck, &rng);
        const Stack b = random_stack(&deck, &rng);
        const Position opening = opening_with_tokens(&deck.rules, &a, &b, deck.limit);
        const Odds odds = odds_of_position(&deck.rules, &opening);
        RegroupPlan *plan = regroup_plan_new(&deck.rules, &opening);
        assert_true(odds.exact == (plan != NULL) || opening.outcome != OUTCOME_UNDECIDED);
        int seen[OUTCOME_COUNT] = {0};
        for (int i = 0; i < BATTLES && plan != NULL; i++) {
            seen[regroup_plan_finish(plan, &rng).outcome]++;
        }
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT && plan != NULL; outcome++) {
            const double chance = odds.outcomes[outcome];
            assert_near(seen[outcome], BATTLES * chance,
                        chance == 0 ? 0 : 3 + 5 * sqrt(BATTLES * chance * fabs(1 - chance)));
        }
        regroup_plan_free(plan);
    }
}

TEST(each_level_gives_away_less_than_the_one_below) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Rules *rules = &deck->rules;
    Rng rng = rng_seeded(3, RNG_ANALYSIS);
    double lost[LEVEL_COUNT] = {0};
    for (int trial = 0; trial < 100; trial++) {
        Stack stacks[SIDE_COUNT] = {0};
        for (int i = 0; i < 10; i++) {
            stack_insert(&stacks[i % 2], 0, (CardId)rng_below(&rng, rules->card_count));
        }
        const Position position =
            fight_to_choice(rules, opening_with_tokens(rules, &stacks[0], &stacks[1], 5), 0, &rng);
        if (position_regrouper(&position) != SIDE_NONE) {
            const RegroupChoices choices = regroup_choices(rules, &position);
            for (Level level = 0; level < LEVEL_COUNT; level++) {
                lost[level] += choices.scores[choices.best] -
                               choices.scores[opponent_regroup(rules, &position, level, &rng)];
            }
        }
    }
    assert_true(lost[LEVEL_RECRUIT] > lost[LEVEL_CAPTAIN] && lost[LEVEL_CAPTAIN] > 0);
    assert_near(lost[LEVEL_GENERAL], 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_choice_is_worth_the_plain_odds_of_its_stack),
        cmocka_unit_test(of_equal_choices_it_keeps_the_token_or_moves_the_frontmost),
        cmocka_unit_test(each_choice_scores_what_follows_it_and_the_best_is_the_positions_odds),
        cmocka_unit_test(the_odds_agree_with_battles_fought_by_the_plan),
        cmocka_unit_test(each_level_gives_away_less_than_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
