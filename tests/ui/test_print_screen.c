// The Print screen as other screens and deck edits reach it.
#include "support/decks.h"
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

TEST(further_requests_add_to_the_selection_and_other_new_cards_stay_out) {
    g_autoptr(Driver) driver = open_with_deck();
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 1});
    driver_expect(driver, "1 card,");
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 0});
    driver_expect(driver, "2 cards,");
    g_autoptr(DeckRef) edited = test_deck_from_text(CARDS "Troll,5,melee\nElf,4,ranged", NULL);
    app_set_deck(driver_app(driver), edited);
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 3});
    driver_expect(driver, "3 cards,");
}

static void export_as_offered(Driver *driver, const char *saved) {
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Save the PDF");
    driver_click(driver, "Save");
    driver_expect(driver, saved);
}

TEST(a_later_run_offers_what_has_changed_since_the_last_pdf) {
    DriverOptions options = {scratch_write("again/Horde.csv", CARDS), "print", .width = 1600};
    Driver *first = driver_headless(options);
    export_as_offered(first, "Saved Horde.pdf");
    driver_free(first);

    scratch_write("again/Horde.csv",
                  "name,count,attack\nElf,1,ranged\nOrcs,3,melee\nShaman,2,melee");
    options.keep_home = true;
    g_autoptr(Driver) driver = driver_headless(options);
    driver_expect(driver, "1 card is new and 1 changed.");
    driver_click(driver, "Print only these");
    driver_expect(driver, "3 cards, 9 to a sheet; 2 pages");
    driver_click(driver, "Print every card");
    driver_expect(driver, "8 cards, 9 to a sheet; 5 pages");
    driver_click(driver, "Print only these");
    driver_click(driver, "Elf");
    export_as_offered(driver, "Saved Shaman.pdf");
    driver_expect(driver, "1 card is new.");
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 0});
    driver_expect(driver, "1 card, 9 to a sheet");
    driver_click(driver, "Layout");
    driver_click(driver, "One face a page, for a shop");
    export_as_offered(driver, "Saved Elf for a shop.pdf");
    driver_expect(driver, "2 cards are new.");
    driver_click(driver, "Tabletop Simulator");
    driver_expect_gone(driver, "Since the");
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

TEST(a_pdf_is_offered_beside_the_deck_and_one_card_under_its_own_name) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Save the PDF");
    driver_fill(driver, "File name", "whole");
    driver_keys(driver, "Return");
    driver_expect(driver, "Saved whole.pdf");
    assert_true(g_file_test(scratch_path("whole.pdf"), G_FILE_TEST_IS_REGULAR));

    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 1});
    driver_expect(driver, "1 card,");
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Save the PDF");
    driver_click(driver, "Save");
    driver_expect(driver, "Saved Shaman.pdf");
    assert_true(g_file_test(scratch_path("Shaman.pdf"), G_FILE_TEST_IS_REGULAR));
}

TEST(a_small_reference_card_goes_on_to_further_cards) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_expect(driver, "All text fits");
    driver_click(driver, "Card size");
    driver_click(driver, "Mini, 1.75 × 2.5 in");
    driver_expect(driver, "11 cards,");
    driver_click(driver, "Reference cards");
    driver_expect(driver, "5 cards,");
}

TEST(keys_turn_the_pages_even_from_a_field) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_expect(driver, "1 of 3");
    driver_keys(driver, "bracketright bracketright bracketleft");
    driver_expect(driver, "2 of 3");
    driver_click(driver, "Bleed");
    driver_keys(driver, "ctrl+Page_Down ctrl+Page_Down");
    driver_expect(driver, "3 of 3");
    driver_keys(driver, "ctrl+Page_Up");
    driver_expect(driver, "2 of 3");
}

TEST(a_calibration_page_is_saved_alone_after_an_export_is_abandoned) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_resize(driver, 1600, 900);
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Save the PDF");
    driver_click(driver, "Cancel");
    driver_click(driver, "Save a calibration page…");
    driver_click(driver, "Save");
    driver_expect(driver, "Saved Calibration.pdf");
}

TEST(a_shop_preset_has_its_sizes_and_quantities_and_no_warning) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_click(driver, "The Game Crafter");
    driver_click(driver, "Card size");
    driver_click(driver, "Euro poker, 63 × 88 mm");
    driver_expect(driver, "825 × 1125 pixels");
    driver_expect(driver, "All text fits");
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Choose where");
    driver_type(driver, scratch_path(""));
    driver_keys(driver, "Return");
    driver_expect(driver, "Saved 7 files");
    driver_click(driver, "The Game Crafter's templates");
    driver_expect(driver, "819 × 1114 pixels");
}

TEST(pages_for_a_shop_bring_a_bleed_and_the_home_preset_returns_to_paper) {
    g_autoptr(Driver) driver = open_with_deck();
    driver_click(driver, "Layout");
    driver_click(driver, "One face a page, for a shop");
    driver_expect(driver, "3 designs on 6 pages, with a bleed of 3.175 mm");
    driver_expect(driver, "Page 2: back of Orcs");
    driver_click(driver, "Home printer");
    driver_expect(driver, "9 to a sheet");
    driver_click(driver, "Paper");
    driver_click(driver, "Custom");
    driver_fill(driver, "Paper width", "320");
    driver_fill(driver, "Paper height", "450");
    driver_expect(driver, "18 to a sheet");
    driver_fill(driver, "Paper width", "60");
    driver_expect(driver, "The card does not fit the paper");
}

TEST(another_shop_or_a_few_cards_get_a_folder_of_their_own) {
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){scratch_write("shops/Horde.csv", CARDS), .screen = "print"});
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 0});
    driver_click(driver, "The Game Crafter");
    driver_expect(driver, "will print well");
    driver_keys(driver, "ctrl+p");
    driver_click(driver, "Choose");
    driver_expect(driver, "Saved 3 files in Horde reprint for The Game Crafter");
    driver_keys(driver, "ctrl+p");
    driver_click(driver, "Choose");
    driver_expect(driver, "Saved 3 files in Horde reprint 2 for The Game Crafter");
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Choose where");
    driver_type(driver, scratch_path("shops/Horde reprint for The Game Crafter"));
    driver_keys(driver, "Return");
    driver_expect(driver, "Saved 3 files in Horde reprint 3 for The Game Crafter");
}

TEST(a_few_cards_say_so_and_once_exported_do_not_become_the_next_order) {
    g_autoptr(Driver) driver = open_with_deck();
    assert_false(driver_sees(driver, "Cards chosen"));
    app_request(driver_app(driver), (Request){.kind = REQUEST_PRINT_CARD, .card = 1});
    driver_expect(driver, "Cards chosen: 1 of the deck's 2.");
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Save the PDF");
    driver_fill(driver, "File name", "few");
    driver_keys(driver, "Return");
    driver_expect(driver, "Saved few.pdf");
    driver_click(driver, "The Game Crafter");
    driver_expect(driver, "6 images");
    assert_false(driver_sees(driver, "Cards chosen"));
    driver_click(driver, "Orcs");
    driver_click(driver, "Print every card");
    driver_expect(driver, "6 images");
}

TEST(print_on_the_cards_screen_takes_every_selected_card) {
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){scratch_write("many/Horde.csv", CARDS "Ogres,4,melee"), .screen = "cards"});
    driver_fill(driver, "Search", "name:o");
    driver_keys(driver, "Return ctrl+a");
    driver_expect(driver, "Editing 2 cards");
    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Cards chosen: 2 of the deck's 3.");
    // Cards that complete the deck do not start the choice afresh.
    driver_click(driver, "Whole deck");
    driver_click(driver, "Orcs");
    driver_expect(driver, "Cards chosen: 2");
    driver_keys(driver, "ctrl+3 ctrl+p");
    driver_expect(driver, "9 cards, 9 to a sheet");
}

TEST(a_changed_die_is_offered_with_the_reference_card_and_no_cards) {
    DriverOptions options = {scratch_write("dice/Horde.csv", CARDS), "print", .width = 1600};
    Driver *first = driver_headless(options);
    export_as_offered(first, "Saved Horde.pdf");
    driver_free(first);

    scratch_write("dice/Horde.ini", "[die melee]\n6 = hit unless shield\n");
    options.keep_home = true;
    g_autoptr(Driver) driver = driver_headless(options);
    driver_expect(driver, ", the dice and the reference card have changed.");
    driver_click(driver, "Print only these");
    driver_expect(driver, "2 cards, 9 to a sheet; 5 pages");
    export_as_offered(driver, "Saved Horde reprint.pdf");
    driver_expect(driver, "Cards chosen: 0 of the deck's 2.");
    assert_false(driver_sees(driver, "Since the"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_prints_one_copy_of_one_card),
        cmocka_unit_test(further_requests_add_to_the_selection_and_other_new_cards_stay_out),
        cmocka_unit_test(a_later_run_offers_what_has_changed_since_the_last_pdf),
        cmocka_unit_test(an_edit_of_the_deck_keeps_the_cards_left_out),
        cmocka_unit_test(choices_that_cannot_be_met_say_why_and_cannot_be_exported),
        cmocka_unit_test(a_pdf_is_offered_beside_the_deck_and_one_card_under_its_own_name),
        cmocka_unit_test(a_small_reference_card_goes_on_to_further_cards),
        cmocka_unit_test(keys_turn_the_pages_even_from_a_field),
        cmocka_unit_test(a_calibration_page_is_saved_alone_after_an_export_is_abandoned),
        cmocka_unit_test(a_shop_preset_has_its_sizes_and_quantities_and_no_warning),
        cmocka_unit_test(pages_for_a_shop_bring_a_bleed_and_the_home_preset_returns_to_paper),
        cmocka_unit_test(another_shop_or_a_few_cards_get_a_folder_of_their_own),
        cmocka_unit_test(a_few_cards_say_so_and_once_exported_do_not_become_the_next_order),
        cmocka_unit_test(print_on_the_cards_screen_takes_every_selected_card),
        cmocka_unit_test(a_changed_die_is_offered_with_the_reference_card_and_no_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
