// The Cards screen in the real window, across restarts.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

static void make_ogres(Driver *driver) {
    driver_click(driver, "New card");
    driver_type(driver, "Ogres");
    driver_click(driver, "Fury");
    driver_drag(driver, driver_find(driver, "Flank"), driver_find(driver, "Back face"));
    driver_expect(driver, "Unsaved changes");
}

TEST(a_card_is_made_saved_and_fought_with_after_a_restart) {
    g_autoptr(Driver) first = driver_window((DriverOptions){.screen = "cards"});
    make_ogres(first);
    driver_click(first, "Art");
    driver_click(first, "Illustrations…");
    driver_click(first, "troll");
    window_request_close(first);
    driver_expect(first, "Save your changes?");
    driver_keys(first, "Escape ctrl+s");
    driver_expect(first, "Saved as");
    window_quit(first);

    g_autofree char *path =
        g_build_filename(driver_home(), "Documents/Symbiloc/My Fantasy.csv", NULL);
    g_autoptr(Run) check = RUN("check", path, "--json");
    assert_string_equal(check->err, "");
    g_autofree char *csv = scratch_read(path);
    assert_contains(csv, "Ogres,,melee,fury,flank,,,,,,My Fantasy/troll.svg");

    g_autoptr(Driver) second = driver_window((DriverOptions){.screen = "cards", .keep_home = true});
    driver_fill(second, "Search", "ogres");
    driver_click(second, "Ogres");
    driver_click(second, "Fight with it");
    driver_expect_gone(second, "One against one");
    driver_find(second, "Ogres");
    driver_keys(second, "End");
    driver_expect(second, "Rematch");
    window_quit(second);
}

TEST(work_is_offered_back_after_the_program_is_killed) {
    Driver *killed = driver_window((DriverOptions){.screen = "cards"});
    make_ogres(killed);
    driver_wait(killed, 1);
    driver_free(killed);

    g_autoptr(Driver) driver = driver_window((DriverOptions){.keep_home = true});
    driver_click(driver, "Recover");
    driver_find(driver, "Fury on the front");
    driver_find(driver, "Flank on the back");
    window_request_close(driver);
    driver_click(driver, "Discard");
    window_expect_exit(driver);

    g_autoptr(Driver) again = driver_window((DriverOptions){.screen = "cards", .keep_home = true});
    driver_expect(again, "Strength");
    assert_false(driver_sees(again, "Recover"));
    window_quit(again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_is_made_saved_and_fought_with_after_a_restart),
        cmocka_unit_test(work_is_offered_back_after_the_program_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
