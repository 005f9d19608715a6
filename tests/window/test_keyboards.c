// Shortcuts and typing on other keyboards, pressed by their X11 key codes as fingers would.
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

#include <glib/gstdio.h>

typedef struct {
    const char *name;
    const char *plus, *minus, *comma, *six, *letter_a, *letter_q;
    const char *typed; // by the keys where a US keyboard has Q, Y and the semicolon
} Keyboard;

static const Keyboard LAYOUTS[] = {
    {"de", "35", "61", "59", "15", "38", "24", "qzö"},
    {"fr", "50+21", "15", "58", "50+15", "24", "38", "aym"},
    {"es", "35", "61", "59", "15", "38", "24", "qyñ"},
    {"ru", "50+21", "20", "59", "15", "38", "24", "йнж"},
};

static void press_with_ctrl(Driver *driver, const char *key) {
    g_autofree char *chord = g_strconcat("37+", key, NULL);
    driver_keys(driver, chord);
}

static void try_layout(const Keyboard *layout) {
    window_set_keyboard(layout->name);
    g_autoptr(Driver) driver = driver_window((DriverOptions){0});
    driver_tab_to(driver, "Hand size");
    driver_keys(driver, layout->minus);
    driver_keys(driver, layout->minus);
    assert_int_equal(window_count_texts(driver, "5"), 2);
    driver_keys(driver, layout->six);
    assert_int_equal(window_count_texts(driver, "6"), 1);
    driver_keys(driver, layout->plus);
    assert_int_equal(window_count_texts(driver, "7"), 1);

    press_with_ctrl(driver, layout->comma);
    driver_expect(driver, "Animation speed");
    driver_keys(driver, "Escape 37+15");
    driver_expect(driver, "Quick look-up");
    driver_keys(driver, "ctrl+Next");
    driver_expect_gone(driver, "Quick look-up");

    driver_keys(driver, "37+12");
    driver_click(driver, "Name");
    press_with_ctrl(driver, layout->letter_a);
    driver_keys(driver, "24 29 47");
    assert_true(window_count_texts(driver, layout->typed) > 0);
    press_with_ctrl(driver, layout->letter_q);
    driver_expect(driver, "Cancel");
}

TEST(shortcuts_and_letters_work_in_four_languages) {
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++) {
        try_layout(&LAYOUTS[i]);
    }
    window_set_keyboard("us");
}

TEST(keys_that_follow_a_shortcut_at_once_reach_its_field) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){.screen = "tables"});
    window_keys_while_busy(driver, "q 3 7 Tab 1 9");
    driver_expect(driver, "37 against 19");
}

// There SDL starts with no text input, and asks for the on-screen keyboard through xdg-open.
TEST(a_steam_deck_brings_up_its_keyboard_only_for_a_field) {
    const char *opener = scratch_write("xdg-open", "#!/bin/sh\necho \"$1\" >> \"$0.log\"\n");
    assert_int_equal(g_chmod(opener, 0700), 0);
    const char *log = scratch_write("xdg-open.log", "");
    g_autofree char *path = g_strconcat(scratch_path(""), ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    g_setenv("SteamDeck", "1", TRUE);
    g_autoptr(Driver) driver = driver_window((DriverOptions){.screen = "tables"});
    g_unsetenv("SteamDeck");
    g_autofree char *before = scratch_read(log);
    assert_string_equal(before, "");
    driver_keys(driver, "q 3 7");
    driver_expect(driver, "37 against");
    driver_keys(driver, "Escape");
    for (int tries = 0; tries < 600; tries++) {
        g_autofree char *after = scratch_read(log);
        if (strstr(after, "open/keyboard") && strstr(after, "close/keyboard")) {
            return;
        }
        driver_wait(driver, 0.1);
    }
    fail_msg("the keyboard was not opened and closed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortcuts_and_letters_work_in_four_languages),
        cmocka_unit_test(keys_that_follow_a_shortcut_at_once_reach_its_field),
        cmocka_unit_test(a_steam_deck_brings_up_its_keyboard_only_for_a_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
