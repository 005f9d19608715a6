// Each rule of a round, on loaded dice.
#include "support/testing.h"
#include "units.h"

#include <string.h>

static Rules rules;

static int set_up(void **state __attribute__((unused))) {
    rules = units_rules();
    return 0;
}

// Fights a round in which the dice show `faces`, written 1 to 6 in the order they are drawn.
static RoundReport fight(Position *position, const char *faces) {
    for (uint64_t seed = 0;; seed++) {
        Rng probe = {seed};
        const char *face = faces;
        while (*face != '\0' && rng_below(&probe, FACE_COUNT) == *face - '1') {
            face++;
        }
        if (*face == '\0') {
            RoundReport report;
            *position = battle_step(&rules, position, ORDERS_BEST, &(Rng){seed}, &report);
            assert_int_equal(report.sides[SIDE_A].roll_count + report.sides[SIDE_B].roll_count,
                             strlen(faces));
            return report;
        }
    }
}

static Position open_battle(const Stack *a, const Stack *b) {
    return battle_open(&rules, a, b, STACK_DEFAULT_LIMIT);
}

TEST(the_pool_takes_red_and_blue_symbols_from_backs_only) {
    assert_int_equal(stack_pool(&rules, STACK(CLERICS, KNIGHTS, KNIGHTS)), BIT(FLANK));
    assert_int_equal(stack_pool(&rules, STACK(PIKEMEN, CLERICS)),
                     BIT(BLADE) | BIT(FURY) | BIT(HEAL));
}

TEST(a_roll_names_the_card_whose_symbol_decided_it) {
    Position position = open_battle(STACK(PEASANTS, ZOMBIES, KNIGHTS), STACK(PEASANTS, PIKEMEN));
    const RoundReport report = fight(&position, "445");
    const Roll *rolls = report.sides[SIDE_A].rolls;
    assert_int_equal(rolls[0].verdict, VERDICT_STOPPED);
    assert_int_equal(rolls[0].cause, SYMBOL_ARMOR);
    assert_int_equal(rolls[0].cause_side, SIDE_B);
    assert_int_equal(rolls[0].cause_card, PIKEMEN);
    assert_int_equal(rolls[1].verdict, VERDICT_WORKS);
    assert_int_equal(rolls[1].cause, SYMBOL_FLANK);
    assert_int_equal(rolls[1].cause_place, 2);
    assert_int_equal(report.sides[SIDE_B].rolls[0].verdict, VERDICT_LACKS_SYMBOL);
}

TEST(two_hits_kill_one_card_and_both_sides_strike_at_once) {
    Position position = open_battle(STACK(PIKEMEN, KNIGHTS), STACK(PEASANTS, ZOMBIES));
    assert_int_equal(fight(&position, "141").sides[SIDE_A].hits, 2);
    assert_true(stack_equal(&position.armies[SIDE_A].stack, STACK(KNIGHTS)));
    assert_true(stack_equal(&position.armies[SIDE_B].stack, STACK(ZOMBIES)));

    position = open_battle(STACK(PEASANTS), STACK(PEASANTS));
    fight(&position, "11");
    assert_int_equal(position.outcome, OUTCOME_BOTH_DESTROYED);
}

TEST(heal_cancels_one_hit_unless_wounded) {
    Position position = open_battle(STACK(PEASANTS, CLERICS), STACK(PEASANTS, KNIGHTS));
    assert_int_equal(fight(&position, "5115").sides[SIDE_A].fallen, CARD_NONE);
    const RoundReport two_hits = fight(&position, "5114");
    assert_true(two_hits.sides[SIDE_A].healed);
    assert_int_equal(two_hits.sides[SIDE_A].fallen, PEASANTS);

    position = open_battle(STACK(PEASANTS, CLERICS), STACK(PEASANTS, WARLOCKS));
    assert_int_equal(fight(&position, "511").sides[SIDE_A].fallen, PEASANTS);
}

TEST(a_support_ambush_is_spent_even_when_detected) {
    Position position = open_battle(STACK(PEASANTS, ASSASSINS), STACK(PEASANTS, RANGERS));
    fight(&position, "515");
    assert_false(position.armies[SIDE_A].ambush_spent);
    assert_int_equal(fight(&position, "545").sides[SIDE_A].hits, 0);
    assert_true(position.armies[SIDE_A].ambush_spent);
    assert_int_equal(fight(&position, "55").sides[SIDE_A].roll_count, 1);
}

TEST(a_front_ambush_gives_one_free_round_without_even_a_heal) {
    Position position = open_battle(STACK(ASSASSINS), STACK(PEASANTS, CLERICS));
    const RoundReport report = fight(&position, "1");
    assert_int_equal(report.ambusher, SIDE_A);
    assert_int_equal(report.sides[SIDE_B].fallen, PEASANTS);
    assert_int_equal(position.ambusher, SIDE_NONE);
    assert_int_equal(position.rounds_fought, 1);

    assert_int_equal(open_battle(STACK(ASSASSINS), STACK(PEASANTS, RANGERS)).ambusher, SIDE_NONE);
    assert_int_equal(open_battle(STACK(ASSASSINS), STACK(ASSASSINS)).ambusher, SIDE_NONE);
    assert_int_equal(open_battle(STACK(ASSASSINS), STACK(ASSASSINS, RANGERS)).ambusher, SIDE_B);
}

TEST(a_stalemate_counts_no_round) {
    const Position position = open_battle(STACK(KNIGHTS), STACK(KNIGHTS));
    assert_int_equal(position.outcome, OUTCOME_STALEMATE);
    assert_int_equal(position.rounds_fought, 0);
    assert_int_equal(open_battle(STACK(KNIGHTS, GOBLINS), STACK(KNIGHTS)).outcome,
                     OUTCOME_UNDECIDED);
    assert_int_equal(open_battle(STACK(KNIGHTS, GOBLINS), STACK(KNIGHTS, GOBLINS)).outcome,
                     OUTCOME_STALEMATE);
}

TEST(a_die_that_always_heals_stalls_a_single_attacker) {
    for (int face = 0; face < FACE_COUNT; face++) {
        rules.dice.faces[DIE_BLUE][face] = (Face){.effect = EFFECT_HEAL};
    }
    const Stack *healers = STACK(PEASANTS, CLERICS);
    assert_int_equal(open_battle(healers, healers).outcome, OUTCOME_STALEMATE);
    assert_int_equal(open_battle(healers, STACK(PEASANTS, CLERICS, KNIGHTS)).outcome,
                     OUTCOME_UNDECIDED);
}

TEST(the_best_mode_is_taken_and_the_first_on_a_tie) {
    Position position = open_battle(STACK(RANGERS), STACK(PEASANTS));
    assert_int_equal(fight(&position, "55").sides[SIDE_A].rolls[0].die, DIE_RANGED);
    position = open_battle(STACK(RANGERS), STACK(RANGERS));
    assert_int_equal(fight(&position, "55").sides[SIDE_A].rolls[0].die, DIE_MELEE);

    RoundReport report;
    battle_step(&rules, &position, (Orders){{DIE_RANGED, DIE_NONE}}, &(Rng){0}, &report);
    assert_int_equal(report.sides[SIDE_A].rolls[0].die, DIE_RANGED);
    assert_false(orders_are_legal(&rules, &position, (Orders){{DIE_MAGIC, DIE_NONE}}));
}

TEST(the_frontmost_living_raiser_raises) {
    Position position = open_battle(STACK(NECROMANCER, LICH, NECROMANCER), STACK(PEASANTS));
    assert_int_equal(fight(&position, "11").sides[SIDE_A].raised_by, LICH);
    assert_true(stack_equal(&position.armies[SIDE_A].stack, STACK(LICH, NECROMANCER, GOBLINS)));

    position = open_battle(STACK(NECROMANCER), STACK(PEASANTS));
    assert_int_equal(fight(&position, "11").sides[SIDE_A].raised, CARD_NONE);
}

TEST(a_full_stack_raises_to_the_hand) {
    Position position = battle_open(&rules, STACK(NECROMANCER), STACK(PEASANTS), 1);
    assert_true(fight(&position, "15").sides[SIDE_A].raised_to_hand);
    assert_int_equal(position.armies[SIDE_A].stack.count, 1);
}

TEST(a_hero_raises_the_limit_for_good_and_rallies_itself) {
    assert_int_equal(stack_limit(&rules, STACK(WARLORD, WARLORD), 5), STACK_MAX);
    assert_true(stack_is_legal(&rules, STACK(PEASANTS, WARLORD), 1));
    assert_false(stack_is_legal(&rules, STACK(PEASANTS, PEASANTS), 1));

    Position position = open_battle(STACK(WARLORD, PEASANTS), STACK(PEASANTS));
    assert_int_equal(fight(&position, "51").sides[SIDE_A].rallied_by, WARLORD);
    assert_int_equal(position.armies[SIDE_A].limit, 9);
    assert_int_equal(fight(&position, "51").sides[SIDE_A].rallied_by, CARD_NONE);
}

TEST(finishing_at_once_equals_stepping) {
    const Position start = open_battle(STACK(ASSASSINS, CLERICS, NECROMANCER, ASSASSINS),
                                       STACK(RANGERS, KNIGHTS, GOBLINS, WARLOCKS, LICH));
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Position finished = battle_finish(&rules, &start, &(Rng){seed});
        Position stepped = start;
        for (Rng dice = {seed}; stepped.outcome == OUTCOME_UNDECIDED;) {
            stepped = battle_step(&rules, &stepped, ORDERS_BEST, &dice, &(RoundReport){0});
        }
        assert_int_equal(stepped.rounds_fought, finished.rounds_fought);
        assert_true(stack_equal(&stepped.armies[SIDE_A].stack, &finished.armies[SIDE_A].stack));
        assert_true(stack_equal(&stepped.armies[SIDE_B].stack, &finished.armies[SIDE_B].stack));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_pool_takes_red_and_blue_symbols_from_backs_only, set_up),
        cmocka_unit_test_setup(a_roll_names_the_card_whose_symbol_decided_it, set_up),
        cmocka_unit_test_setup(two_hits_kill_one_card_and_both_sides_strike_at_once, set_up),
        cmocka_unit_test_setup(heal_cancels_one_hit_unless_wounded, set_up),
        cmocka_unit_test_setup(a_support_ambush_is_spent_even_when_detected, set_up),
        cmocka_unit_test_setup(a_front_ambush_gives_one_free_round_without_even_a_heal, set_up),
        cmocka_unit_test_setup(a_stalemate_counts_no_round, set_up),
        cmocka_unit_test_setup(a_die_that_always_heals_stalls_a_single_attacker, set_up),
        cmocka_unit_test_setup(the_best_mode_is_taken_and_the_first_on_a_tie, set_up),
        cmocka_unit_test_setup(the_frontmost_living_raiser_raises, set_up),
        cmocka_unit_test_setup(a_full_stack_raises_to_the_hand, set_up),
        cmocka_unit_test_setup(a_hero_raises_the_limit_for_good_and_rallies_itself, set_up),
        cmocka_unit_test_setup(finishing_at_once_equals_stepping, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
