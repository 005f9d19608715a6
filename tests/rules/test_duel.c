// A duel accepts only legal moves, in order.
#include "rules/duel.h"
#include "support/testing.h"
#include "units.h"

static DuelStatus play(Duel *duel, DuelMove move) {
    const Rules rules = units_rules();
    return duel_step(&rules, duel, &move, duel, NULL);
}

static DuelStatus commit(Duel *duel, const Stack *stack) {
    return play(duel, (DuelMove){.kind = DUEL_MOVE_COMMIT, .stack = *stack});
}

static DuelStatus open_duel(Duel *duel, DuelSetup setup) {
    const Rules rules = units_rules();
    return duel_open(&rules, &setup, duel);
}

TEST(a_draft_snakes) {
    const Hand offer = {{0, 1, 2, 3, 4, 5, 6}, 7};
    Duel duel;
    assert_int_equal(
        open_duel(&duel, (DuelSetup){.offer = offer, .draft_picks = 3, .stack_limit = 5}), DUEL_OK);
    const Side turns[] = {SIDE_A, SIDE_B, SIDE_B, SIDE_A, SIDE_A, SIDE_B};
    for (int pick = 0; pick < 6; pick++) {
        const DuelMove move = {.kind = DUEL_MOVE_DRAFT, .card = (CardId)pick};
        assert_int_equal(duel.turn, turns[pick]);
        assert_int_equal(play(&duel, move), DUEL_OK);
        assert_int_equal(play(&duel, move), pick < 5 ? DUEL_NOT_ON_OFFER : DUEL_WRONG_PHASE);
    }
    assert_int_equal(duel.phase, DUEL_COMMITTING);
    assert_int_equal(duel.hands[SIDE_B].cards[2], 5);
}

TEST(illegal_moves_are_refused_and_change_nothing) {
    const Hand hand = {{PEASANTS, KNIGHTS, RANGERS}, 3};
    const DuelMove round = {.kind = DUEL_MOVE_ROUND, .orders = {{DIE_MAGIC, DIE_NONE}}};
    Duel duel;
    assert_int_equal(open_duel(&duel, (DuelSetup){.hands = {hand, hand}, .stack_limit = 2}),
                     DUEL_OK);
    assert_int_equal(play(&duel, round), DUEL_WRONG_PHASE);
    assert_int_equal(commit(&duel, STACK(KNIGHTS, KNIGHTS)), DUEL_NOT_IN_HAND);
    assert_int_equal(commit(&duel, STACK(PEASANTS, KNIGHTS, RANGERS)), DUEL_BAD_STACK_SIZE);
    assert_int_equal(commit(&duel, &(Stack){0}), DUEL_BAD_STACK_SIZE);
    assert_int_equal(duel.turn, SIDE_A);
    assert_int_equal(commit(&duel, STACK(RANGERS)), DUEL_OK);
    assert_int_equal(commit(&duel, STACK(KNIGHTS, PEASANTS)), DUEL_OK);
    assert_int_equal(play(&duel, round), DUEL_BAD_MODE);
    assert_int_equal(duel.position.rounds_fought, 0);
}

TEST(a_bad_set_up_is_refused) {
    const Hand hand = {{PEASANTS}, 1};
    const Hand stranger = {{UNIT_COUNT}, 1};
    Duel duel;
    assert_int_equal(open_duel(&duel, (DuelSetup){.hands = {hand, hand}, .stack_limit = 13}),
                     DUEL_BAD_LIMIT);
    assert_int_equal(open_duel(&duel, (DuelSetup){.hands = {hand}, .stack_limit = 5}),
                     DUEL_BAD_HAND);
    assert_int_equal(open_duel(&duel, (DuelSetup){.hands = {hand, stranger}, .stack_limit = 5}),
                     DUEL_BAD_HAND);
    assert_int_equal(
        open_duel(&duel, (DuelSetup){.offer = hand, .draft_picks = 1, .stack_limit = 5}),
        DUEL_BAD_DRAFT);
}

static DuelStatus regroup(Duel *duel, int place) {
    return play(duel, (DuelMove){.kind = DUEL_MOVE_REGROUP, .place = place});
}

static const DuelMove ROUND = {.kind = DUEL_MOVE_ROUND, .orders = {{DIE_NONE, DIE_NONE}}};

static Duel duel_with_regroup(const Stack *a, const Stack *b) {
    Duel duel;
    open_duel(&duel,
              (DuelSetup){{hand_of_stack(a), hand_of_stack(b)}, .stack_limit = 5, .regroup = true});
    commit(&duel, a);
    commit(&duel, b);
    return duel;
}

TEST(regrouping_follows_a_death_and_the_larger_side_goes_first) {
    const Stack *a = STACK(PIKEMEN, PEASANTS, KNIGHTS);
    const Stack *b = STACK(PIKEMEN, PEASANTS, PEASANTS, KNIGHTS);
    Duel duel = duel_with_regroup(a, b);
    assert_int_equal(regroup(&duel, 1), DUEL_WRONG_PHASE);
    // Until both fall in the first round.
    for (uint64_t seed = 0; !duel.position.may_regroup[SIDE_A] || duel.turn != SIDE_B; seed++) {
        assert_in_range(seed, 0, 50);
        duel = duel_with_regroup(a, b);
        duel.dice = rng_seeded(seed, RNG_DICE);
        play(&duel, ROUND);
    }
    assert_int_equal(play(&duel, ROUND), DUEL_WRONG_PHASE);
    assert_int_equal(regroup(&duel, 3), DUEL_BAD_PLACE);
    assert_int_equal(regroup(&duel, -1), DUEL_BAD_PLACE);
    assert_int_equal(regroup(&duel, 2), DUEL_OK);
    assert_true(
        stack_equal(&duel.position.armies[SIDE_B].stack, STACK(KNIGHTS, PEASANTS, PEASANTS)));
    assert_int_equal(duel.turn, SIDE_A);
    assert_int_equal(regroup(&duel, REGROUP_KEEP), DUEL_OK);
    assert_true(duel.position.armies[SIDE_A].has_token && !duel.position.armies[SIDE_B].has_token);
    // B has no token, and A is left with one card at its next death.
    while (duel.phase == DUEL_FIGHTING) {
        assert_int_equal(play(&duel, ROUND), DUEL_OK);
    }
}

TEST(the_test_for_stalemate_waits_for_the_choices) {
    Duel duel = duel_with_regroup(STACK(PEASANTS, KNIGHTS, PIKEMEN), STACK(KNIGHTS));
    while (duel.turn == SIDE_NONE) {
        assert_int_equal(play(&duel, ROUND), DUEL_OK);
    }
    Duel kept = duel;
    assert_int_equal(regroup(&kept, REGROUP_KEEP), DUEL_OK);
    assert_int_equal(kept.position.outcome, OUTCOME_STALEMATE);
    assert_int_equal(regroup(&duel, 1), DUEL_OK);
    assert_int_equal(duel.phase, DUEL_FIGHTING);
}

TEST(a_side_that_can_afford_nothing_loses_its_picks) {
    DuelSetup setup = {.offer = {{0, 1, 2, 3, 4, 5, 6}, 7},
                       .draft_picks = 3,
                       .stack_limit = 5,
                       .budget = 1,
                       .offer_costs = {9, 2, 3, 11, 1, 4, 2}};
    Duel duel;
    assert_int_equal(open_duel(&duel, setup), DUEL_BAD_BUDGET);
    setup.budget = 9;
    assert_int_equal(open_duel(&duel, setup), DUEL_OK);
    assert_int_equal(play(&duel, (DuelMove){DUEL_MOVE_DRAFT, .card = 3}), DUEL_OVER_BUDGET);
    const CardId picks[] = {0, 2, 4, 5};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(duel.turn, i == 0 ? SIDE_A : SIDE_B);
        assert_int_equal(duel_picks_left(&duel, duel.turn), i == 0 ? 3 : 4 - i);
        assert_int_equal(play(&duel, (DuelMove){DUEL_MOVE_DRAFT, .card = picks[i]}), DUEL_OK);
    }
    assert_int_equal(duel.phase, DUEL_COMMITTING);
    assert_int_equal(duel.hands[SIDE_A].count, 1);
    assert_int_equal(duel.budgets[SIDE_B], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draft_snakes),
        cmocka_unit_test(illegal_moves_are_refused_and_change_nothing),
        cmocka_unit_test(a_bad_set_up_is_refused),
        cmocka_unit_test(regrouping_follows_a_death_and_the_larger_side_goes_first),
        cmocka_unit_test(the_test_for_stalemate_waits_for_the_choices),
        cmocka_unit_test(a_side_that_can_afford_nothing_loses_its_picks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
