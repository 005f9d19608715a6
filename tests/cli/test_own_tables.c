// The crt command on other games' tables.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#define assert_key(json, key, expected) assert_string_equal(json_get_string(json, key), expected)

static double chance_of(const cJSON *json, const char *code) {
    const cJSON *result = NULL;
    cJSON_ArrayForEach(result, json_get(json, "results")) {
        if (g_str_equal(json_get_string(result, "result"), code)) {
            return number_at(result, "chance");
        }
    }
    return 0;
}

TEST(the_odds_follow_the_dice_and_the_modifier) {
    const char *table =
        scratch_write("rows.csv", "Die,1:1\n0,AE\n1,AR\n2,AR\n3,NE\n4,NE\n5,NE\n6,DR\n7,DE\n");
    g_autoptr(Run) unnamed = RUN("crt", "1", "1", "--table", table);
    assert_int_equal(unnamed->status, 0);
    assert_contains(unnamed->err, "fits no usual die");
    g_autoptr(cJSON) plain = RUN_JSON("crt", "1", "1", "--table", table, "--dice", "d6");
    assert_near(chance_of(plain, "NE"), 0.5, 1e-12);
    assert_near(chance_of(plain, "DE"), 0, 0);
    g_autoptr(cJSON) raised =
        RUN_JSON("crt", "1", "1", "--table", table, "--dice", "d6", "--drm", "+3", "--die", "6");
    assert_key(raised, "attacker", "DE");
    assert_near(number_at(raised, "die"), 6, 0);
    assert_near(number_at(raised, "row"), 9, 0);
    assert_near(chance_of(raised, "DE"), 0.5, 1e-12);
    g_autoptr(Run) odd = RUN("crt", "1", "1", "--table", table, "--dice", "9d99");
    assert_int_equal(odd->status, 2);
}

TEST(each_side_has_its_part_in_a_result) {
    g_autoptr(cJSON) json = RUN_JSON("crt", "12", "5", "--drm", "-9");
    assert_int_equal(cJSON_GetArraySize(json_get(json, "results")), 1);
    assert_near(chance_of(json, "cd/d"), 1, 0);
    assert_near(number_at(json_get(json_get(json, "odds"), "defender"), "retreat"), 0, 0);
}

static void assert_column(const char *table, const char *attack, const char *shift,
                          const char *column, double to_next) {
    g_autoptr(cJSON) json = RUN_JSON("crt", attack, "10", "--table", table, "--shift", shift);
    assert_key(json, "column", column);
    const cJSON *next = json_get(json, "power_to_next_column");
    assert_near(cJSON_IsNull(next) ? 0 : next->valuedouble, to_next, 1e-12);
}

TEST(columns_may_be_differences_or_percentages) {
    const char *differences = scratch_write("d.csv", "d6;≤-3;-2,1;0;+1 to +3;+4+\n1-6;a;b;c;d;e\n");
    assert_column(differences, "1", "0", "≤-3", 7);
    assert_column(differences, "9.5", "0", "-2,1", 0.5);
    assert_column(differences, "13", "0", "+1 to +3", 1);
    assert_column(differences, "99", "1L", "+1 to +3", 0);
    const char *percentages = scratch_write("p.csv", "d6,<50%,50-149%,150%+\n1-6,a,b,c\n");
    assert_column(percentages, "4.99", "0", "<50%", 0.01);
    assert_column(percentages, "5", "0", "50-149%", 10);
    assert_column(percentages, "5", "1R", "150%+", 0);
}

TEST(only_erwins_kind_of_table_has_his_overrun) {
    const char *table =
        scratch_write("own.csv", "d6,1:1,3:1,6:1\n1-3,AR,NE,DR\n4-6,NE,DR,DE*\nDE = Defender lost\n"
                                 "* = Advance\nshift,River,1L\nmodifier,Air,+3\n");
    g_autoptr(cJSON) json = RUN_JSON("crt", "9", "1", "--table", table, "--die", "4");
    assert_true(cJSON_IsFalse(json_get(json, "may_overrun")));
    assert_true(cJSON_IsFalse(json_get(json, "reconstructed")));
    assert_key(json, "attacker", "DE*");
    g_autoptr(Run) overrun = RUN("crt", "9", "1", "--table", table, "--overrun");
    assert_int_equal(overrun->status, 1);
    g_autoptr(Run) told = RUN("crt", "9", "1", "--table", table, "--die", "1", "--with", "air");
    assert_contains(told->out, "A roll of 1 + 3 = 4 at 6-1\nResult: DE* (Defender lost; Advance)");

    const char *forces = scratch_path("forces.json");
    g_autoptr(cJSON) saved = RUN_JSON("crt", "6", "1", "--table", table, "--with", "River", "--drm",
                                      "1", "--save", forces);
    g_autoptr(cJSON) again = RUN_JSON("crt", "--forces", forces, "--die", "3");
    assert_key(saved, "column", "3-1");
    assert_key(again, "attacker", "DR");
    g_autoptr(cJSON) hills = RUN_JSON("crt", "6", "1", "--table", table, "--terrain", "hills");
    assert_key(hills, "column", "1-1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_follow_the_dice_and_the_modifier),
        cmocka_unit_test(each_side_has_its_part_in_a_result),
        cmocka_unit_test(columns_may_be_differences_or_percentages),
        cmocka_unit_test(only_erwins_kind_of_table_has_his_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
