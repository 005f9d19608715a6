// The commands and the real window on a machine where something is wrong.

#include "base/folders.h"
#include "robustness/child.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

#include <glib/gstdio.h>

#define SHELL(...) shell((const char *const[]){__VA_ARGS__, NULL})

static char *shell(const char *const *command) {
    char *output = NULL;
    int status = 0;
    assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                             NULL, &status, NULL));
    assert_int_equal(status, 0);
    return output;
}

static int restore_environment(void **state G_GNUC_UNUSED) {
    g_unsetenv("SYMBILOC_DATA_DIR");
    g_unsetenv("LC_ALL");
    return 0;
}

static char *home_path(const char *relative) {
    return g_build_filename(driver_home(), relative, NULL);
}

static void visit_every_screen(Driver *driver) {
    static const char *const TABS[] = {"Campaign", "Cards", "Lab", "Print", "Tables", "Battle"};
    for (size_t i = 0; i < G_N_ELEMENTS(TABS); i++) {
        // Closes any message about what is amiss.
        driver_keys(driver, "Escape");
        driver_click(driver, TABS[i]);
    }
}

TEST(a_full_disk_under_standard_output_is_an_error) {
    g_autoptr(Child) child = child_run(COMMAND("odds", "Warriors", "Archers", "--json"),
                                       (Limits){.output = "/dev/full"});
    child_expect(child, 1, "cannot write");
}

TEST(without_its_data_folder_the_program_says_so) {
    g_setenv("SYMBILOC_DATA_DIR", scratch_path("nothing"), TRUE);
    const Task tasks[] = {COMMAND("--screen", "battle"), COMMAND("odds", "Warriors", "Archers"),
                          COMMAND("crt", "1", "1")};
    for (size_t i = 0; i < G_N_ELEMENTS(tasks); i++) {
        g_autoptr(Child) child = child_run(tasks[i], (Limits){0});
        child_expect(child, 1, "install it again");
    }
}

static void use_data_without(const char *const *missing) {
    static int copies = 0;
    g_autofree char *name = g_strdup_printf("data-%d", ++copies);
    g_autofree char *shipped = folders_data_path("");
    g_free(SHELL("cp", "-R", shipped, scratch_path(name)));
    for (; *missing != NULL; missing++) {
        g_autofree char *path = g_build_filename(scratch_path(name), *missing, NULL);
        g_free(SHELL("rm", "-r", path));
    }
    g_setenv("SYMBILOC_DATA_DIR", scratch_path(name), TRUE);
}

TEST(missing_pictures_fonts_maps_and_tables_leave_a_working_program) {
    use_data_without((const char *const[]){"assets/symbols", "assets/dice", "assets/icon.svg",
                                           "assets/maps", "assets/tables", "cards/fantasy", "fonts",
                                           NULL});
    g_autoptr(Run) run = RUN("export", "--format", "pdf", "--out", scratch_path("bare.pdf"));
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "warning");

    g_autoptr(Driver) driver = driver_window((DriverOptions){.screen = "tables"});
    driver_expect(driver, "crt.csv");
    visit_every_screen(driver);
    window_quit(driver);
}

TEST(a_missing_default_deck_is_named) {
    use_data_without((const char *const[]){"cards", NULL});
    g_autoptr(Child) child = child_run(COMMAND("odds", "Warriors", "Archers"), (Limits){0});
    child_expect(child, 1, "fantasy.csv");
}

TEST(damaged_settings_and_autosaves_do_not_stop_the_window) {
    static const char DAMAGE[] = "[window\0\xFF\xFE{\"scale\" = 1e999\n";
    static const char *const FILES[] = {".config/symbiloc/settings.ini",
                                        ".local/state/symbiloc/autosave/battle-1.symbiloc",
                                        ".local/state/symbiloc/autosave/campaign-1.symbiloc"};
    driver_free(driver_window((DriverOptions){0}));
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *path = home_path(FILES[i]);
        scratch_write_bytes(folders_relative(path, scratch_path("")), DAMAGE, sizeof DAMAGE);
    }
    g_autoptr(Driver) driver = driver_window((DriverOptions){.keep_home = true});
    visit_every_screen(driver);
    driver_click(driver, "Settings");
    driver_click(driver, "Reduce motion");
    window_quit(driver);

    g_autofree char *path = home_path(FILES[0]);
    g_autofree char *settings = scratch_read(path);
    assert_contains(settings, "reduced_motion = yes");
}

TEST(two_windows_keep_each_other_s_settings) {
    g_autoptr(Driver) first = driver_window((DriverOptions){0});
    driver_click(first, "Settings");
    driver_click(first, "Reduce motion");
    g_autoptr(Driver) second = driver_window((DriverOptions){.keep_home = true});
    driver_click(second, "Settings");
    driver_tab_to(second, "Animation speed");
    driver_keys(second, "Right Right");
    window_request_close(first);
    window_request_close(second);
    window_expect_exit(first);
    window_expect_exit(second);

    g_autofree char *path = home_path(".config/symbiloc/settings.ini");
    g_autofree char *settings = scratch_read(path);
    assert_contains(settings, "reduced_motion = yes");
    assert_contains(settings, "animation_speed = 4");
}

static void use_decimal_commas(void) {
    const char *locale = scratch_path("de_DE.UTF-8");
    if (!g_file_test(locale, G_FILE_TEST_EXISTS)) {
        g_free(SHELL("localedef", "--inputfile=de_DE", "--charmap=UTF-8", locale));
    }
    g_setenv("LOCPATH", scratch_path(""), TRUE);
    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    g_autofree char *point = SHELL("locale", "decimal_point");
    assert_string_equal(point, ",\n");
}

static char *numbers_of_several_commands(void) {
    const char *pdf = scratch_path("numbers.pdf");
    g_autoptr(Run) odds = RUN("odds", "Warriors|Shamans", "Archers");
    g_autoptr(Run) json = RUN("odds", "Warriors|Shamans", "Archers", "--json");
    g_autoptr(Run) crt = RUN("crt", "2.4", "3", "--die", "2");
    g_autoptr(Run) export =
        RUN("export", "--format", "pdf", "--out", pdf, "--bleed", "1.5", "--only", "Warriors");
    assert_int_equal(odds->status + json->status + crt->status + export->status, 0);
    g_autofree char *checksum = SHELL("cksum", pdf);
    return g_strconcat(odds->out, json->out, crt->out, checksum, NULL);
}

TEST(a_decimal_comma_locale_changes_no_output) {
    g_autofree char *plain = numbers_of_several_commands();
    use_decimal_commas();
    g_autofree char *german = numbers_of_several_commands();
    assert_string_equal(german, plain);
}

// Opening a window makes SDL, and the input method behind it, take up the user's locale.
TEST(a_decimal_comma_locale_changes_no_setting) {
    use_decimal_commas();
    g_autoptr(Driver) driver = driver_window((DriverOptions){0});
    visit_every_screen(driver);
    driver_click(driver, "Settings");
    driver_tab_to(driver, "Animation speed");
    driver_keys(driver, "Left");
    window_quit(driver);

    g_autofree char *path = home_path(".config/symbiloc/settings.ini");
    g_autofree char *settings = scratch_read(path);
    assert_contains(settings, "animation_speed = 0.5");
}

#define TRIAL(name) cmocka_unit_test_teardown(name, restore_environment)

int main(void) {
    const struct CMUnitTest tests[] = {
        TRIAL(a_full_disk_under_standard_output_is_an_error),
        TRIAL(without_its_data_folder_the_program_says_so),
        TRIAL(missing_pictures_fonts_maps_and_tables_leave_a_working_program),
        TRIAL(a_missing_default_deck_is_named),
        TRIAL(damaged_settings_and_autosaves_do_not_stop_the_window),
        TRIAL(two_windows_keep_each_other_s_settings),
        TRIAL(a_decimal_comma_locale_changes_no_output),
        TRIAL(a_decimal_comma_locale_changes_no_setting),
    };
    // Finds the shipped files before any test points elsewhere.
    g_free(folders_data_path(""));
    return cmocka_run_group_tests(tests, NULL, NULL);
}
