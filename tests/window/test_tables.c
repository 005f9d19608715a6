// The Tables screen and its overlay in the real window.
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

TEST(one_key_opens_a_look_up_over_the_battle) {
    g_autoptr(Driver) driver =
        driver_window((DriverOptions){.screen = "battle", .width = 1024, .height = 640});
    driver_keys(driver, "t q");
    driver_type(driver, "2,4");
    driver_keys(driver, "Tab");
    driver_type(driver, "3");
    driver_keys(driver, "Return");
    driver_expect(driver, "2.4 against 3 is 4-5");
    driver_expect(driver, "A roll of");
    driver_keys(driver, "Escape");
    driver_expect_gone(driver, "A roll of");
    window_quit(driver);
}

TEST(the_log_can_be_pasted) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){.screen = "tables"});
    driver_keys(driver, "bracketright 3 4 l ctrl+c Escape");
    driver_click(driver, "Name");
    driver_keys(driver, "ctrl+a ctrl+v");
    driver_expect(driver, "Frontier West 3 + 5 = 8");
    window_quit(driver);
}

TEST(forces_are_saved_opened_and_kept_over_a_restart) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){.screen = "tables"});
    driver_keys(driver, "u 6 space ctrl+s");
    driver_type(driver, scratch_path("normandy.json"));
    driver_keys(driver, "Return");
    driver_expect(driver, "The forces are saved.");
    driver_keys(driver, "o space");
    window_quit(driver);
    driver_free(driver);

    driver = driver_window((DriverOptions){.screen = "tables", .keep_home = true});
    driver_expect(driver, "Defender's c and d 8R");
    driver_keys(driver, "ctrl+o");
    driver_type(driver, scratch_path("normandy.json"));
    driver_keys(driver, "Return");
    driver_expect(driver, "Defender's c and d 5R");
    window_quit(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_opens_a_look_up_over_the_battle),
        cmocka_unit_test(the_log_can_be_pasted),
        cmocka_unit_test(forces_are_saved_opened_and_kept_over_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
