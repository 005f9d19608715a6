// The page where a stack is built: its outlook, committing, and what outlasts a restart.
#include "support/testing.h"
#include "ui/driver.h"

static const Point SECOND_PLACE = {100, 500};

// West holds Warriors, Archers and Pikemen against Knights, and is about to build.
static Driver *building(void) {
    Driver *driver =
        driver_headless((DriverOptions){.path = TEST_DATA "/deck.csv", .screen = "battle"});
    driver_keys(driver, "p");
    driver_click(driver, "Warriors");
    driver_click(driver, "Archers");
    driver_click(driver, "Pikemen");
    driver_keys(driver, "2");
    driver_click(driver, "Knights");
    driver_keys(driver, "p");
    return driver;
}

TEST(pointing_previews_a_card_in_hand_and_a_support_s_turn) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1");
    driver_expect(driver, "1 of 6");
    driver_move(driver, driver_find(driver, "Archers"));
    driver_expect(driver, "Adds Barrage: 2 more faces work.");
    driver_keys(driver, "2 3");
    driver_expect(driver, "Warriors in front");
    driver_expect(driver, "copy");
    driver_move(driver, SECOND_PLACE);
    driver_expect(driver, "Archers in front");
    driver_expect(driver, "After 1 loss, with 1 support left.");
    assert_false(driver_sees(driver, "copy"));
}

TEST(the_ring_previews_as_the_pointer_does) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1");
    driver_move(driver, driver_find(driver, "Pikemen"));
    driver_expect(driver, "you already have Armor");
    driver_tab_to(driver, "Archers");
    driver_expect(driver, "With Archers as a support");
}

TEST(enter_commits_with_the_ring_on_the_stack) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1 2 3 Tab Tab Tab Tab");
    assert_string_equal(driver_focus(driver), "Warriors");
    assert_true(driver_sees(driver, "Enter"));
    driver_keys(driver, "Return space 1 Return l");
    driver_expect(driver, "West: Warriors, Archers, Pikemen.");
}

TEST(the_button_does_not_promise_enter_while_it_takes_a_card) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1");
    driver_tab_to(driver, "Archers");
    assert_false(driver_sees(driver, "Enter"));
    driver_keys(driver, "Return");
    driver_expect(driver, "2 of 5 cards");
}

TEST(empty_places_are_asked_about_while_the_hand_could_fill_them) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1 Return");
    driver_expect(driver, "Commit with 2 empty places?");
    driver_click(driver, "Keep building");
    driver_keys(driver, "2 Return");
    driver_click(driver, "Commit anyway");
    driver_keys(driver, "space 1 Return");
    driver_expect(driver, "Round 1");
}

TEST(a_half_built_stack_and_the_last_one_outlast_a_restart) {
    Driver *first = building();
    driver_keys(first, "3 1 2 Return space 1 Return End");
    driver_click(first, "Rematch");
    driver_keys(first, "2");
    driver_free(first);

    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_click(driver, "Continue the battle");
    driver_click(driver, "I am ready");
    driver_expect(driver, "Archers in front");
    driver_click(driver, "Clear");
    driver_click(driver, "Last stack");
    driver_keys(driver, "Return space l Return l");
    driver_expect(driver, "West: Pikemen, Warriors, Archers.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pointing_previews_a_card_in_hand_and_a_support_s_turn),
        cmocka_unit_test(the_ring_previews_as_the_pointer_does),
        cmocka_unit_test(enter_commits_with_the_ring_on_the_stack),
        cmocka_unit_test(the_button_does_not_promise_enter_while_it_takes_a_card),
        cmocka_unit_test(empty_places_are_asked_about_while_the_hand_could_fill_them),
        cmocka_unit_test(a_half_built_stack_and_the_last_one_outlast_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
