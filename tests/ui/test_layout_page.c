// The Layout page, used as a designer would.
#include "model/layout.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

#include <math.h>

#define HEADER "[layout]\nversion = 1\n\n"
#define BAND "[front.band]\ntype = shape\nbox = 10, 40, 20, 10\nfill = red\n\n"
#define TITLE "[front.title]\ntype = text\nbox = 5, 5, 30, 6\ntext = {name}\n"

// With a NULL layout, it has the classic frame.
static Driver *open_page(const char *layout) {
    scratch_write("a.layout", layout != NULL ? layout : "");
    scratch_write("a.ini", layout != NULL ? "[deck]\nlayout = a.layout\n" : "");
    const char *path = scratch_write("a.csv", "name,attack\nOrcs,melee\n"
                                              "The Seventh Very Long Company of the Far Northern "
                                              "Marches and Their Dogs,magic\n");
    Driver *driver = driver_headless((DriverOptions){.path = path, .screen = "cards"});
    driver_click(driver, "Layout");
    return driver;
}

static const Layout *layout_of(Driver *driver) {
    return app_deck(driver_app(driver))->layout;
}

static Point moved(Point point, double across, double down) {
    return (Point){point.x + across, point.y + down};
}

TEST(an_element_is_dragged_resized_nudged_and_undone) {
    g_autoptr(Driver) driver = open_page(HEADER BAND TITLE);
    const Point band = driver_find(driver, "Element band");
    driver_drag(driver, band, moved(band, -24, 60));
    assert_contains(layout_of(driver)->text, "box = 5, 5");
    assert_true(fabs(layout_of(driver)->elements[0].style.box.x - 5 * POINTS_PER_MM) < 0.01);
    const Point edge = driver_find(driver, "Right edge");
    driver_drag(driver, edge, moved(edge, 54, 0));
    assert_contains(layout_of(driver)->text, ", 30, 10\n");
    driver_keys(driver, "Right shift+Right");
    assert_contains(layout_of(driver)->text, "box = 7.2, ");
    driver_keys(driver, "ctrl+z ctrl+z ctrl+z");
    assert_string_equal(layout_of(driver)->text, HEADER BAND TITLE);
}

TEST(a_drag_shows_what_it_will_leave_and_escape_drops_it) {
    g_autoptr(Driver) driver = open_page(HEADER BAND TITLE);
    const Point band = driver_find(driver, "Element band");
    driver_move(driver, band);
    driver_button(driver, true);
    driver_move(driver, moved(band, 100, 120));
    g_autoptr(GBytes) frame = driver_pixels(driver);
    const guint32 *pixels = g_bytes_get_data(frame, NULL);
    assert_int_equal(pixels[(int)(band.y + 110) * 1280 + (int)band.x + 90] & 0xffffff, 0xff0000);
    assert_int_equal(pixels[(int)(band.y - 10) * 1280 + (int)band.x - 10] & 0xffffff, 0xffffff);
    driver_keys(driver, "Escape");
    driver_move(driver, moved(band, 110, 120));
    driver_button(driver, false);
    assert_false(driver_sees(driver, "Unsaved changes"));
}

TEST(the_form_sets_values_and_explains_a_bad_one) {
    g_autoptr(Driver) driver = open_page(HEADER BAND TITLE);
    driver_click(driver, "Layer title");
    driver_fill(driver, "Size", "14.5");
    driver_fill(driver, "Width", "50");
    driver_fill(driver, "Element's name", "top name");
    driver_click(driver, "Italic");
    driver_click(driver, "Colour from a column");
    driver_click(driver, "{card.attack_colour}");
    driver_fill(driver, "Shrink to", "lots");
    driver_keys(driver, "Return");
    driver_expect(driver, "is not a number");
    driver_drag(driver, driver_find(driver, "Layer top name"), driver_find(driver, "Layer band"));
    driver_keys(driver, "ctrl+s");
    g_autofree char *saved = scratch_read(scratch_path("a.layout"));
    assert_contains(saved,
                    HEADER "[front.top name]\ntype = text\nbox = 5, 5, 50, 6\ntext = {name}\n"
                           "size = 14.5\nitalic = yes\ncolour = {card.attack_colour}\n\n"
                           "[front.band]");
}

TEST(cards_that_do_not_fit_are_counted_and_visited) {
    g_autoptr(Driver) driver = open_page(HEADER BAND TITLE);
    driver_click(driver, "1 card to look at");
    driver_click(driver, "Warnings");
    driver_fill(driver, "Height", "20");
    driver_expect(driver, "Every card fits");
    driver_fill(driver, "Left", "0");
    driver_expect(driver, "2 cards to look at");
}

TEST(a_version_and_the_date_of_printing_can_be_added) {
    g_autoptr(Driver) driver = open_page(NULL);
    driver_click(driver, "Add");
    driver_click(driver, "Version");
    driver_expect(driver, "{version}");
    driver_click(driver, "Add");
    driver_click(driver, "Date of printing");
    driver_expect(driver, "{today}");
    const Deck *deck = app_deck(driver_app(driver));
    assert_string_equal(deck->columns[deck->column_count - 1].heading, "version");
}

TEST(a_shipped_frame_becomes_the_decks_own_with_a_new_column_and_a_dropped_frame) {
    g_autoptr(Driver) driver = open_page(NULL);
    driver_click(driver, "Add");
    driver_click(driver, "Text from a new column…");
    driver_type(driver, "set number");
    driver_keys(driver, "Return");
    driver_type(driver, "S-01");
    driver_drop(driver,
                scratch_write("far/frame.svg",
                              "<svg xmlns='http://www.w3.org/2000/svg' width='250' height='350'/>"),
                driver_find(driver, "Canvas"));
    driver_keys(driver, "ctrl+s");
    g_autofree char *csv = scratch_read(scratch_path("a.csv"));
    g_autofree char *saved = scratch_read(scratch_path("a 2.layout"));
    assert_contains(csv, "Orcs,melee,S-01");
    assert_contains(saved, "text = {set number}");
    assert_contains(saved, "[front.frame]\ntype = picture\nbox = 0, 0, 63.5, 88.9\n");
}

TEST(the_file_reloads_and_an_error_leaves_the_last_good_layout) {
    g_autoptr(Driver) driver = open_page(HEADER BAND);
    scratch_write("a.layout", HEADER BAND TITLE);
    driver_find(driver, "Layer title");
    scratch_write("a.layout", HEADER BAND TITLE "size = huge\nweight = vast\n");
    driver_expect(driver, "And 1 more.");
    scratch_write("a.layout", HEADER BAND TITLE "size = huge\n");
    driver_expect_gone(driver, "And 1 more.");
    driver_expect(driver, "a.layout, line 13, size:");
    assert_int_equal(layout_of(driver)->element_count, 2);
    driver_click(driver, "Open it to correct");
    driver_fill(driver, "Correct size", "size = 12");
    driver_keys(driver, "Return");
    assert_true(layout_of(driver)->elements[1].style.size == 12);
}

TEST(rules_take_bold_and_icons_where_the_cursor_is) {
    g_autoptr(Driver) driver = open_page(NULL);
    driver_click(driver, "Card");
    driver_click(driver, "Text");
    driver_fill(driver, "Rules", "Guard");
    driver_keys(driver, "ctrl+a ctrl+b");
    driver_type(driver, ": ");
    driver_click(driver, "Shield icon");
    driver_type(driver, " twice");
    assert_string_equal(app_deck(driver_app(driver))->infos[0].rules, "**Guard**: [shield] twice");
}

TEST(the_form_shows_values_plainly_and_keeps_them_whole) {
    const char *layout = HEADER "[front.title]\ntype = text\nbox = 35.283, 5, 20, 6\ntext = A\n";
    g_autoptr(Driver) driver = open_page(layout);
    driver_click(driver, "Layer title");
    driver_expect(driver, "Two thirds");
    assert_false(driver_sees(driver, "35.283"));
    driver_click(driver, "Left");
    driver_keys(driver, "Return");
    assert_string_equal(layout_of(driver)->text, layout);
    driver_fill(driver, "Shrink to", "0.5");
    assert_contains(layout_of(driver)->text, "min_size = 0.5\n");
}

TEST(the_keys_that_try_a_card_work_here_too) {
    g_autoptr(Driver) driver = open_page(NULL);
    driver_keys(driver, "ctrl+p");
    assert_int_equal(driver_app(driver)->current, SCREEN_PRINT);
    driver_keys(driver, "ctrl+3 ctrl+g");
    driver_expect(driver, "Its strength is");
    driver_keys(driver, "Escape ctrl+b");
    assert_int_equal(driver_app(driver)->current, SCREEN_BATTLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_element_is_dragged_resized_nudged_and_undone),
        cmocka_unit_test(a_drag_shows_what_it_will_leave_and_escape_drops_it),
        cmocka_unit_test(the_form_sets_values_and_explains_a_bad_one),
        cmocka_unit_test(cards_that_do_not_fit_are_counted_and_visited),
        cmocka_unit_test(a_version_and_the_date_of_printing_can_be_added),
        cmocka_unit_test(
            a_shipped_frame_becomes_the_decks_own_with_a_new_column_and_a_dropped_frame),
        cmocka_unit_test(the_file_reloads_and_an_error_leaves_the_last_good_layout),
        cmocka_unit_test(rules_take_bold_and_icons_where_the_cursor_is),
        cmocka_unit_test(the_form_shows_values_plainly_and_keeps_them_whole),
        cmocka_unit_test(the_keys_that_try_a_card_work_here_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
