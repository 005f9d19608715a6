// The Print screen in the real window, by pointer and by keys.
#include "base/folders.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "window/window.h"

static const char *small_deck(void) {
    return scratch_write("orcs.csv",
                         "name,count,attack,art\nOrcs,8,melee\nShaman,2,magic,gone.png");
}

static guint files_in(const char *folder, const char *suffix) {
    g_auto(GStrv) paths = folders_list(scratch_path(folder), suffix);
    return g_strv_length(paths);
}

TEST(a_pdf_is_previewed_checked_and_saved_by_pointer) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){small_deck(), .screen = "print"});
    driver_expect(driver, "12 cards, 9 to a sheet");
    driver_expect(driver, "Page 2: backs");
    driver_click(driver, "Next page");
    driver_expect(driver, "Page 3: fronts");
    driver_click(driver, "Dice as 16 mm stickers");
    driver_expect(driver, "Page 5: dice stickers");
    driver_click(driver, "Paper");
    driver_click(driver, "Letter");

    driver_click(driver, "Export…");
    driver_expect(driver, "What would print badly");
    driver_click(driver, "Export anyway…");
    driver_fill(driver, "File name", scratch_path("sheets.pdf"));
    driver_click(driver, "Save");
    driver_expect(driver, "Saved sheets.pdf");
    assert_non_null(driver_control(driver, "Open"));
    g_autofree char *pdf = scratch_read(scratch_path("sheets.pdf"));
    assert_true(g_str_has_prefix(pdf, "%PDF"));
    window_quit(driver);

    g_autofree char *path = g_build_filename(driver_home(), ".config/symbiloc/printer.ini", NULL);
    g_autofree char *remembered = scratch_read(path);
    assert_contains(remembered, "paper = letter");
}

TEST(chosen_cards_are_exported_for_a_print_shop_by_keys) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){small_deck(), .screen = "print"});
    driver_tab_to(driver, "MakePlayingCards");
    driver_keys(driver, "Return");
    driver_expect(driver, "6 images, 822 × 1122 pixels");
    driver_tab_to(driver, "Show");
    driver_keys(driver, "Right");
    driver_tab_to(driver, "Shaman");
    driver_keys(driver, "space");
    driver_expect(driver, "All text fits");
    driver_keys(driver, "bracketright");
    driver_expect(driver, "Reference-back.png");

    driver_keys(driver, "ctrl+p");
    driver_expect(driver, "Choose where");
    driver_type(driver, scratch_path(""));
    driver_keys(driver, "Return");
    driver_expect(driver, "Saved 5 files");
    assert_int_equal(files_in("orcs images", ".png"), 4);
    window_quit(driver);
}

TEST(a_long_export_shows_progress_and_can_be_cancelled) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){.screen = "print"});
    driver_click(driver, "The Game Crafter");
    driver_fill(driver, "Resolution", "1200");
    driver_expect(driver, "3300 × 4500");
    driver_click(driver, "Export…");
    driver_expect(driver, "Choose where");
    driver_type(driver, scratch_path(""));
    driver_keys(driver, "Return");
    driver_expect(driver, "Exporting");
    driver_click(driver, "Cancel");
    driver_expect(driver, "Export cancelled");
    assert_int_equal(files_in("Fantasy for The Game Crafter", ""), 0);
    window_quit(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pdf_is_previewed_checked_and_saved_by_pointer),
        cmocka_unit_test(chosen_cards_are_exported_for_a_print_shop_by_keys),
        cmocka_unit_test(a_long_export_shows_progress_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
