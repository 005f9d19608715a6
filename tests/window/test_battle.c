// A whole game in the real window, by mouse alone and by keys alone.
#include "support/testing.h"
#include "window/window.h"

static Driver *open_window(void) {
    return driver_window((DriverOptions){.path = TEST_DATA "/deck.csv", .screen = "battle"});
}

TEST(a_game_by_mouse) {
    g_autoptr(Driver) driver = open_window();
    driver_click(driver, "Pick hands");
    driver_click(driver, "Knights");
    driver_click(driver, "Archers");
    driver_click(driver, "Click here to fill this hand.");
    driver_click(driver, "Goblins");
    driver_click(driver, "Play these hands");

    driver_click(driver, "Archers");
    driver_drag(driver, driver_find(driver, "Knights"), (Point){150, 200});
    driver_expect(driver, "2 of 5 cards");
    driver_click(driver, "Commit stack");
    driver_click(driver, "I am ready");
    driver_click(driver, "Goblins");
    driver_click(driver, "Commit stack");

    driver_click(driver, "4×");
    driver_click(driver, "Roll");
    driver_expect(driver, "after this roll");
    driver_click(driver, "Fight it out");
    // Goblins have no face that can hit Knights.
    driver_expect(driver, "West 1 – 0 East");
    driver_click(driver, "Log");
    driver_expect(driver, "West: Knights, Archers.");
    driver_click(driver, "Done");
    driver_click(driver, "Rematch");
    driver_expect(driver, "West, build your stack");
    window_quit(driver);
}

TEST(a_game_by_keys) {
    g_autoptr(Driver) driver = open_window();
    driver_keys(driver, "space");
    driver_expect(driver, "West, build your stack");
    driver_keys(driver, "1 2 3 Return Return");
    driver_expect(driver, "Over to East");
    driver_keys(driver, "space Tab Return Right Return Right Return");
    driver_expect(driver, "3 of");
    driver_tab_to(driver, "Commit stack");
    driver_keys(driver, "Return");
    driver_expect(driver, "empty places?");
    driver_keys(driver, "Return");
    driver_expect(driver, "Round 1");
    for (int presses = 0; presses < 100 && !driver_sees(driver, "Chance of winning"); presses++) {
        driver_keys(driver, "space");
    }
    driver_expect(driver, "Chance of winning");
    driver_keys(driver, "Left");
    driver_expect(driver, "See the result");
    driver_keys(driver, "End n");
    driver_expect(driver, "West, build your stack");
    window_quit(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_by_mouse),
        cmocka_unit_test(a_game_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
