// Regroup and the budget, from their switches on the Battle screen's first page.
#include "support/testing.h"
#include "ui/driver.h"

static Driver *switched_on(const char *rule) {
    Driver *driver = driver_headless((DriverOptions){.screen = "battle"});
    driver_click(driver, rule);
    return driver;
}

// Both sides commit three cards, and the fight stops at the first choice.
static Driver *asked_to_regroup(void) {
    Driver *driver = switched_on("Regroup (house rule)");
    driver_keys(driver, "p");
    const Point cards[] = {driver_find(driver, "Warriors"), driver_find(driver, "Archers"),
                           driver_find(driver, "Shamans")};
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
            driver_click_at(driver, cards[i]);
        }
        driver_keys(driver, "2");
    }
    driver_keys(driver, "p");
    driver_expect(driver, "The solver builds stacks without it");
    driver_keys(driver, "1 2 3 Return space 1 2 3 Return End");
    driver_expect(driver, ", regroup?");
    return driver;
}

TEST(only_a_deliberate_key_answers_the_question) {
    g_autoptr(Driver) driver = asked_to_regroup();
    driver_keys(driver, "space Return End space l");
    assert_false(driver_sees(driver, "keeps the Regroup token"));
    driver_keys(driver, "Escape k l");
    driver_expect(driver, "keeps the Regroup token");
}

TEST(a_choice_is_still_open_after_a_restart_and_brings_its_card_forward) {
    driver_free(asked_to_regroup());
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_keys(driver, "space");
    driver_keys(driver, "End");
    driver_expect(driver, ", regroup?");
    driver_keys(driver, "2");
    driver_expect(driver, "regroups: Shamans to the front.");
}

TEST(a_drafted_card_is_paid_for_and_can_be_taken_back) {
    g_autoptr(Driver) driver = switched_on("Budget");
    driver_keys(driver, "d");
    driver_expect(driver, "26 of 26 left to spend");
    assert_null(driver_control(driver, "Take back pick"));
    driver_click(driver, "Goblins");
    driver_expect(driver, "24 of 26 left to spend");
    driver_expect(driver, "East, pick a card");
    driver_keys(driver, "ctrl+z");
    driver_expect(driver, "West, pick a card");
    assert_false(driver_sees(driver, "24 of 26"));
}

TEST(picked_hands_stop_at_the_budget) {
    g_autoptr(Driver) driver = switched_on("Budget");
    driver_keys(driver, "p");
    const Point shamans = driver_find(driver, "Shamans");
    for (int i = 0; i < 5; i++) {
        driver_click_at(driver, shamans);
    }
    driver_expect(driver, "4 cards, cost 24 of 26");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_deliberate_key_answers_the_question),
        cmocka_unit_test(a_choice_is_still_open_after_a_restart_and_brings_its_card_forward),
        cmocka_unit_test(a_drafted_card_is_paid_for_and_can_be_taken_back),
        cmocka_unit_test(picked_hands_stop_at_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
