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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draft_snakes),
        cmocka_unit_test(illegal_moves_are_refused_and_change_nothing),
        cmocka_unit_test(a_bad_set_up_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
