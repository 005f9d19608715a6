// The standard dice give each figure that the designer states, and are fair.
#include "support/testing.h"
#include "units.h"

static int hits(Die die, SymbolSet pool, SymbolSet enemy_pool) {
    return dice_hitting_faces(dice_standard(), die,
                              &(Situation){.pool = pool, .enemy_pool = enemy_pool});
}

static int heals(SymbolSet pool, SymbolSet enemy_pool) {
    int count = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        count += face_heals(&dice_standard()->faces[DIE_BLUE][face],
                            &(Situation){.pool = pool, .enemy_pool = enemy_pool});
    }
    return count;
}

TEST(an_attack_hits_four_faces_and_two_against_its_counter) {
    const SymbolSet counters[MODE_COUNT] = {BIT(MANEUVER), BIT(SHIELD), BIT(WARD)};
    for (Die mode = 0; (int)mode < MODE_COUNT; mode++) {
        assert_int_equal(hits(mode, 0, 0), 4);
        for (int counter = 0; counter < MODE_COUNT; counter++) {
            assert_int_equal(hits(mode, 0, counters[counter]), counter == (int)mode ? 2 : 4);
        }
    }
}

TEST(helm_armor_and_barrier_each_stop_one_face_of_two_modes) {
    const SymbolSet spares[MODE_COUNT] = {BIT(BARRIER), BIT(HELM), BIT(ARMOR)};
    for (Die mode = 0; (int)mode < MODE_COUNT; mode++) {
        for (int symbol = 0; symbol < MODE_COUNT; symbol++) {
            assert_int_equal(hits(mode, 0, spares[symbol]), symbol == (int)mode ? 4 : 3);
        }
    }
}

TEST(each_booster_turns_one_miss_of_its_own_mode_into_a_hit) {
    for (Symbol booster = SYMBOL_BLADE; booster <= SYMBOL_SURGE; booster++) {
        for (Die mode = 0; (int)mode < MODE_COUNT; mode++) {
            const bool own_mode = (booster - SYMBOL_BLADE) / 2 == (int)mode;
            assert_int_equal(hits(mode, SYMBOL_BIT(booster), 0), own_mode ? 5 : 4);
        }
    }
}

TEST(support_attacks_hit_two_three_and_four_faces) {
    const SymbolSet attacks[] = {BIT(FLANK), BIT(BARRAGE), BIT(AFFLICTION)};
    const SymbolSet counters[] = {BIT(MANEUVER), BIT(SHIELD), BIT(WARD)};
    const SymbolSet all = attacks[0] | attacks[1] | attacks[2];
    for (int i = 0; i < 3; i++) {
        assert_int_equal(hits(DIE_RED, attacks[i], 0), 2);
        assert_int_equal(hits(DIE_RED, attacks[i], counters[i]), 1);
        assert_int_equal(hits(DIE_RED, all & ~attacks[i], 0), 3);
    }
    assert_int_equal(hits(DIE_RED, all, 0), 4);
    assert_int_equal(hits(DIE_RED, all, BIT(HELM) | BIT(ARMOR) | BIT(BARRIER)), 4);
}

TEST(surround_hits_two_faces_only_while_outnumbering) {
    const Situation more = {.pool = BIT(SURROUND), .outnumbering = true};
    assert_int_equal(dice_hitting_faces(dice_standard(), DIE_RED, &more), 2);
    assert_int_equal(hits(DIE_RED, BIT(SURROUND), 0), 0);
}

TEST(ambush_and_heal_match_half_the_time_and_have_one_counter_each) {
    assert_int_equal(hits(DIE_BLUE, BIT(AMBUSH), ~BIT(DETECT)), 3);
    assert_int_equal(hits(DIE_BLUE, BIT(AMBUSH), BIT(DETECT)), 0);
    assert_int_equal(heals(BIT(HEAL), ~BIT(WOUND)), 3);
    assert_int_equal(heals(BIT(HEAL), BIT(WOUND)), 0);
    assert_int_equal(heals(BIT(AMBUSH), 0), 0);
}

TEST(the_generator_gives_the_published_splitmix64_sequence) {
    Rng rng = {1234567};
    assert_int_equal(rng_next(&rng), UINT64_C(6457827717110365317));
    assert_int_equal(rng_next(&rng), UINT64_C(3203168211198807973));
}

TEST(pairs_of_rolls_are_uniform) {
    enum { PAIRS = 360000, CELLS = FACE_COUNT * FACE_COUNT };
    int counts[CELLS] = {0};
    Rng rng = rng_seeded(7, RNG_DICE);
    for (int i = 0; i < PAIRS; i++) {
        const int first = rng_below(&rng, FACE_COUNT);
        counts[first * FACE_COUNT + rng_below(&rng, FACE_COUNT)]++;
    }
    const double expected = (double)PAIRS / CELLS;
    double chi_squared = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        chi_squared += (counts[cell] - expected) * (counts[cell] - expected) / expected;
    }
    // The 0.1% and 99.9% points for 35 degrees of freedom.
    assert_true(chi_squared > 14.7 && chi_squared < 66.6);
}

TEST(streams_and_high_seed_bits_give_other_dice) {
    const Rng base = rng_seeded(1, RNG_DICE);
    assert_int_not_equal(base.state, rng_seeded(1, RNG_SHOW).state);
    assert_int_not_equal(base.state, rng_seeded(1 + (UINT64_C(1) << 63), RNG_DICE).state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_hits_four_faces_and_two_against_its_counter),
        cmocka_unit_test(helm_armor_and_barrier_each_stop_one_face_of_two_modes),
        cmocka_unit_test(each_booster_turns_one_miss_of_its_own_mode_into_a_hit),
        cmocka_unit_test(support_attacks_hit_two_three_and_four_faces),
        cmocka_unit_test(surround_hits_two_faces_only_while_outnumbering),
        cmocka_unit_test(ambush_and_heal_match_half_the_time_and_have_one_counter_each),
        cmocka_unit_test(the_generator_gives_the_published_splitmix64_sequence),
        cmocka_unit_test(pairs_of_rolls_are_uniform),
        cmocka_unit_test(streams_and_high_seed_bits_give_other_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
