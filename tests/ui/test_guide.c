// The guided battle as a newcomer meets it.
#include "support/testing.h"
#include "ui/driver.h"

static const char OFFER[] = "New here?";

static void fight_until(Driver *driver, const char *exit) {
    driver_click(driver, "Commit stack");
    driver_click(driver, "Roll");
    driver_click(driver, "Fight it out");
    driver_click(driver, exit);
}

TEST(the_pointer_plays_all_three_lessons_and_then_the_computer) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    driver_click(driver, "Guided battle");
    driver_click(driver, "Warriors");
    driver_expect(driver, "five bright faces");
    driver_expect(driver, "5 of 6");
    driver_click(driver, "Next");
    driver_expect(driver, "strike out three faces");
    driver_expect(driver, "3 of 6");
    driver_click(driver, "Next");
    fight_until(driver, "Next lesson");

    driver_expect(driver, "1 of 6");
    driver_click(driver, "Next");
    driver_click(driver, "Pikemen");
    driver_expect(driver, "That Armor is only a copy");
    assert_null(driver_control(driver, "Commit stack"));
    driver_click(driver, "Pikemen");
    driver_move(driver, (Point){920, 220});
    driver_expect(driver, "so click the Archers");
    driver_expect(driver, "Adds Barrage: 2 more faces work.");
    driver_button(driver, true);
    driver_button(driver, false);
    fight_until(driver, "Next lesson");

    driver_click(driver, "Next");
    driver_move(driver, driver_find(driver, "Knights"));
    driver_expect(driver, "The Knights stop four Melee faces");
    driver_drag(driver, driver_find(driver, "Knights"), (Point){150, 250});
    driver_expect(driver, "drag the Shamans");
    driver_drag(driver, driver_find(driver, "Shamans"), (Point){150, 690});
    fight_until(driver, "Play the computer");
    driver_expect(driver, "0 of 5 cards");
    assert_false(driver_sees(driver, "Lesson"));
    assert_int_equal(app_settings(driver_app(driver))->players[SIDE_B].kind, PLAYER_EASY);
}

TEST(the_keys_play_all_three_lessons) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    driver_keys(driver, "g 1 space space Return End space space Tab Tab");
    driver_expect(driver, "so point at the Archers");
    driver_keys(driver, "Tab");
    driver_expect(driver, "so click the Archers");
    driver_keys(driver, "Return Return End space space Tab Tab Tab Tab Tab Tab");
    driver_expect(driver, "drag them to the top");
    driver_keys(driver, "shift+Up shift+Up Down shift+Down Return End");
    driver_expect(driver, "That is the whole game");
}

TEST(the_offer_stays_until_it_is_answered_or_a_battle_is_dealt) {
    static const char *const ANSWERS[] = {"No thanks", "Guided battle", "Deal and play"};
    for (size_t i = 0; i < G_N_ELEMENTS(ANSWERS); i++) {
        driver_free(driver_headless((DriverOptions){0}));
        Driver *second = driver_headless((DriverOptions){.keep_home = true});
        driver_expect(second, OFFER);
        driver_click(second, ANSWERS[i]);
        driver_wait(second, 2);
        driver_free(second);
        g_autoptr(Driver) third = driver_headless((DriverOptions){.keep_home = true});
        assert_false(driver_sees(third, OFFER));
        driver_click(third, "Guided battle");
        driver_expect(third, "Lesson 1 of 3");
    }
}

TEST(space_deals_at_once_and_the_guide_leaves_that_battle_alone) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    driver_keys(driver, "space 1 2");
    driver_expect(driver, "2 of 5 cards");
    driver_keys(driver, "Escape g 1 Return End");
    driver_expect(driver, "West wins");
    driver_click(driver, "Skip the guide");
    driver_expect(driver, "West 0 – 0 East");
    driver_keys(driver, "space");
    driver_expect(driver, "2 of 5 cards");
    driver_expect(driver, "East, look away");
}

TEST(enter_on_a_stack_that_cannot_be_committed_never_reaches_the_next_button) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    driver_keys(driver, "g 1 Return End");
    driver_click(driver, "Next lesson");
    driver_click(driver, "Pikemen");
    driver_keys(driver, "Return Return");
    assert_true(driver_sees(driver, "2 of 2 cards"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pointer_plays_all_three_lessons_and_then_the_computer),
        cmocka_unit_test(the_keys_play_all_three_lessons),
        cmocka_unit_test(the_offer_stays_until_it_is_answered_or_a_battle_is_dealt),
        cmocka_unit_test(space_deals_at_once_and_the_guide_leaves_that_battle_alone),
        cmocka_unit_test(enter_on_a_stack_that_cannot_be_committed_never_reaches_the_next_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
