// The keys of macOS, and their names.
#include "app/events.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static Input pressed(SDL_Keycode code, SDL_Scancode place, Uint16 held) {
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = code, .mod = held}}};
    Key modifiers = 0;
    return input_of_event(&event, 1, &modifiers);
}

TEST(command_makes_a_shortcut_and_control_does_not) {
    assert_int_equal(pressed('s', SDL_SCANCODE_S, KMOD_LGUI).key, KEY_CTRL | 's');
    assert_int_equal(pressed('s', SDL_SCANCODE_S, KMOD_LCTRL).kind, INPUT_NONE);
    assert_int_equal(pressed(SDLK_UP, SDL_SCANCODE_UP, KMOD_RALT).key, KEY_ALT | SDLK_UP);
}

static void expect_no_pc_keys(Driver *driver) {
    assert_false(driver_sees(driver, "Ctrl"));
    assert_false(driver_sees(driver, "Alt+"));
}

TEST(no_screen_or_list_of_keys_names_ctrl) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.height = 1200});
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        g_autofree char *key = g_strdup_printf("ctrl+%d", screen + 1);
        driver_keys(driver, key);
        expect_no_pc_keys(driver);
        driver_keys(driver, "F1");
        driver_click(driver, "Keys");
        driver_expect(driver, "Cmd+1 to 6");
        expect_no_pc_keys(driver);
        driver_keys(driver, "Escape");
    }
}

TEST(a_message_renames_the_key_but_not_the_card) {
    const char *deck = scratch_write("keys.csv", "name,attack\nCtrl+Alt+Elf,melee\nOrcs,melee\n");
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.path = deck, .screen = "cards"});
    driver_click(driver, "Delete card");
    driver_expect(driver, "Deleted Ctrl+Alt+Elf. Cmd+Z brings it back.");
}

int main(void) {
    g_setenv("SYMBILOC_KEYS", "mac", TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(command_makes_a_shortcut_and_control_does_not),
        cmocka_unit_test(no_screen_or_list_of_keys_names_ctrl),
        cmocka_unit_test(a_message_renames_the_key_but_not_the_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
