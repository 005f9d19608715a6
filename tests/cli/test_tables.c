// The crt, frontier, tabletop and friction commands.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static const char CLASSIC[] = TEST_DATA "/tables/classic.csv";

#define assert_key(json, key, expected) assert_string_equal(json_get_string(json, key), expected)
#define assert_refused(status, message, ...) check_refused(RUN(__VA_ARGS__), status, message)

static void check_refused(Run *run, int status, const char *message) {
    assert_contains(run->err, message);
    assert_int_equal(run->status, status);
    assert_string_equal(run->out, "");
    run_free(run);
}

static double chance(const cJSON *json, const char *key) {
    return number_at(json_get(json, "odds"), key);
}

static const cJSON *unit(const cJSON *json, int index) {
    return cJSON_GetArrayItem(json_get(json, "units"), index);
}

TEST(crt_looks_up_two_numbers) {
    g_autoptr(cJSON) known = RUN_JSON("crt", "0,3", "0.1", "--terrain", "hills", "--die", "1");
    assert_key(known, "start_column", "3-1");
    assert_key(known, "column", "3-2");
    assert_key(known, "attacker", "c2d");
    assert_key(known, "defender", "d");
    assert_true(cJSON_IsFalse(json_get(known, "reconstructed")));

    g_autoptr(cJSON) made =
        RUN_JSON("crt", "1", "1", "--shift", "-2", "--quality", "A,E", "--die", "6");
    assert_key(made, "column", "2-3");
    assert_key(made, "attacker", "d");
    assert_key(made, "defender", "c3dr");
    assert_true(cJSON_IsTrue(json_get(made, "reconstructed")));
}

TEST(crt_shows_its_working_and_repeats_a_seed) {
    g_autoptr(Run) first = RUN("crt", "6 tank | 8 1d", "3", "--entrenched", "--seed", "9");
    g_autoptr(Run) again = RUN("crt", "6 tank | 8 1d", "3", "--entrenched", "--seed", "9");
    assert_string_equal(first->out, again->out);
    assert_contains(first->out, "6 + 8 × 0.8 = 12.4, by multipliers");
    assert_contains(first->out, "Entrenched 3L; Combined arms 3R");
    assert_contains(first->out, "* Reconstructed: 861");
}

TEST(crt_carries_forces_from_one_run_to_the_next) {
    const char *file = scratch_path("forces.json");
    cJSON_Delete(
        RUN_JSON("crt", "10 | Spare: 2 1c2d reserve", "Line: 2", "--overrun", "--save", file));
    g_autoptr(cJSON) rested =
        RUN_JSON("crt", "--forces", file, "--end-turn", "--replace", "spare", "--save", file);
    assert_near(number_at(unit(rested, 1), "casualties"), 0, 0);
    assert_near(number_at(unit(rested, 1), "disruptions"), 1, 0);
    g_autoptr(cJSON) next = RUN_JSON("crt", "--forces", file, "--fortification", "7", "--die", "1");
    assert_near(number_at(next, "shift"), 3 - 7, 0);
    assert_key(unit(next, 2), "name", "Line");
}

TEST(crt_reads_a_table_of_ones_own) {
    g_autoptr(cJSON) json = RUN_JSON("crt", "7", "4", "--table", CLASSIC, "--die", "12");
    assert_key(json, "column", "1.5-1");
    assert_key(json, "defender", "DE");
    assert_refused(2, "--die", "crt", "7", "4", "--table", CLASSIC, "--die", "1");
    assert_refused(1, "is a date", "crt", "1", "1", "--table",
                   scratch_write("dates.csv", "die,1-Jan\n1,x\n"));
}

TEST(crt_adds_shifts_as_the_rules_write_them) {
    g_autoptr(cJSON) json = RUN_JSON("crt", "5", "1", "--shift", "-1", "--shift", "3l", "--shift",
                                     "2R", "--terrain", "hill");
    assert_near(number_at(json, "shift"), -5, 0);
    assert_refused(2, "--shift takes", "crt", "1", "1", "--shift", "-2L");
}

TEST(crt_saves_over_nothing_but_forces) {
    static const char TABLE[] = "die,1-1\n1,x\n2,y\n";
    const char *path = scratch_write("mine.csv", TABLE);
    assert_refused(1, "was not replaced", "crt", "1", "1", "--table", path, "--save", path);
    g_autofree char *kept = scratch_read(path);
    assert_string_equal(kept, TABLE);
}

TEST(crt_refuses_bad_input) {
    assert_refused(1, "more than zero", "crt", "0", "1");
    assert_refused(1, "defence: cannot use \"-2\"", "crt", "1", "-2");
    assert_refused(1, "is a number", "crt", "many", "1");
    assert_refused(1, "enter a power", "crt", "", "1");
    assert_refused(1, "looks like odds", "crt", "3:1", "1");
    assert_refused(1, "did you mean \"german\"?", "crt", "3 germna", "1");
    assert_refused(1, "did you mean \"hills\"?", "crt", "3", "1", "--terrain", "hils");
    assert_refused(1, "write 1d or D", "crt", "10 d", "5");
    assert_refused(1, "unknown quality", "crt", "3", "1", "--quality", "A,F");
    assert_refused(1, "needs 5-1", "crt", "4", "1", "--overrun");
    assert_refused(1, "not eliminated", "crt", "4 7c", "1");
    assert_refused(2, "ATTACK and DEFENCE", "crt", "4");
}

TEST(frontier_gives_odds_and_fights) {
    g_autoptr(cJSON) odds = RUN_JSON("frontier", "machine gun", "5");
    assert_near(chance(odds, "a_destroyed"), 4 / 36.0, 1e-15);
    assert_near(chance(odds, "b_retreats"), 15 / 36.0, 1e-15);
    assert_null(json_get(odds, "dice"));
    g_autoptr(Run) run = RUN("frontier", "4,5", "4", "--blocked", "b", "--dice", "2,2");
    assert_contains(run->out, "B is destroyed, as it cannot retreat.");
    g_autoptr(Run) variant = RUN("frontier", "5", "4", "--variant", "double", "--dice", "6,5");
    assert_contains(variant->out, "B retreats two squares.");
    assert_refused(1, "more than zero", "frontier", "0", "5");
    assert_refused(2, "--dice", "frontier", "5", "5", "--dice", "7,1");
}

TEST(tabletop_gives_odds_and_fights) {
    g_autoptr(cJSON) odds = RUN_JSON("tabletop", "2", "2");
    assert_near(chance(odds, "b_chooses"), 52 / 144.0, 1e-15);
    g_autoptr(Run) run = RUN("tabletop", "1", "3", "--modifiers", "2,0", "--dice", "4,4",
                             "--tie-dice", "2,9", "--choose", "hold");
    assert_contains(run->out, "A holds and loses its last point, and is removed.");
    g_autoptr(cJSON) given = RUN_JSON("tabletop", "2", "2", "--dice", "4,5");
    g_autoptr(cJSON) tied = RUN_JSON("tabletop", "2", "2", "--dice", "4,4");
    assert_null(json_get(given, "seed"));
    assert_non_null(json_get(tied, "seed"));
    assert_refused(1, "points", "tabletop", "x", "2");
}

TEST(friction_gives_odds_and_fights) {
    g_autoptr(cJSON) plain = RUN_JSON("friction", "3", "-3", "--skirmishers", "a");
    g_autoptr(cJSON) flagged =
        RUN_JSON("friction", "0", "0", "--skirmishers", "a", "--flanking", "a", "--superior", "a",
                 "--advantage", "a", "--no-light", "b", "--flanks-touched", "0,2");
    assert_true(cJSON_Compare(plain, flagged, true));
    assert_near(chance(plain, "a_fatigue"), 0.5, 1e-15);
    g_autoptr(Run) run = RUN("friction", "0", "0", "--skirmishers", "b", "--dice", "1,2",
                             "--second-die", "5", "--choose", "retreat");
    assert_contains(run->out, "B throws 2 and 5, and picks the 5.");
    assert_contains(run->out, "A retreats one move or square instead of the hit.");
    assert_refused(2, "alone has --skirmishers", "friction", "0", "0", "--second-die", "3");
    assert_refused(2, "a, b or both", "friction", "0", "0", "--skirmishers", "c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crt_looks_up_two_numbers),
        cmocka_unit_test(crt_shows_its_working_and_repeats_a_seed),
        cmocka_unit_test(crt_carries_forces_from_one_run_to_the_next),
        cmocka_unit_test(crt_reads_a_table_of_ones_own),
        cmocka_unit_test(crt_adds_shifts_as_the_rules_write_them),
        cmocka_unit_test(crt_saves_over_nothing_but_forces),
        cmocka_unit_test(crt_refuses_bad_input),
        cmocka_unit_test(frontier_gives_odds_and_fights),
        cmocka_unit_test(tabletop_gives_odds_and_fights),
        cmocka_unit_test(friction_gives_odds_and_fights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
