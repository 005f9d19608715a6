// The Cards screen, used as a designer would.
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static const char small_deck[] = "name,attack,front,back,raises,notes\n"
                                 "Orcs,melee,blade,,,mine\n"
                                 "Lich,magic,ward,heal,Zombies,\n"
                                 "Zombies,melee,,surround,,\n"
                                 "Bowmen,ranged,aim,barrage,,\n";

static Driver *open_deck(const char *name, const char *csv) {
    return driver_headless((DriverOptions){.path = scratch_write(name, csv), .screen = "cards"});
}

static const Deck *deck_of(Driver *driver) {
    return app_deck(driver_app(driver));
}

static bool has(SymbolSet set, Symbol symbol) {
    return symbols_have(set, symbol);
}

static const char *write_picture(const char *name, int width, int height) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    assert_int_equal(cairo_surface_write_to_png(image, scratch_path(name)), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
    return scratch_path(name);
}

TEST(symbols_are_clicked_dragged_and_undone) {
    g_autoptr(Driver) driver = open_deck("drag.csv", small_deck);
    driver_click(driver, "Shield");
    assert_true(has(deck_of(driver)->rules.cards[0].front, SYMBOL_SHIELD));
    driver_drag(driver, driver_find(driver, "Shield on the front"),
                driver_find(driver, "Back face"));
    driver_drag(driver, driver_find(driver, "Helm"), driver_find(driver, "Front face"));
    driver_click(driver, "Blade on the front");
    assert_true(deck_of(driver)->rules.cards[0].front == SYMBOL_BIT(SYMBOL_HELM));
    assert_true(deck_of(driver)->rules.cards[0].back == SYMBOL_BIT(SYMBOL_SHIELD));
    driver_keys(driver, "ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_true(deck_of(driver)->rules.cards[0].front == SYMBOL_BIT(SYMBOL_BLADE));
    assert_false(driver_sees(driver, "Unsaved changes"));
    driver_keys(driver, "ctrl+y");
    assert_true(has(deck_of(driver)->rules.cards[0].front, SYMBOL_SHIELD));
}

TEST(the_effect_is_forecast_and_then_shown) {
    g_autoptr(Driver) driver = open_deck("effect.csv", small_deck);
    driver_expect(driver, "5.0 of 6");
    driver_move(driver, driver_find(driver, "Flank"));
    driver_expect(driver, "It does nothing on a front");
    driver_move(driver, driver_find(driver, "Fury"));
    driver_expect(driver, "Adding it to the front: strength +");
    driver_click(driver, "Fury");
    driver_expect(driver, "6.0 of 6");
    driver_expect(driver, " last edit");
    driver_expect(driver, "strongest of 4");
    driver_click(driver, "Against Bowmen");
    assert_int_equal(app_current_screen(driver_app(driver)), SCREEN_LAB);
}

TEST(cards_are_found_renamed_copied_moved_and_deleted) {
    g_autoptr(Driver) driver = open_deck("gallery.csv", small_deck);
    driver_fill(driver, "Search", "surround");
    assert_null(driver_control(driver, "Bowmen"));
    driver_keys(driver, "Return F2");
    driver_type(driver, "Orcs");
    driver_expect(driver, "Another card has this name");
    driver_type(driver, " risen");
    assert_string_equal(deck_of(driver)->infos[deck_of(driver)->rules.cards[1].raises].name,
                        "Orcs risen");
    driver_keys(driver, "ctrl+d Escape alt+shift+Up");
    assert_string_equal(deck_of(driver)->infos[2].name, "Orcs risen 2");
    driver_drag(driver, driver_find(driver, "Bowmen"), driver_find(driver, "Orcs"));
    assert_string_equal(deck_of(driver)->infos[0].name, "Bowmen");
    driver_keys(driver, "Right Delete");
    assert_int_equal(deck_find_card(deck_of(driver), "Orcs"), CARD_NONE);
    driver_click(driver, "Filter");
    driver_click(driver, "Magic");
    assert_null(driver_control(driver, "Bowmen"));
    assert_non_null(driver_control(driver, "Lich"));
}

TEST(every_column_can_be_edited_and_saved) {
    g_autoptr(Driver) driver = open_deck("details.csv", small_deck);
    driver_click(driver, "Text");
    driver_fill(driver, "Flavour", "+1 to all, <b>R&D</b>");
    driver_click(driver, "Details");
    driver_fill(driver, "Cost", "12");
    driver_tab_to(driver, "Stack bonus");
    driver_type(driver, "1");
    driver_click(driver, "Rally");
    driver_click(driver, "Raises");
    driver_keys(driver, "End Return");
    driver_tab_to(driver, "notes");
    driver_type(driver, "changed");
    driver_keys(driver, "ctrl+s");
    g_autofree char *csv = scratch_read(scratch_path("details.csv"));
    assert_contains(csv,
                    "notes,text,cost,stack_bonus,rally\r\n"
                    "Orcs,melee,blade,,Bowmen,changed,\"'+1 to all, <b>R&D</b>\",12,1,yes\r\n");
}

TEST(a_dropped_picture_is_copied_framed_and_judged) {
    g_autoptr(Driver) driver = open_deck("art/deck.csv", small_deck);
    const Point front = driver_find(driver, "Picture");
    driver_drop(driver, scratch_write("broken.png", "not a picture"), front);
    driver_expect(driver, "broken.png");
    driver_click(driver, "OK");
    assert_null(deck_of(driver)->infos[0].art);
    driver_drop(driver, write_picture("small.png", 200, 60), front);
    assert_string_equal(deck_of(driver)->infos[0].art, "deck/small.png");
    assert_true(g_file_test(scratch_path("art/deck/small.png"), G_FILE_TEST_EXISTS));
    driver_expect(driver, "DPI");
    driver_drag(driver, front, (Point){front.x + 40, front.y});
    driver_wheel(driver, 3);
    assert_true(deck_of(driver)->infos[0].crop.x < 0.45);
    assert_true(deck_of(driver)->infos[0].crop.zoom > 1.1);

    const guint64 look = deck_of(driver)->infos[0].look;
    driver_wait(driver, 0.1);
    g_usleep(G_USEC_PER_SEC * 6 / 10);
    driver_wait(driver, 0.1);
    write_picture("art/deck/small.png", 1800, 1800);
    driver_expect_gone(driver, "DPI");
    assert_true(deck_of(driver)->infos[0].look != look);
}

TEST(missing_and_damaged_pictures_are_marked_and_listed) {
    scratch_write("flawed/torn.png", "not a picture");
    write_picture("flawed/sound.png", 900, 900);
    g_autoptr(Driver) driver = open_deck(
        "flawed/deck.csv",
        "name,attack,art\nOrcs,melee,sound.png\nElves,ranged,torn.png\nLich,magic,lost.png\n");
    driver_expect(driver, "2 warnings");
    assert_non_null(driver_control(driver, "Has a warning"));
    driver_click(driver, "2 warnings");
    driver_expect(driver, "Elves: The picture \"torn.png\" is damaged");
    driver_expect(driver, "Lich: The picture \"lost.png\" cannot be found");
    driver_click(driver, "Show the card");
    driver_click(driver, "Remove");
    assert_null(deck_of(driver)->infos[2].art);
    driver_expect(driver, "1 warning");

    // The watch must first see the file as it was.
    g_usleep(G_USEC_PER_SEC * 6 / 10);
    driver_wait(driver, 0.1);
    write_picture("flawed/torn.png", 900, 900);
    driver_expect_gone(driver, "1 warning");
    assert_null(driver_control(driver, "Has a warning"));
}

TEST(browsing_starts_beside_the_deck_and_then_at_the_last_picture) {
    g_autoptr(Driver) driver = open_deck("browse/deck.csv", small_deck);
    scratch_write("browse/photos/notes.txt", "");
    write_picture("browse/photos/first.png", 90, 90);
    write_picture("browse/photos/second.png", 90, 90);
    driver_click(driver, "Art");
    driver_click(driver, "Browse…");
    driver_type(driver, "photos/first.png");
    driver_keys(driver, "Return");
    assert_string_equal(deck_of(driver)->infos[0].art, "photos/first.png");
    driver_click(driver, "Browse…");
    driver_click_at(driver, (Point){4, 400});
    assert_true(driver_sees(driver, "second.png"));
}

TEST(a_click_outside_closes_a_plain_dialog_and_does_nothing_more) {
    g_autoptr(Driver) driver = open_deck("outside.csv", small_deck);
    const Point lab = driver_find(driver, "Lab");
    driver_click(driver, "Art");
    driver_click(driver, "Illustrations…");
    const Point close = driver_find(driver, "Close");
    driver_click_at(driver, (Point){close.x - 100, close.y});
    driver_input(driver, (Input){.kind = INPUT_PRESS, .point = lab, .clicks = 2});
    driver_input(driver, (Input){.kind = INPUT_RELEASE, .point = lab});
    assert_non_null(driver_control(driver, "Close"));
    driver_click_at(driver, lab);
    assert_null(driver_control(driver, "Close"));
    assert_int_equal(app_current_screen(driver_app(driver)), SCREEN_CARDS);
}

TEST(work_on_offer_is_not_written_over_by_a_dropped_picture) {
    const DriverOptions restart = {.screen = "cards", .keep_home = true};
    Driver *driver = open_deck("offer.csv", small_deck);
    driver_click(driver, "Helm");
    driver_free(driver);

    driver = driver_headless(restart);
    driver_expect(driver, "Recover your work?");
    driver_drop(driver, write_picture("late.png", 90, 90), (Point){500, 300});
    // Long enough for a safety copy to fall due.
    g_usleep(G_USEC_PER_SEC * 3 / 10);
    driver_wait(driver, 0.1);
    driver_free(driver);

    driver = driver_headless(restart);
    driver_click(driver, "Recover");
    assert_true(has(deck_of(driver)->rules.cards[0].front, SYMBOL_HELM));
    driver_free(driver);
}

TEST(recovering_asks_before_it_replaces_newer_work) {
    Driver *first = open_deck("older.csv", small_deck);
    driver_click(first, "Helm");
    driver_free(first);

    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.screen = "cards", .keep_home = true});
    driver_drop(driver, write_picture("newer.png", 90, 90), (Point){500, 300});
    driver_click(driver, "Recover");
    driver_expect(driver, "Save your changes?");
    driver_click(driver, "Cancel");
    driver_click(driver, "Recover");
    driver_click(driver, "Save");
    g_autofree char *csv = scratch_read(scratch_path("older.csv"));
    assert_contains(csv, "newer.png");
    assert_true(has(deck_of(driver)->rules.cards[0].front, SYMBOL_HELM));
}

TEST(a_deck_is_not_saved_under_the_name_offered_for_the_last_one) {
    g_autoptr(Driver) driver = open_deck("first.csv", small_deck);
    driver_click(driver, "Helm");
    driver_keys(driver, "ctrl+shift+s");
    driver_expect(driver, "Save the deck");
    driver_drop(driver, scratch_write("second.csv", "name,attack\nElves,ranged\n"),
                (Point){500, 300});
    driver_click(driver, "Discard");
    assert_string_equal(deck_of(driver)->infos[0].name, "Elves");
    assert_false(driver_sees(driver, "Save the deck"));
}

TEST(a_new_symbol_is_given_a_die_face) {
    g_autoptr(Driver) driver = open_deck("dice.csv", small_deck);
    driver_click(driver, "Deck symbols");
    driver_fill(driver, "New symbol", "Black Powder");
    driver_keys(driver, "Return");
    const Symbol powder = deck_find_symbol(deck_of(driver), "black powder");
    assert_int_equal(powder, SYMBOL_STANDARD_COUNT);
    driver_click(driver, "Dice");
    driver_click(driver, "With Black Powder");
    driver_expect(driver, "4.0 of 6");
    assert_true(has(deck_of(driver)->rules.dice.faces[DIE_MELEE][0].with, powder));
    driver_click(driver, "Deck style");
    driver_fill(driver, "Title", "My own deck");
    driver_fill(driver, "Paper", "#ff0000");
    driver_click(driver, "Frame");
    driver_click(driver, "Ink saver");
    driver_keys(driver, "ctrl+s");
    g_autofree char *ini = scratch_read(scratch_path("dice.ini"));
    assert_contains(ini, "1 = hit with black powder unless maneuver");
    assert_contains(ini, "title = My own deck\npaper = #ff0000\nframe = ink-saver");
}

TEST(a_deck_with_errors_opens_to_be_corrected) {
    scratch_write("bad.ini", "[deck]\nstack = many\n");
    g_autoptr(Driver) driver =
        open_deck("bad.csv", "name,attack,front\nOrcs,melee,\nElves,ranged,sheild\n");
    driver_expect(driver, "did you mean \"shield\"?");
    assert_null(driver_control(driver, "Fight with it"));
    driver_fill(driver, "Correct front", "shield");
    driver_keys(driver, "Return");
    driver_click(driver, "1 error");
    driver_fill(driver, "Correct stack", "stack = 3");
    driver_keys(driver, "Return");
    driver_expect(driver, "Nothing is left to correct");
    assert_int_equal(deck_of(driver)->stack_limit, 3);
    assert_true(has(deck_of(driver)->rules.cards[1].front, SYMBOL_SHIELD));
}

TEST(a_changed_file_is_reloaded_unless_that_would_lose_something) {
    g_autoptr(Driver) driver = open_deck("live.csv", small_deck);
    scratch_write("live.csv", "name,attack\nTrolls,melee\n");
    driver_expect(driver, "Trolls");
    scratch_write("live.csv", "name,attack\nOgres,mellee\n");
    driver_expect(driver, "last good version");
    assert_string_equal(deck_of(driver)->infos[0].name, "Trolls");
    driver_click(driver, "Helm");
    driver_keys(driver, "ctrl+s");
    driver_expect(driver, "Replace the changed file?");
    driver_keys(driver, "Escape");
    scratch_write("live.csv", "name,attack,front\nOgres,melee,aim\n");
    driver_click(driver, "Choose…");
    driver_expect(driver, "front of Trolls");
    driver_click(driver, "Keep the ticked");
    driver_keys(driver, "ctrl+s");
    g_autofree char *csv = scratch_read(scratch_path("live.csv"));
    assert_contains(csv, "Ogres,melee,helm");
}

TEST(unsaved_work_is_asked_about_and_survives_a_failed_save) {
    g_autoptr(Driver) driver = open_deck("ask.csv", small_deck);
    driver_click(driver, "Helm");
    driver_drop(driver, scratch_write("other.csv", "name,attack\nElves,ranged\n"),
                (Point){500, 300});
    driver_click(driver, "Cancel");
    assert_true(has(deck_of(driver)->rules.cards[0].front, SYMBOL_HELM));
    scratch_write("ask.ini/a folder is in the way", "");

    driver_keys(driver, "ctrl+s");
    driver_expect(driver, "The deck was not saved");
    driver_keys(driver, "Escape");
    driver_expect(driver, "Unsaved changes");
    driver_drop(driver, scratch_path("other.csv"), (Point){500, 300});
    driver_click(driver, "Discard");
    assert_string_equal(deck_of(driver)->infos[0].name, "Elves");
}

TEST(a_broken_file_is_opened_from_the_banner_once_edits_are_given_up) {
    g_autoptr(Driver) driver = open_deck("banner.csv", small_deck);
    driver_click(driver, "Helm");
    scratch_write("banner.csv", "name,attack\nOgres,mellee\n");
    driver_click(driver, "Open it to correct");
    driver_click(driver, "Later");
    driver_expect(driver, "Unsaved changes");
    driver_click(driver, "Open it to correct");
    driver_click(driver, "The file's");
    driver_click(driver, "Keep the ticked");
    driver_fill(driver, "Correct attack", "melee");
    driver_keys(driver, "Return");
    assert_string_equal(deck_of(driver)->infos[0].name, "Ogres");
}

TEST(a_deck_saved_on_the_way_to_another_is_listed_as_recent) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "cards"});
    driver_click(driver, "Helm");
    driver_keys(driver, "ctrl+shift+n");
    driver_click(driver, "Save");
    assert_int_equal(deck_of(driver)->rules.card_count, 1);
    assert_contains(app_settings(driver_app(driver))->recent_decks[0], "My Fantasy.csv");
}

TEST(a_colour_is_chosen_by_eye_and_a_bad_symbol_name_is_explained) {
    g_autoptr(Driver) driver = open_deck("colour.csv", small_deck);
    const double paper = deck_of(driver)->style.paper.green;
    driver_click(driver, "Deck style");
    driver_click(driver, "Choose paper");
    driver_click(driver, "Brightness");
    assert_true(deck_of(driver)->style.paper.green < paper - 0.2);
    driver_click(driver, "Use the default");
    assert_true(deck_of(driver)->style.paper.green == paper);
    driver_click(driver, "Deck symbols");
    driver_fill(driver, "New symbol", "Shield");
    driver_click(driver, "Add symbol");
    driver_expect(driver, "already");
}

TEST(a_whole_card_is_made_by_keyboard_alone) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "cards"});
    driver_keys(driver, "ctrl+shift+n");
    driver_type(driver, "Witches");
    driver_tab_to(driver, "Magic");
    driver_keys(driver, "space");
    driver_tab_to(driver, "Ward");
    driver_keys(driver, "space ctrl+t");
    driver_tab_to(driver, "Heal");
    driver_keys(driver, "space ctrl+s");
    g_autofree char *path =
        g_build_filename(driver_home(), "Documents/Symbiloc/New deck.csv", NULL);
    g_autofree char *csv = scratch_read(path);
    assert_contains(csv, "Witches,,melee magic,ward,heal");
    driver_keys(driver, "ctrl+b");
    assert_int_equal(app_current_screen(driver_app(driver)), SCREEN_BATTLE);
}

TEST(a_column_is_added_filled_for_many_cards_renamed_and_sorted_by) {
    g_autoptr(Driver) driver = open_deck("columns.csv", small_deck);
    driver_click(driver, "Details");
    driver_click(driver, "Add a column");
    driver_type(driver, "Notes");
    driver_expect(driver, "Another column has this name");
    driver_keys(driver, "ctrl+a");
    driver_type(driver, "tier");
    driver_keys(driver, "Return");
    driver_type(driver, "rare");
    driver_fill(driver, "Search", "name:o tier=");
    driver_keys(driver, "Return ctrl+a");
    driver_expect(driver, "Editing 2 cards");
    driver_fill(driver, "tier", "common");
    driver_click(driver, "Column tier");
    driver_click(driver, "Rename the column…");
    driver_fill(driver, "Heading", "rarity");
    driver_keys(driver, "Return ctrl+s");
    g_autofree char *csv = scratch_read(scratch_path("columns.csv"));
    assert_contains(csv, "notes,rarity");
    assert_contains(csv, "mine,rare");
    assert_contains(csv, "surround,,,common");
    assert_contains(csv, "barrage,,,common");
    driver_fill(driver, "Search", "e");
    driver_click(driver, "Sort");
    driver_keys(driver, "End Return");
    assert_true(driver_find(driver, "Zombies").y < driver_find(driver, "Lich").y);
    driver_fill(driver, "Search", "strength>-100");
    driver_find(driver, "Bowmen");
}

TEST(several_cards_are_edited_and_deleted_in_one_step) {
    g_autoptr(Driver) driver = open_deck("several.csv", small_deck);
    driver_click(driver, "Lich");
    driver_keys(driver, "shift+Left");
    driver_click(driver, "Ward");
    driver_click(driver, "Ranged");
    const Card *cards = deck_of(driver)->rules.cards;
    assert_true(has(cards[0].front, SYMBOL_WARD) && has(cards[1].front, SYMBOL_WARD));
    assert_true(card_has_mode(&cards[1], DIE_RANGED) && !card_has_mode(&cards[2], DIE_RANGED));
    driver_click(driver, "Delete card");
    assert_int_equal(deck_of(driver)->rules.card_count, 2);
    driver_keys(driver, "ctrl+z ctrl+z ctrl+z");
    assert_false(driver_sees(driver, "Unsaved changes"));
}

TEST(typing_never_answers_a_conflict) {
#define LONG_START "When this card enters the stack, and for as long as it stays there, "
    g_autoptr(Driver) driver = open_deck("typed.csv", "name,attack,notes\nOrcs,melee,\n");
    driver_click(driver, "Details");
    driver_fill(driver, "notes", LONG_START "draw");
    scratch_write("typed.csv", "name,attack,notes\nOrcs,melee,\"" LONG_START "discard\"\n");
    driver_expect(driver, "conflicts with 1 of your edits");
    driver_type(driver, " two");
    driver_keys(driver, "ctrl+s space Return");
    driver_expect(driver, "1 conflict with the file");
    driver_expect(driver, "…as it stays there, draw two");
    driver_expect(driver, "…as it stays there, discard");
    driver_click(driver, "Later");
    driver_click(driver, "Choose…");
    driver_click(driver, "Keep the ticked");
    assert_false(driver_sees(driver, "conflicts with") || driver_sees(driver, "both kept"));
}

TEST(a_decks_warning_points_to_this_screen_until_it_is_shown) {
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){.path = scratch_write("old.csv", "name,attack\n\xCE\xF0\xEA,melee\n")});
    driver_expect(driver, "Windows-1252 was assumed. See Cards for more.");
    driver_keys(driver, "ctrl+3");
    assert_true(driver_sees(driver, "choose its encoding"));
    assert_false(driver_sees(driver, "See Cards"));
}

TEST(a_cells_warning_is_a_sentence_under_its_card) {
    g_autoptr(Driver) driver =
        open_deck("stray.csv", "name,attack,notes\nA,melee,\"Go\nB,melee,12\"\n");
    driver_expect(driver, "Notes: this cell seems to hold whole rows");
}

TEST(a_count_that_the_selected_cards_do_not_share_says_so) {
    g_autoptr(Driver) driver = open_deck("counts.csv", "name,attack,count\nA,melee,1\nB,magic,3\n");
    driver_click(driver, "Details");
    driver_keys(driver, "ctrl+a");
    driver_expect(driver, "Count (differs)");
    assert_false(driver_sees(driver, "Stack bonus (differs)"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_are_clicked_dragged_and_undone),
        cmocka_unit_test(the_effect_is_forecast_and_then_shown),
        cmocka_unit_test(cards_are_found_renamed_copied_moved_and_deleted),
        cmocka_unit_test(every_column_can_be_edited_and_saved),
        cmocka_unit_test(a_dropped_picture_is_copied_framed_and_judged),
        cmocka_unit_test(missing_and_damaged_pictures_are_marked_and_listed),
        cmocka_unit_test(browsing_starts_beside_the_deck_and_then_at_the_last_picture),
        cmocka_unit_test(a_click_outside_closes_a_plain_dialog_and_does_nothing_more),
        cmocka_unit_test(work_on_offer_is_not_written_over_by_a_dropped_picture),
        cmocka_unit_test(recovering_asks_before_it_replaces_newer_work),
        cmocka_unit_test(a_deck_is_not_saved_under_the_name_offered_for_the_last_one),
        cmocka_unit_test(a_new_symbol_is_given_a_die_face),
        cmocka_unit_test(a_deck_with_errors_opens_to_be_corrected),
        cmocka_unit_test(a_changed_file_is_reloaded_unless_that_would_lose_something),
        cmocka_unit_test(unsaved_work_is_asked_about_and_survives_a_failed_save),
        cmocka_unit_test(a_broken_file_is_opened_from_the_banner_once_edits_are_given_up),
        cmocka_unit_test(a_deck_saved_on_the_way_to_another_is_listed_as_recent),
        cmocka_unit_test(a_colour_is_chosen_by_eye_and_a_bad_symbol_name_is_explained),
        cmocka_unit_test(a_whole_card_is_made_by_keyboard_alone),
        cmocka_unit_test(a_column_is_added_filled_for_many_cards_renamed_and_sorted_by),
        cmocka_unit_test(several_cards_are_edited_and_deleted_in_one_step),
        cmocka_unit_test(typing_never_answers_a_conflict),
        cmocka_unit_test(a_decks_warning_points_to_this_screen_until_it_is_shown),
        cmocka_unit_test(a_cells_warning_is_a_sentence_under_its_card),
        cmocka_unit_test(a_count_that_the_selected_cards_do_not_share_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
