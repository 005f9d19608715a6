// printer.ini, in its released form too, and the paper that is used without it.
#include "state/print/printer_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <math.h>

TEST(the_released_file_keeps_every_value) {
    g_autofree char *sample = scratch_read(TEST_DATA "/printer.ini");
    const char *path = scratch_write("symbiloc/printer.ini", sample);
    PrintOptions options = {0};
    printer_file_read(&options);
    assert_int_equal(options.paper, PAPER_LETTER);
    assert_int_equal(options.layout, SHEET_DUPLEX_SHORT);
    assert_true(fabs(options.offset_x + 1.5 * POINTS_PER_MM) < 1e-9);

    assert_int_equal(g_remove(path), 0);
    printer_file_write(&options);
    g_autofree char *written = scratch_read(path);
    assert_string_equal(written, sample);
}

TEST(a_typed_paper_size_is_kept) {
    PrintOptions options = {.layout = SHEET_FRONTS};
    assert_true(print_paper_parse("12x18in", &options));
    printer_file_write(&options);
    options = (PrintOptions){0};
    printer_file_read(&options);
    assert_int_equal(options.layout, SHEET_FRONTS);
    assert_near(print_paper(&options).width, 12 * 72, 1e-6);
    assert_near(print_paper(&options).height, 18 * 72, 1e-6);
}

TEST(the_first_paper_follows_the_paper_locale_and_not_the_language) {
    static const struct {
        const char *all, *paper, *lang;
        Paper expected;
    } CASES[] = {
        {"", "de_DE.UTF-8", "en_US.UTF-8", PAPER_A4},
        {"", "en_US.UTF-8", "de_DE.UTF-8", PAPER_LETTER},
        {"en_GB", "en_US", "en_US", PAPER_A4},
        {"fr_CA@euro", "fr_FR", "fr_FR", PAPER_LETTER},
        {"", "", "es_MX.UTF-8", PAPER_LETTER},
        {"", "", "es_ES.UTF-8", PAPER_A4},
        {"C", "en_US", "en_US", PAPER_A4},
    };
    scratch_write("symbiloc/printer.ini", "[printer]\npaper = 1x1mm");
    g_setenv("LANGUAGE", "en_US", TRUE);
    g_setenv("LC_MESSAGES", "en_US", TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_setenv("LC_ALL", CASES[i].all, TRUE);
        g_setenv("LC_PAPER", CASES[i].paper, TRUE);
        g_setenv("LANG", CASES[i].lang, TRUE);
        PrintOptions options = {.paper = PAPER_A3};
        printer_file_read(&options);
        assert_int_equal(options.paper, CASES[i].expected);
    }
}

int main(void) {
    g_setenv("XDG_CONFIG_HOME", scratch_path(""), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_file_keeps_every_value),
        cmocka_unit_test(a_typed_paper_size_is_kept),
        cmocka_unit_test(the_first_paper_follows_the_paper_locale_and_not_the_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
