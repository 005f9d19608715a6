#include "formats/json.h"
#include "formats/tables/forces_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

#define SAMPLE TEST_DATA "/tables/forces-v1.json"
#define FORCES(body) "{\"format\": \"symbiloc-forces\", \"version\": 1, " body "}"
#define UNITS(list) FORCES("\"crt\": {\"attacker\": {\"units\": " list "}}")

static Forces forces;

static void refused(const char *text, const char *message) {
    g_autoptr(Problems) problems = problems_new();
    forces.crt.turn = 77;
    assert_false(forces_parse(text, "f.json", &forces, problems));
    assert_int_equal(forces.crt.turn, 77);
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, message);
}

TEST(version_1_still_reads) {
    assert_true(forces_read(SAMPLE, &forces, NULL));
    const CrtUnit *unit = &forces.crt.combat.forces[CRT_ATTACKER].units[0];
    assert_string_equal(unit->name, "21. Panzer \"Nord\"");
    assert_int_equal(decimal_compare(unit->power, decimal_of(65, 1)), 0);
    assert_int_equal(unit->type, CRT_TANK);
    assert_int_equal(crt_unit_quality(unit), CRT_QUALITY_A);
    assert_int_equal(forces.crt.combat.forces[CRT_DEFENDER].units[0].casualties, 4);
    assert_true(forces.crt.combat.situation.terrain[CRT_HILLS]);
    assert_int_equal(forces.frontier.combat.variant, FRONTIER_DOUBLE);
    assert_int_equal(forces.tabletop.combat.stands[SIDE_B].modifier, -2);
    assert_true(forces.friction.combat.units[SIDE_A].advantage_next);
}

TEST(writing_keeps_everything_that_was_read) {
    assert_true(forces_read(SAMPLE, &forces, NULL));
    assert_true(forces_write(&forces, scratch_path("again.json"), NULL, NULL));
    g_autofree char *sample = scratch_read(SAMPLE);
    g_autofree char *written = scratch_read(scratch_path("again.json"));
    g_autoptr(GString) again = g_string_new(written);
    // The sample leaves out these optional keys.
    const char *added = "\t\t\"dice\":\t\"\",\n\t\t\"drm\":\t0,\n\t\t\"with\":\t\"\",\n";
    assert_int_equal(g_string_replace(again, added, "", 0), 1);
    assert_string_equal(again->str, sample);
}

TEST(a_short_file_takes_defaults_and_finds_its_table_beside_it) {
    const char *path = scratch_write(
        "game/f.json", FORCES("\"crt\": {\"table\": \"mine.csv\", \"attacker\": {\"units\": "
                              "[{\"power\": 0.3, \"nation\": \"Western Allied\"}]}}"));
    assert_true(forces_read(path, &forces, NULL));
    assert_string_equal(forces.crt.table, scratch_path("game/mine.csv"));
    const CrtForce *sides = forces.crt.combat.forces;
    assert_int_equal(decimal_compare(sides[CRT_ATTACKER].units[0].power, decimal_of(3, 1)), 0);
    assert_int_equal(sides[CRT_ATTACKER].units[0].type, CRT_INFANTRY);
    assert_int_equal(sides[CRT_DEFENDER].count, 0);
}

TEST(a_fault_is_named_by_its_path) {
    refused("{\"format\": \"other\", \"version\": 1}", "not a forces file");
    refused("{\"format\": \"symbiloc-forces\", \"version\": 2}", "newer Symbiloc");
    refused(FORCES("\"crt\": 3"), "f.json: crt: must be an object");
    refused(UNITS("{}"), "crt.attacker.units: must be a list");
    refused(UNITS("[{}]"), "crt.attacker.units[0].power: is missing");
    refused(UNITS("[{\"power\": 0}]"), "must be more than zero");
    refused(UNITS("[{\"power\": 1, \"type\": \"tnak\"}]"), "did you mean \"tank\"?");
    refused(UNITS("[{\"power\": 1, \"casualties\": 8}]"), "casualties: must be a whole number");
    refused(UNITS("[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]"), "the most is 24");
}

TEST(a_misspelt_key_gets_a_warning) {
    g_autoptr(Problems) problems = problems_new();
    assert_true(forces_parse(UNITS("[{\"power\": 1, \"name\": null, \"casulties\": 2}]"), "f.json",
                             &forces, problems));
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, "crt.attacker.units[0]");
    assert_contains(said, "unknown key \"casulties\" is not used, but is kept");
    assert_int_equal(problems_count(problems), 1);
}

TEST(a_save_keeps_the_users_own_keys) {
    const char *path = scratch_write(
        "own.json",
        "{\"format\": \"symbiloc-forces\", \"version\": 1, \"scenario\": [\"Kursk\"], \"crt\": {"
        "\"table\": \"mine.csv\", \"attacker\": {\"units\": ["
        "{\"name\": \"A\", \"power\": 1, \"hex\": \"0101\"},"
        "{\"name\": \"B\", \"power\": 2, \"hex\": \"0202\"}]}}}");
    assert_true(forces_read(path, &forces, NULL));
    CrtForce *force = &forces.crt.combat.forces[CRT_ATTACKER];
    force->units[0] = force->units[--force->count];
    assert_true(forces_write(&forces, path, path, NULL));

    g_autoptr(cJSON) json = json_read(path, FORCES_MAX_BYTES, NULL);
    const cJSON *crt = json_get(json, "crt");
    assert_string_equal(json_get(json, "scenario")->child->valuestring, "Kursk");
    assert_string_equal(json_get_string(crt, "table"), "mine.csv");
    assert_string_equal(json_get_string(json_get(json_get(crt, "attacker"), "units")->child, "hex"),
                        "0202");
}

TEST(a_stray_comma_is_not_called_a_cut) {
    const char *const cases[][2] = {
        {"{\"a\": 1,\n}", "f:1: a comma has nothing after it"},
        {"{\"a\":\n[1, ],\n\"b\": 2}", "f:2: a comma has nothing after it"},
        {"{\"a\": \",]\",\n\"b\": [1", "f:2: the file is cut short"},
        {"{\"a\": \"unfinis", "f:1: the file is cut short"},
        {"{\"a\": 1\n\"b\": 2}", "f:2: this is not valid JSON"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problems) problems = problems_new();
        assert_null(json_parse(cases[i][0], "f", problems));
        g_autofree char *said = problems_to_text(problems);
        assert_contains(said, cases[i][1]);
    }
}

TEST(the_users_own_numbers_keep_their_spelling) {
    const char *path = scratch_write(
        "numbers.json",
        FORCES("\"a\\\"1\": \"-2\\\\\", \"ids\": [9007199254740993, true, 1.50, -1E+999]"));
    assert_true(forces_read(path, &forces, NULL));
    assert_true(forces_write(&forces, path, path, NULL));
    g_autofree char *text = scratch_read(path);
    assert_contains(text, "[9007199254740993, true, 1.50, -1E+999]");
}

TEST(a_power_written_like_thousands_gets_a_warning) {
    g_autoptr(Problems) problems = problems_new();
    assert_true(
        forces_parse(UNITS("[{\"power\": \"1.500\"}, {\"power\": 2.250}, {\"power\": \"1.125\"}]"),
                     "f.json", &forces, problems));
    assert_int_equal(problems_count(problems), 2);
    assert_contains(problems_get(problems, 0)->message, "write 1500");
    assert_contains(problems_get(problems, 1)->message, "write 2250");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_still_reads),
        cmocka_unit_test(writing_keeps_everything_that_was_read),
        cmocka_unit_test(a_short_file_takes_defaults_and_finds_its_table_beside_it),
        cmocka_unit_test(a_fault_is_named_by_its_path),
        cmocka_unit_test(a_misspelt_key_gets_a_warning),
        cmocka_unit_test(a_save_keeps_the_users_own_keys),
        cmocka_unit_test(a_stray_comma_is_not_called_a_cut),
        cmocka_unit_test(the_users_own_numbers_keep_their_spelling),
        cmocka_unit_test(a_power_written_like_thousands_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
