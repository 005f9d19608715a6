// The rules of the combat results table, on the shipped table.
#include "formats/tables/crt_file.h"
#include "formats/tables/crt_units_text.h"
#include "support/testing.h"
#include "words/crt_words.h"

static ResultsTable *printed;
static CrtTable *table;
static CrtCombat combat;
static CrtAssessment assessment;

static void set_up(const char *attack, const char *defence, CrtSituation situation) {
    const CrtUnit model = crt_unit_new(decimal_of(1, 0));
    combat.situation = situation;
    assert_true(crt_units_read(attack, &model, NOWHERE, &combat.forces[CRT_ATTACKER], NULL));
    assert_true(crt_units_read(defence, &model, NOWHERE, &combat.forces[CRT_DEFENDER], NULL));
    assert_true(crt_assess(table, &combat, &assessment));
}

#define SET_UP(attack, defence, ...) set_up(attack, defence, (CrtSituation){__VA_ARGS__})
#define OPEN .shift = 0

// Frees `text`.
#define assert_taken(text, expected)                                                               \
    do {                                                                                           \
        g_autofree char *taken = (text);                                                           \
        assert_string_equal(taken, expected);                                                      \
    } while (0)
#define assert_column(expected)                                                                    \
    assert_taken(crt_ratio_text(&table->columns[assessment.column]), expected)

static void assert_decimal(Decimal value, const char *expected) {
    const DecimalText written = decimal_text(value);
    assert_string_equal(written.text, expected);
}

static void fight(int roll) {
    const CrtResult result = crt_resolve(table, &combat, assessment.column, roll);
    crt_apply(&combat, &result);
}

TEST(ratios_round_down_exactly) {
    static const char *const CASES[][3] = {
        {"0.3", "0.1", "3-1"}, {"2.4", "3", "4-5"},   {"2.39", "3", "2-3"},
        {"1", "3", "1-3"},     {"0.7", "2.1", "1-3"}, {"2.99999999999999999999", "1", "5-2"},
        {"1", "100", "1-5"},   {"100", "1", "5-1"},   {"1", "3.0001", "1-4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        SET_UP(CASES[i][0], CASES[i][1], OPEN);
        assert_column(CASES[i][2]);
    }
}

TEST(the_ladder_runs_on_past_both_ends) {
    static const char *const RUNGS[] = {"6-1", "8-1", "10-1", "12-1", "16-1", "20-1", "24-1"};
    for (int i = 0; i < (int)G_N_ELEMENTS(RUNGS); i++) {
        const CrtRatio above = crt_ladder_ratio(table, table->column_count + i);
        const CrtRatio below = crt_ladder_ratio(table, -1 - i);
        assert_taken(crt_ratio_text(&above), RUNGS[i]);
        assert_taken(crt_ratio_text(&(CrtRatio){below.defence, below.attack}), RUNGS[i]);
    }
    for (int rung = -100; rung < 100; rung++) {
        const CrtRatio ratio = crt_ladder_ratio(table, rung);
        assert_int_equal(crt_ladder_rung(table, &ratio), rung);
    }
}

TEST(shifts_are_added_before_clamping) {
    SET_UP("20", "1", .terrain[CRT_CITY] = true);
    assert_column("5-1");
    assert_true(assessment.may_overrun);
    SET_UP("19", "1", .terrain[CRT_CITY] = true);
    assert_column("4-1");
    assert_false(assessment.may_overrun);
    SET_UP("1", "10", .shift = 4);
    assert_column("1-4");
    SET_UP("1", "1", .terrain[CRT_CITY] = true, .terrain[CRT_MOUNTAINS] = true, .shift = 12);
    assert_column("1-1");
}

TEST(the_ground_and_works_shift_left) {
    static const int SHIFTS[CRT_TERRAIN_COUNT] = {0, 2, 4, 6, 3, 6, 6};
    for (CrtTerrain terrain = 0; terrain < CRT_TERRAIN_COUNT; terrain++) {
        CrtSituation situation = {0};
        situation.terrain[terrain] = true;
        set_up("1", "1", situation);
        assert_int_equal(assessment.net_shift, -SHIFTS[terrain]);
    }
    SET_UP("1", "1", .works = CRT_ENTRENCHED, .out_of_range = true);
    assert_int_equal(assessment.net_shift, -6);
    SET_UP("1", "1 entrenched", .works = CRT_FORTIFIED, .extra_fortified = 2);
    assert_int_equal(assessment.net_shift, -8);
    SET_UP("1", "1", .works = CRT_FORTIFIED, .meeting = true);
    assert_int_equal(assessment.net_shift, 0);
    assert_taken(crt_shift_text(&assessment.shifts[0]), "Fortified: none in a meeting engagement");
}

TEST(combined_arms_follow_the_unit_types) {
    static const struct {
        const char *attack, *defence;
        CrtSituation situation;
        int shift;
    } CASES[] = {
        {"4 tank | 4", "1", {OPEN}, 3},
        {"4 tank | 2 jaeger | 3 panzergrenadier", "1", {OPEN}, 3},
        {"4 tank | 3.9", "1", {OPEN}, 0},
        {"4 tank | 9 artillery", "1", {OPEN}, 0},
        {"4 tank reserve | 4", "1", {OPEN}, 0},
        {"4 tank | 12", "1", {.terrain[CRT_HILLS] = true}, 2 - 3},
        {"4 tank | 11", "1", {.terrain[CRT_HILLS] = true}, -3},
        {"4 tank", "1", {.terrain[CRT_FLAT] = true}, 3},
        {"4 tank | 4", "1", {.terrain[CRT_FLAT] = true}, 3},
        {"4 tank", "1", {.terrain = {[CRT_FLAT] = true, [CRT_CITY] = true}}, -6},
        {"4", "1", {.terrain[CRT_FLAT] = true}, 0},
        {"4 tank", "1 tank", {.terrain[CRT_FLAT] = true}, 0},
        {"4 tank | 4", "1 | 1 antitank", {OPEN}, 0},
        {"4 tank | 4", "1", {.antitank = true}, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        set_up(CASES[i].attack, CASES[i].defence, CASES[i].situation);
        assert_int_equal(assessment.net_shift, CASES[i].shift);
    }
}

TEST(multipliers_are_the_published_figures) {
    static const char *const AGAINST[] = {"1",    "0.8",  "0.67",   "0.5",  "0.4",
                                          "0.33", "0.25", "0.2",    "0.17", "0.125",
                                          "0.1",  "0.08", "0.0625", "0.05", "0.041875"};
    for (int i = 0; i < (int)G_N_ELEMENTS(AGAINST); i++) {
        assert_decimal(crt_multiplier(-i), AGAINST[i]);
    }
    assert_decimal(crt_multiplier(2), "1.5");
    assert_decimal(crt_multiplier(3), "2");
    assert_decimal(crt_multiplier(13), "20");
}

TEST(wear_shifts_unless_units_differ_or_multipliers_are_chosen) {
    SET_UP("6 1c1d | 3 2d", "3 1d", OPEN);
    assert_int_equal(assessment.net_shift, -1);
    assert_column("5-2");
    SET_UP("6 1c1d | 3 2d", "3 1d", .multipliers = true);
    assert_int_equal(assessment.net_shift, 0);
    assert_taken(crt_strength_text(&combat, &assessment, CRT_ATTACKER),
                 "Attack: 6 × 0.67 + 3 × 0.67 = 6.03, by multipliers");

    SET_UP("6 1d | 4 1d out-of-range", "2 entrenched | 2 shift=2", OPEN);
    assert_int_equal(assessment.strengths[CRT_ATTACKER].method, CRT_BY_REQUIRED_MULTIPLIERS);
    assert_int_equal(assessment.net_shift, 0);
    assert_decimal(assessment.strengths[CRT_ATTACKER].total, "6.4");
    assert_decimal(assessment.strengths[CRT_DEFENDER].total, "7");
}

TEST(the_furthest_forces_stay_exact) {
    SET_UP("999999999999 shift=24", "0.00000000000000000001 6c99d shift=-24", .multipliers = true);
    assert_column("5-1");
    SET_UP("0.00000000000000000001 6c99d shift=-24 out-of-range | 0.00000000000000000001 6c99d",
           "999999999999 shift=24 | 1", .shift = -CRT_SHIFT_MAX);
    assert_column("1-5");
    g_auto(CrtLookup) lookup = crt_lookup_new(printed, &(CrtTableUse){0}, &combat);
    assert_taken(crt_next_column_text(&lookup), "No attack could reach 1-4.");
}

TEST(the_power_named_reaches_the_next_column_and_less_does_not) {
    Rng rng = rng_seeded(6, RNG_ANALYSIS);
    for (int i = 0; i < 200; i++) {
        SET_UP("1", "1", .shift = rng_below(&rng, 13) - 8);
        Decimal *attack = &combat.forces[CRT_ATTACKER].units[0].power;
        *attack = decimal_of(1 + rng_below(&rng, 400), 1);
        combat.forces[CRT_DEFENDER].units[0].power = decimal_of(1 + rng_below(&rng, 400), 1);
        crt_assess(table, &combat, &assessment);
        const int column = assessment.column;
        if (column + 1 == table->column_count) {
            assert_true(decimal_is_zero(assessment.power_to_next));
            continue;
        }
        *attack = decimal_add(*attack, assessment.power_to_next);
        crt_assess(table, &combat, &assessment);
        assert_int_equal(assessment.column, column + 1);
        *attack = decimal_subtract(*attack, decimal_of(1, 2));
        crt_assess(table, &combat, &assessment);
        assert_true(assessment.column <= column);
    }
}

TEST(quality_comes_from_nation_grade_and_leadership) {
    SET_UP("1 german | 1 western-allied | 1 japanese | 1 russian elite | 1 italian second-line | "
           "1 german elite leadership=2 | 1 E second-line | 1 B leadership=-2",
           "1", OPEN);
    for (int i = 0; i < combat.forces[CRT_ATTACKER].count; i++) {
        assert_int_equal('A' + crt_unit_quality(&combat.forces[CRT_ATTACKER].units[i]),
                         "BCCCEAED"[i]);
    }
}

TEST(each_unit_reads_its_own_table) {
    SET_UP("Guards: 1 A | Levy: 1 E | Sendai: 1 japanese | 1 reserve", "15", OPEN);
    const CrtResult result = crt_resolve(table, &combat, assessment.column, 1);
    assert_taken(crt_result_text(printed, &combat, &result, true),
                 "Guards (A): 2 casualties, 2 disruptions and a retreat (2c2dr*) → 2c 2d.\n"
                 "Levy (E): 2 casualties, 6 disruptions and a retreat (2c6dr*) → 2c 6d.\n"
                 "Sendai (C): 6 casualties and a retreat (2c4dr, each d as a c) → 6c, cadre.\n"
                 "Defender (C): no effect.");
    crt_apply(&combat, &result);
    const CrtUnit *units = combat.forces[CRT_ATTACKER].units;
    assert_true(units[2].retreating);
    assert_int_equal(units[3].casualties, 0);
}

TEST(losses_carry_until_a_unit_is_eliminated) {
    SET_UP("1 4c", "1", .shift = 4);
    const CrtUnit *unit = &combat.forces[CRT_ATTACKER].units[0];
    assert_int_equal(crt_unit_condition(unit), CRT_FIT);
    fight(1);
    assert_int_equal(crt_unit_condition(unit), CRT_CADRE);
    assert_true(crt_assess(table, &combat, &assessment));
    assert_column("2-5");
    fight(1);
    assert_int_equal(crt_unit_condition(unit), CRT_ELIMINATED);
    assert_false(crt_assess(table, &combat, &assessment));
    assert_null(crt_replace_and_describe(&combat, CRT_ATTACKER, 0));
}

TEST(an_overrun_costs_only_the_defence) {
    SET_UP("5", "1", OPEN);
    const CrtResult result = crt_overrun(&combat);
    assert_false(result.reconstructed);
    assert_taken(crt_result_text(printed, &combat, &result, false),
                 "Defender: 1 casualty, 2 disruptions and a retreat (c2dr).\n"
                 "The attacker is unharmed and moves on.");
}

TEST(only_a_full_turn_in_reserve_recovers) {
    SET_UP("Tired: 1 | Idle: 1 2d elsewhere", "1", OPEN);
    fight(1);
    combat.forces[CRT_ATTACKER].units[0].duty = CRT_RESERVE;
    assert_taken(crt_end_turn_and_describe(&combat),
                 "No disrupted unit spent the whole turn in reserve.");
    assert_taken(crt_end_turn_and_describe(&combat),
                 "Tired sheds a disruption in reserve; now 1c 2d.");
    assert_taken(crt_replace_and_describe(&combat, CRT_ATTACKER, 0),
                 "Tired has a casualty replaced; now 2d.");
}

TEST(odds_sum_the_column) {
    SET_UP("4", "1", OPEN);
    const CrtOdds odds = crt_odds(table, &combat, assessment.column);
    assert_near(odds.sides[CRT_ATTACKER].retreat, 0, 0);
    assert_near(odds.sides[CRT_ATTACKER].casualties, 1 / 6.0, 1e-15);
    assert_near(odds.sides[CRT_DEFENDER].retreat, 4 / 6.0, 1e-15);
    assert_near(odds.sides[CRT_DEFENDER].casualties, 8 / 6.0, 1e-15);
    assert_near(odds.sides[CRT_DEFENDER].disruptions, 16 / 6.0, 1e-15);
}

TEST(the_shipped_table_is_symmetric_and_marks_its_reconstruction) {
    assert_int_equal(crt_table_cell_count(table), 900);
    assert_int_equal(crt_table_reconstructed_count(table), 900 - 39);
    for (int i = 0; i < CRT_QUALITY_COUNT * 6 * 15; i++) {
        const CrtPlace place = {(CrtQuality)(i / 90), 1 + i / 15 % 6, CRT_ATTACKER, i % 15};
        const CrtPlace mirror = {place.quality, 7 - place.roll, CRT_DEFENDER, 14 - place.column};
        assert_string_equal(crt_table_cell(table, place)->code,
                            crt_table_cell(table, mirror)->code);
    }
}

int main(void) {
    printed = crt_file_read(NULL, NULL);
    table = results_table_rolled(printed, printed->dice, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratios_round_down_exactly),
        cmocka_unit_test(the_ladder_runs_on_past_both_ends),
        cmocka_unit_test(shifts_are_added_before_clamping),
        cmocka_unit_test(the_ground_and_works_shift_left),
        cmocka_unit_test(combined_arms_follow_the_unit_types),
        cmocka_unit_test(multipliers_are_the_published_figures),
        cmocka_unit_test(wear_shifts_unless_units_differ_or_multipliers_are_chosen),
        cmocka_unit_test(the_furthest_forces_stay_exact),
        cmocka_unit_test(the_power_named_reaches_the_next_column_and_less_does_not),
        cmocka_unit_test(quality_comes_from_nation_grade_and_leadership),
        cmocka_unit_test(each_unit_reads_its_own_table),
        cmocka_unit_test(losses_carry_until_a_unit_is_eliminated),
        cmocka_unit_test(an_overrun_costs_only_the_defence),
        cmocka_unit_test(only_a_full_turn_in_reserve_recovers),
        cmocka_unit_test(odds_sum_the_column),
        cmocka_unit_test(the_shipped_table_is_symmetric_and_marks_its_reconstruction),
    };
    const int failures = table ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    free(table);
    return failures;
}
