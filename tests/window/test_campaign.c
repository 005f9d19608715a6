// A war in the real window: by mouse alone, by keys alone, and after being killed.
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

static Driver *open_war(void) {
    g_autoptr(Save) save = test_campaign(1);
    const char *path = scratch_path("river" SAVE_SUFFIX);
    assert_true(save_write(save, path, NULL));
    Driver *driver = driver_window((DriverOptions){.path = path});
    driver_expect(driver, "West’s turn");
    return driver;
}

static void click_move(Driver *driver, const char *from, const char *to) {
    driver_click(driver, from);
    driver_click(driver, to);
}

TEST(a_war_by_mouse) {
    g_autoptr(Driver) driver = open_war();
    click_move(driver, "Farm", "Island");
    driver_expect(driver, "West takes Island.");
    driver_click(driver, "Take back");
    driver_expect_gone(driver, "West takes Island.");
    driver_drag(driver, driver_find(driver, "Mill"), driver_find(driver, "Ford"));
    driver_expect(driver, "West takes Ford.");
    driver_click(driver, "End turn");
    click_move(driver, "Marsh", "Island");
    click_move(driver, "Shore", "Marsh");
    click_move(driver, "Wood", "Shore");
    driver_click(driver, "End turn");
    click_move(driver, "Ford", "Wood");
    click_move(driver, "Farm", "Island");
    driver_click(driver, "Take back");
    driver_expect(driver, "West takes Wood.");
    driver_click(driver, "End turn");
    driver_click(driver, "End turn");
    click_move(driver, "Wood", "Eastkeep");
    driver_expect(driver, "Victory for West");
    driver_click(driver, "Replay");
    driver_click(driver, "Step on");
    driver_expect(driver, "West takes Ford.");
    window_quit(driver);
}

static void attack_the_ford(Driver *driver) {
    driver_keys(driver, "1");
    driver_tab_to(driver, "Ford");
    driver_keys(driver, "Return e 1 Return");
    driver_expect(driver, "East attacks Ford from Wood.");
    driver_keys(driver, "space");
    driver_expect(driver, "East, build your stack");
    driver_keys(driver, "1 2 Return");
    driver_expect(driver, "Over to West");
}

static void defend_the_ford(Driver *driver) {
    driver_keys(driver, "space 1 Return");
    driver_expect(driver, "Round 1");
    driver_keys(driver, "End");
    driver_expect(driver, "Back to the map");
    driver_keys(driver, "Return");
    driver_expect(driver, "To the discards");
    driver_keys(driver, "space");
    driver_expect(driver, " used");
}

TEST(a_battle_by_keys) {
    g_autoptr(Driver) driver = open_war();
    attack_the_ford(driver);
    defend_the_ford(driver);
    driver_keys(driver, "e");
    driver_expect(driver, "Turn 2 of 12");
    window_quit(driver);
}

TEST(killed_in_mid_handover_it_goes_on_from_there) {
    Driver *killed = open_war();
    attack_the_ford(killed);
    driver_free(killed);
    g_autoptr(Driver) driver = driver_window((DriverOptions){.keep_home = true});
    driver_click(driver, "Continue the war");
    driver_click(driver, "To battle");
    driver_expect(driver, "Over to West");
    defend_the_ford(driver);
    window_quit(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_war_by_mouse),
        cmocka_unit_test(a_battle_by_keys),
        cmocka_unit_test(killed_in_mid_handover_it_goes_on_from_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
