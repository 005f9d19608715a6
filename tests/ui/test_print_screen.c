// The Print screen as other screens and deck edits reach it.
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

#define CARDS "name,count,attack\nOrcs,3,melee\nShaman,2,magic\n"

static Driver *open_with_deck(void) {
    Driver *driver = driver_headless((DriverOptions){.screen = "print", .width = 1600});
    g_autoptr(DeckRef) deck = test_deck_from_text(CARDS, NULL);
    app_set_deck(driver_app(driver), deck);
    driver_expect(driver, "7 cards");
    return driver;
}

TEST(a_request_prints_one_copy_of_one_card) {
    g_autoptr(Driver) driver = open_with_deck();
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 1});
    driver_expect(driver, "1 card, 9 to a sheet; 2 pages");
    driver_click(driver, "The Game Crafter");
    driver_expect(driver, "Shaman-front.png");
    assert_true(driver_sees(driver, "2 images"));
}

TEST(an_edit_of_the_deck_keeps_the_cards_left_out) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_click(driver, "Orcs");
    driver_expect(driver, "4 cards");
    g_autoptr(DeckRef) edited = test_deck_from_text(CARDS "Troll,5,melee", NULL);
    app_set_deck(driver_app(driver), edited);
    driver_expect(driver, "9 cards");
}

TEST(choices_that_cannot_be_met_say_why_and_cannot_be_exported) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_click(driver, "No cards");
    driver_click(driver, "Reference cards");
    driver_click(driver, "Dice as cubes to fold");
    driver_expect(driver, "There is nothing to export");
    assert_null(driver_control(driver, "Export…"));
    driver_click(driver, "Whole deck");
    driver_fill(driver, "Bleed", "99");
    driver_keys(driver, "Return");
    driver_expect(driver, "Bleed must be a number from 0 to 20");
    driver_fill(driver, "Bleed", "3,175");
    driver_expect(driver, "5 cards, 8 to a sheet");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_prints_one_copy_of_one_card),
        cmocka_unit_test(an_edit_of_the_deck_keeps_the_cards_left_out),
        cmocka_unit_test(choices_that_cannot_be_met_say_why_and_cannot_be_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
