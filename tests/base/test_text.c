// Names, numbers and suggestions as people type them.
#include "base/problems.h"
#include "base/text.h"
#include "support/testing.h"

TEST(names_match_whatever_their_case_spacing_or_normal_form) {
    assert_true(text_same("  ÉLITE\u00a0 guard ", "e\u0301lite Guard"));
    assert_true(text_same("STRASSE", "Straße"));
    assert_true(text_same("Орки", "оРКИ"));
    assert_false(text_same("Élite", "Elite"));
    assert_int_equal(text_find_key(" Stack Bonus", (const char *const[]){"a", "stack_bonus", NULL}),
                     1);
}

TEST(whole_numbers_are_read_as_spreadsheets_write_them) {
    static const char *const threes[] = {"3", " +3 ", "3.0", "3,00", "03", "３", "3E+00"};
    static const char *const bad[] = {"",   "3.5", "3,000", "3.000", "three",
                                      "3x", "11",  "-1",    "nan",   "99999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(threes); i++) {
        int value = 0;
        assert_true(text_parse_int(threes[i], 0, 10, &value));
        assert_int_equal(value, 3);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        int value = 7;
        assert_false(text_parse_int(bad[i], 0, 10, &value));
        assert_int_equal(value, 7);
    }
}

TEST(decimals_take_a_point_or_a_comma_and_print_exactly) {
    double value = 0;
    assert_true(text_parse_number("−2,4", &value));
    assert_near(value, -2.4, 0);
    assert_false(text_parse_number("inf", &value));
    assert_false(text_parse_number("1e999", &value));
    assert_false(text_parse_number("0x10", &value));
    g_autofree char *sum = text_from_number(0.1 + 0.2);
    g_autofree char *tiny = text_from_decimals(-0.001, 1);
    assert_string_equal(sum, "0.30000000000000004");
    assert_string_equal(tiny, "0.0");
}

TEST(a_seed_has_64_bits) {
    uint64_t seed = 0;
    assert_true(text_parse_seed("18446744073709551615", &seed));
    assert_true(seed == UINT64_MAX);
    assert_false(text_parse_seed("18446744073709551616", &seed));
    assert_false(text_parse_seed("-1", &seed));
}

TEST(yes_and_no_have_many_spellings) {
    static const char *const words[] = {"Yes", "no", "TRUE", "False", "1",
                                        "0",   "x",  "-",    "WAHR",  "FAUX"};
    bool value = false;
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        assert_true(text_parse_yes_no(words[i], &value));
        assert_int_equal(value, i % 2 == 0);
    }
    assert_false(text_parse_yes_no("maybe", &value));
}

TEST(a_slip_gets_a_suggestion_and_anything_else_a_list) {
    const char *const choices[] = {"shield", "maneuver", "Light Cavalry", NULL};
    assert_string_equal(text_closest("sheild", choices), "shield");
    assert_string_equal(text_closest("manoeuvre", choices), "maneuver");
    assert_string_equal(text_closest("cavalry", choices), "Light Cavalry");
    g_autofree char *list = text_suggest("laser", choices);
    assert_string_equal(list, "use shield, maneuver or Light Cavalry");
}

TEST(problems_are_safe_to_print_and_limited_in_number) {
    g_autoptr(Problems) problems = problems_new();
    for (int i = 0; i < PROBLEMS_KEPT + 5; i++) {
        problems_error(problems, (Where){"a\xff.csv", 2, "name"}, "bad\033[2J");
    }
    g_autofree char *text = problems_to_text(problems);
    assert_true(g_str_has_prefix(text, "a\uFFFD.csv:2: name: bad [2J\n"));
    assert_true(g_str_has_suffix(text, "\nand 5 more"));
    assert_int_equal(problems_error_count(problems), PROBLEMS_KEPT + 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_match_whatever_their_case_spacing_or_normal_form),
        cmocka_unit_test(whole_numbers_are_read_as_spreadsheets_write_them),
        cmocka_unit_test(decimals_take_a_point_or_a_comma_and_print_exactly),
        cmocka_unit_test(a_seed_has_64_bits),
        cmocka_unit_test(yes_and_no_have_many_spellings),
        cmocka_unit_test(a_slip_gets_a_suggestion_and_anything_else_a_list),
        cmocka_unit_test(problems_are_safe_to_print_and_limited_in_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
