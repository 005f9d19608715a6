// The real window: its keys, pointer, size, settings and ending.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

static bool is_shown_in_settings(Driver *driver, const char *name) {
    return driver_sees(driver, "Animation speed") && driver_control(driver, name);
}

TEST(settings_made_by_pointer_and_keys_are_saved_on_quitting) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){0});
    driver_click(driver, "Settings");
    driver_click(driver, "Reduce motion");
    driver_tab_to(driver, "Animation speed");
    driver_keys(driver, "Right Right Escape");
    assert_false(is_shown_in_settings(driver, "Done"));
    driver_keys(driver, "ctrl+comma");
    assert_true(is_shown_in_settings(driver, "Done"));
    driver_keys(driver, "Return ctrl+q");
    window_expect_exit(driver);

    g_autofree char *path = g_build_filename(driver_home(), ".config/symbiloc/settings.ini", NULL);
    g_autofree char *saved = scratch_read(path);
    assert_contains(saved, "reduced_motion = yes");
    assert_contains(saved, "animation_speed = 4");
}

TEST(the_layout_follows_the_size_and_the_scale) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){.scale = 1.5});
    const Point before = driver_find(driver, "Help");
    assert_near(before.y, 24 * 1.5, 1);
    driver_resize(driver, 2200, 1200);
    assert_near(driver_find(driver, "Help").x, before.x + 2200 - 1920, 1);
    // Too small for the scale that was asked for.
    driver_resize(driver, 1024, 640);
    assert_near(driver_find(driver, "Help").y, 24, 1);
    window_quit(driver);
}

TEST(a_netbook_screen_shows_the_whole_battle) {
    // 1024 by 600, less a title bar.
    g_autoptr(Driver) driver = driver_window((DriverOptions){.width = 1024, .height = 560});
    driver_keys(driver, "space space 1");
    assert_true(rect_bottom(driver_control(driver, "Commit stack")->rect) <= 560);
    driver_click(driver, "Commit stack");
    driver_click(driver, "Commit anyway");
    driver_expect(driver, "Over to East");
}

// xdotool borrows a key for such a character, and on a busy machine takes it back too soon.
static void type_until_seen(Driver *driver, const char *character) {
    for (int tries = 0; tries < 100 && !driver_sees(driver, character); tries++) {
        driver_type(driver, character);
    }
}

TEST(other_scripts_are_typed_copied_and_pasted) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){0});
    driver_keys(driver, "ctrl+o");
    type_until_seen(driver, "Ж");
    type_until_seen(driver, "侍");
    driver_keys(driver, "ctrl+a ctrl+c End ctrl+v");
    driver_expect(driver, "Ж侍Ж侍");
    window_quit(driver);
}

TEST(no_display_gives_a_clear_message) {
    g_autoptr(Run) run = RUN("--screen", "battle");
    assert_int_equal(run->status, 1);
    assert_contains(run->err, "no display was found");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_made_by_pointer_and_keys_are_saved_on_quitting),
        cmocka_unit_test(the_layout_follows_the_size_and_the_scale),
        cmocka_unit_test(a_netbook_screen_shows_the_whole_battle),
        cmocka_unit_test(other_scripts_are_typed_copied_and_pasted),
        cmocka_unit_test(no_display_gives_a_clear_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
