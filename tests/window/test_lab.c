// The Lab in the real window: by pointer, and by keys alone.
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

static Driver *open_lab(void) {
    scratch_write("three.ini", "[deck]\ntitle = Three\nstack = 2\n");
    const char *path = scratch_write("three.csv", "name,count,attack,front,back\n"
                                                  "Guards,3,melee,blade armor,barrier\n"
                                                  "Riders,3,melee,maneuver helm,flank\n"
                                                  "Bowmen,3,ranged,aim pierce,barrage\n");
    return driver_window((DriverOptions){.path = path, .screen = "lab"});
}

TEST(a_cell_opens_a_fight_that_is_built_on_by_dragging_and_then_fought) {
    g_autoptr(Driver) driver = open_lab();
    driver_click(driver, "Match-ups");
    driver_click(driver, "Match-up");
    driver_expect(driver, "Round 1: A kills 33.3%, B 50.0%");
    driver_drag(driver, driver_find(driver, "Bowmen"), driver_find(driver, "Guards"));
    driver_expect(driver, "2 of 2 cards");
    driver_click(driver, "Best order for A");
    driver_expect(driver, "its best order");
    driver_click(driver, "Fight this battle");
    driver_expect_gone(driver, "Two stacks");
    window_quit(driver);
}

TEST(keys_alone_build_stacks_and_save_the_ranking) {
    g_autoptr(Driver) driver = open_lab();
    driver_keys(driver, "2 Down Return");
    driver_expect(driver, "Round 1: A kills 16.7%, B 16.7%");
    driver_tab_to(driver, "Bowmen");
    driver_keys(driver, "b");
    driver_expect(driver, "B 44.4%");
    driver_keys(driver, "3");
    driver_expect(driver, "As mainline");
    driver_keys(driver, "ctrl+s");
    driver_expect(driver, "Save the ranking");
    driver_fill(driver, "File name", scratch_path("ranking.csv"));
    driver_keys(driver, "Return");
    driver_expect(driver, "Saved ");
    g_autofree char *saved = scratch_read(scratch_path("ranking.csv"));
    assert_contains(saved, "name,strength,strength_error,mainline");
    assert_contains(saved, "Bowmen,0.");
    window_quit(driver);
}

TEST(a_rival_is_chosen_and_an_edit_is_suggested_and_applied) {
    g_autoptr(Driver) driver = open_lab();
    driver_click(driver, "Versus");
    driver_click(driver, "Rival");
    driver_click(driver, "Wilds");
    driver_expect(driver, "has the upper hand");
    driver_click(driver, "Suggest");
    driver_click(driver, "Apply all");
    driver_expect(driver, "Before, it scored");
    driver_click(driver, "Undo");
    driver_expect_gone(driver, "Applied");
    window_quit(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_opens_a_fight_that_is_built_on_by_dragging_and_then_fought),
        cmocka_unit_test(keys_alone_build_stacks_and_save_the_ranking),
        cmocka_unit_test(a_rival_is_chosen_and_an_edit_is_suggested_and_applied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
