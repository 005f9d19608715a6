// The Cards screen with the spreadsheet and the pictures that a designer already has.
#include "support/scratch.h"
#include "support/testing.h"
#include "support/workbooks.h"
#include "ui/driver.h"

#include <glib/gstdio.h>

#define PICTURE "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"

static const Deck *deck_of(Driver *driver) {
    return app_deck(driver_app(driver));
}

static void choose(Driver *driver, const char *list, const char *item) {
    driver_click(driver, list);
    driver_click(driver, item);
}

static void assert_holds(const char *name, const char *part) {
    g_autofree char *text = scratch_read(scratch_path(name));
    assert_contains(text, part);
}

TEST(the_answers_about_columns_are_remembered_without_touching_the_sheet) {
    const char *csv = "Title,Qty,Price,cost\nRat,3,1,free\nOwl,2,4,an egg\n";
    const DriverOptions options = {.path = scratch_write("a.csv", csv)};
    g_autoptr(Driver) driver = driver_headless(options);
    driver_expect(driver, "an egg");
    choose(driver, "Use of Price", "Cost");
    choose(driver, "Default attack", "Ranged");
    driver_click(driver, "Use these columns");
    assert_false(driver_sees(driver, "Unsaved changes"));
    assert_holds("a.csv", csv);
    g_clear_pointer(&driver, driver_free);
    driver = driver_headless(options);
    assert_false(deck_of(driver)->is_assumed);
    assert_int_equal(deck_of(driver)->infos[1].cost, 4);
    assert_int_equal(deck_of(driver)->rules.cards[1].modes[0], DIE_RANGED);
}

TEST(a_sheet_that_is_opened_for_a_battle_is_asked_about_too) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "battle"});
    choose(driver, "Deck", "Open a deck…");
    driver_fill(driver, "File name", scratch_write("g.csv", "name,type\nRat,beast\nOwl,bird\n"));
    driver_keys(driver, "Return");
    driver_expect(driver, "No column is used for attack");
}

TEST(another_sheet_can_be_chosen) {
    scratch_write("b.ini", "[defaults]\nrarity = common\n");
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){workbook_copy("libreoffice.ods", "b.ods"), .screen = "cards"});
    choose(driver, "Deck", "Columns…");
    choose(driver, "Sheet", "Heroes");
    driver_expect(driver, "Identical rows are copies");
    driver_click(driver, "Use these columns");
    assert_string_equal(deck_of(driver)->infos[1].name, "Hare");
    assert_holds("b.ini", "sheet = Heroes");
    assert_holds("b.ini", "rarity = common");
}

TEST(a_formula_is_replaced_only_when_the_user_agrees) {
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){workbook_copy("libreoffice.xlsx", "c.xlsx"), .screen = "cards"});
    driver_expect(driver, "Formula in cost");
    driver_click(driver, "Details");
    driver_click(driver, "Cost");
    driver_keys(driver, "ctrl+a");
    driver_type(driver, "9");
    driver_type(driver, "1");
    driver_keys(driver, "Return");
    driver_expect(driver, "D4: =B4*2");
    driver_click(driver, "Keep the formula");
    assert_int_equal(deck_of(driver)->infos[0].cost, 6);
    assert_false(driver_sees(driver, "Unsaved changes"));
    driver_click(driver, "Cost");
    driver_keys(driver, "ctrl+a");
    driver_type(driver, "1");
    driver_type(driver, "2");
    assert_false(driver_sees(driver, "Replace the formula?"));

    const char *lock = scratch_write("~$c.xlsx", "");
    driver_keys(driver, "ctrl+s");
    driver_click(driver, "Replace");
    driver_expect(driver, "open and locked in Excel");
    g_unlink(lock);
    driver_click(driver, "Try again");
    driver_expect_gone(driver, "Unsaved changes");
    driver_expect_gone(driver, "Formula in cost");
    assert_int_equal(deck_of(driver)->infos[0].cost, 12);
}

TEST(a_workbook_reloads_when_the_spreadsheet_saves) {
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){workbook_copy("openpyxl.xlsx", "d.xlsx"), .screen = "cards"});
    workbook_copy("libreoffice.xlsx", "d.xlsx");
    driver_expect(driver, "has been reloaded");
    assert_int_equal(deck_of(driver)->infos[0].cost, 6);
}

TEST(a_dropped_table_reloads_too) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "tables"});
    driver_drop(driver, workbook_copy("table.ods", "table.ods"), (Point){0, 0});
    driver_expect(driver, "table.ods");
    workbook_copy("table.xlsx", "table.ods");
    driver_expect(driver, "The table changed on disk");
}

TEST(copied_rows_paste_as_cards) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){
        scratch_write("e.csv", "id,name,attack,text\n1,Rat,melee,\n"), .screen = "cards"});
    ui_clipboard_set("2\tOwl\tranged\t\"Sees,\r\nand hears\"\r\n3\tRat\t\t\r\n");
    driver_keys(driver, "ctrl+v");
    ui_clipboard_set("Kind\tCard Name\nbeast\tElk\nbeast\tElk\n");
    driver_keys(driver, "ctrl+v");
    ui_clipboard_set("Fox, red\nHare\n");
    driver_keys(driver, "ctrl+v ctrl+z ctrl+y ctrl+s");
    assert_holds(
        "e.csv",
        "id,name,attack,text,Kind,count\r\n1,Rat,melee,,,\r\n2,Owl,ranged,\"Sees,\nand "
        "hears\",,\r\n"
        "3,Rat 2,melee,,,\r\n,Elk,melee,,beast,2\r\n,\"Fox, red\",melee,,,\r\n,Hare,melee,,,\r\n");
}

TEST(a_dropped_folder_gives_cards_their_pictures) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){
        .path =
            scratch_write("f/f.csv", "name,attack\nKing's Guard,melee\nÉlan,melee\nOwl,melee\n")});
    scratch_write("f/drawn/kings_guard.svg", PICTURE);
    scratch_write("f/drawn/02 elan.SVG", PICTURE);
    scratch_write("f/drawn/owlbear.svg", PICTURE);
    driver_drop(driver, scratch_path("f/drawn"), (Point){0, 0});
    driver_expect(driver, "Matched pictures to 2 cards by name. 1 picture had no card.");
    assert_string_equal(deck_of(driver)->infos[0].art, "drawn/kings_guard.svg");
    assert_string_equal(deck_of(driver)->infos[1].art, "drawn/02 elan.SVG");
    assert_null(deck_of(driver)->infos[2].art);
    driver_keys(driver, "ctrl+z");
    assert_null(deck_of(driver)->infos[0].art);
    driver_click(driver, "Deck");
    driver_click(driver, "Match a folder of pictures…");
    driver_type(driver, scratch_path("f/drawn"));
    driver_keys(driver, "Return");
    assert_string_equal(deck_of(driver)->infos[0].art, "drawn/kings_guard.svg");
}

TEST(a_typed_total_is_no_card_and_stays_last) {
    const char *path =
        scratch_write("g.csv", "name,count,attack\nRat,2,melee\nOwl,3,magic\n\nTotal,5,\n");
    g_autoptr(Driver) driver = driver_headless((DriverOptions){path, .screen = "cards"});
    assert_int_equal(deck_of(driver)->rules.card_count, 2);
    ui_clipboard_set("Elk\t1\tranged\n");
    driver_keys(driver, "ctrl+v ctrl+s");
    g_autofree char *saved = scratch_read(path);
    assert_contains(saved, "Elk,1,ranged\r\n\r\nTotal,5,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answers_about_columns_are_remembered_without_touching_the_sheet),
        cmocka_unit_test(a_sheet_that_is_opened_for_a_battle_is_asked_about_too),
        cmocka_unit_test(another_sheet_can_be_chosen),
        cmocka_unit_test(a_formula_is_replaced_only_when_the_user_agrees),
        cmocka_unit_test(a_workbook_reloads_when_the_spreadsheet_saves),
        cmocka_unit_test(a_dropped_table_reloads_too),
        cmocka_unit_test(copied_rows_paste_as_cards),
        cmocka_unit_test(a_dropped_folder_gives_cards_their_pictures),
        cmocka_unit_test(a_typed_total_is_no_card_and_stays_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
