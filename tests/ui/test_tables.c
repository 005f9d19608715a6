// The Tables screen, used as a player would use it.
#include "base/folders.h"
#include "base/lock.h"
#include "formats/tables/forces_file.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/ui.h"

#include <glib/gstdio.h>

static const DriverOptions SMALLEST = {.screen = "tables", .width = 1024, .height = 640};

static Driver *restart(Driver *driver) {
    DriverOptions options = SMALLEST;
    options.keep_home = true;
    driver_free(driver);
    return driver_headless(options);
}

static void choose(Driver *driver, const char *list, const char *option) {
    driver_click(driver, list);
    driver_click(driver, option);
}

static void look_up(Driver *driver, const char *attack, const char *defence) {
    driver_fill(driver, "Attack power", attack);
    driver_fill(driver, "Defence power", defence);
    driver_keys(driver, "Escape");
}

TEST(a_quick_look_up_is_exact_and_shows_each_shift) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    look_up(driver, "0,3", "0.1");
    driver_expect(driver, "0.3 against 0.1 is 3-1");
    choose(driver, "Ground", "Hills");
    driver_expect(driver, "Hills 3L");
    driver_expect(driver, "3L makes it 3-2");
    driver_expect(driver, "0.1 more attack power reaches 2-1.");
    driver_expect(driver, "Reconstructed, unless underlined");
    choose(driver, "Set", "1");
    driver_expect(driver, "Attacker (C): 1 casualty and 2 disruptions (c2d).");
}

TEST(a_bad_power_gets_a_message_and_no_roll) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    static const char *const CASES[][2] = {
        {"0", "more than zero"}, {"-4", "more than zero"}, {"lots", "is a number"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        look_up(driver, "3", CASES[i][0]);
        driver_expect(driver, CASES[i][1]);
        assert_null(driver_control(driver, "Roll"));
    }
    look_up(driver, "3", "2");
    assert_non_null(driver_control(driver, "Roll"));
}

TEST(a_cell_explains_itself) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_move(driver, driver_find(driver, "2c4dr"));
    driver_expect(driver, "2 casualties, 4 disruptions and a retreat. This cell is reconstructed.");
}

TEST(the_result_waits_for_the_die_to_land) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "space");
    assert_false(driver_sees(driver, "A roll of"));
    driver_expect(driver, "A roll of");
    driver_wait(driver, 2);
    assert_true(driver_comes_to_rest(driver));
}

TEST(results_apply_undo_and_outlast_a_restart) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "u 6 space");
    driver_expect(driver, "Applied to the units.");
    driver_expect(driver, "Defender's c and d 5R");
    driver_keys(driver, "ctrl+z");
    assert_false(driver_sees(driver, "Defender's c and d"));
    driver_keys(driver, "ctrl+y o space");
    driver_expect(driver, "The attacker is unharmed and moves on.");

    driver = restart(driver);
    driver_expect(driver, "Defender's c and d 8R");
}

TEST(space_goes_back_to_the_dice_after_tabbing_through_the_set_up) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "u");
    driver_tab_to(driver, "City");
    driver_keys(driver, "space 4 space");
    driver_expect(driver, "Applied to the units.");
    driver_expect(driver, "City 6L");

    driver_tab_to(driver, "City");
    driver_keys(driver, "Escape space");
    driver_expect(driver, "A roll of");
    driver_expect(driver, "City 6L");
}

TEST(the_log_marks_a_result_that_an_edit_took_away) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "3 4 u l");
    assert_false(driver_sees(driver, "Discarded."));
    driver_keys(driver, "Escape 6");
    driver_click(driver, "City");
    driver_keys(driver, "l");
    driver_expect(driver, "Discarded.");
    driver_keys(driver, "Escape ctrl+z space l");
    driver_expect(driver, "Applied to the units.");
    assert_false(driver_sees(driver, "Discarded."));
}

TEST(units_are_added_rested_and_replaced) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_click(driver, "Full forces");
    driver_click(driver, "Add a unit");
    driver_type(driver, "<b>Guns & co");
    choose(driver, "Type", "Antitank");
    driver_fill(driver, "Casualties (c)", "2");
    driver_fill(driver, "Disruptions (d)", "1");
    driver_click(driver, "Replace a casualty");
    driver_click(driver, "Done");
    driver_expect(driver, "7 + 7 × 0.67 = 11.69, by multipliers");
    driver_expect(driver, "none against antitank or armour");

    driver_click(driver, "<b>Guns & co");
    choose(driver, "Duty", "In reserve");
    driver_click(driver, "Done");
    driver_click(driver, "End turn 1");
    driver_expect(driver, "<b>Guns & co sheds a disruption in reserve; now 1c.");
}

// Four attackers of four qualities against three defenders.
static Driver *open_large_combat(void) {
    Driver *driver = driver_headless(SMALLEST);
    const char *path = scratch_write(
        "large.json",
        "{\"format\": \"symbiloc-forces\", \"version\": 1, \"crt\": {\"quick\": false,"
        "\"attacker\": {\"units\": ["
        "{\"name\": \"Panzer\", \"power\": 1, \"nation\": \"german\", \"grade\": \"elite\"},"
        "{\"name\": \"Light\", \"power\": 1, \"nation\": \"german\", \"casualties\": 3},"
        "{\"name\": \"Ariete\", \"power\": 1, \"nation\": \"italian\", \"casualties\": 5},"
        "{\"name\": \"Pavia\", \"power\": 1, \"quality\": \"E\"}]},"
        "\"defender\": {\"units\": [{\"power\": 9}, {\"power\": 9},"
        "{\"name\": \"Last\", \"power\": 9}]}}}");
    driver_drop(driver, path, (Point){500, 300});
    return driver;
}

TEST(a_result_for_seven_units_is_whole_and_ends_with_what_to_move) {
    g_autoptr(Driver) driver = open_large_combat();
    driver_expect(driver, "B · German infantry");
    driver_expect(driver, "Attacker (A)");
    const Point roll = driver_find(driver, "Roll");
    driver_keys(driver, "1");
    assert_true(driver_find(driver, "Last (C): no effect.").y < 620);
    assert_true(driver_find(driver, "Apply").y == roll.y);
    driver_keys(driver, "space");
    driver_expect(driver, "To retreat: Panzer, Light, Pavia.");
    driver_expect(driver, "Now a cadre: Light.");
    driver_expect(driver, "Eliminated: Ariete.");
}

TEST(a_key_in_an_old_units_dialog_replaces_a_casualty_and_not_its_name) {
    g_autoptr(Driver) driver = open_large_combat();
    driver_click(driver, "Light");
    driver_keys(driver, "r Escape l");
    driver_expect(driver, "Light has a casualty replaced; now 2c.");
}

TEST(dropped_tables_and_forces_are_taken_or_refused) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    const Point middle = {500, 300};
    driver_drop(driver, scratch_write("hole.csv", "die,1-1,2-1\n1,a,\n2,a,b\n"), middle);
    driver_expect(driver, "cell C2 is empty");
    driver_keys(driver, "Return");
    driver_drop(driver, TEST_DATA "/tables/classic.csv", middle);
    choose(driver, "Set", "7");
    driver_expect(driver, "Result: DR");
    driver_keys(driver, "ctrl+z ctrl+z");
    driver_expect(driver, "Reconstructed, unless underlined");
    driver_drop(driver, TEST_DATA "/tables/forces-v1.json", middle);
    driver_expect(driver, "21. Panzer");
}

TEST(damaged_forces_are_set_aside_at_start) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "u");
    driver = restart(driver);
    g_autofree char *path = folders_user_path(FOLDER_STATE, "forces.json");
    assert_true(g_file_set_contents(path, "{\"format\"", -1, NULL));
    driver = restart(driver);
    driver_expect(driver, "The last forces cannot be read");
    g_autofree char *aside = g_strconcat(path, ".unread", NULL);
    g_autofree char *kept = scratch_read(aside);
    assert_string_equal(kept, "{\"format\"");
}

TEST(a_second_copy_leaves_the_first_ones_forces_alone) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "u");
    driver_free(driver);
    g_autofree char *path = folders_user_path(FOLDER_STATE, "forces.json");
    g_autofree char *before = scratch_read(path);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    const int first_copy = lock_take(lock_path);

    driver = driver_headless((DriverOptions){.screen = "tables", .keep_home = true});
    look_up(driver, "77", "11");
    driver = restart(driver);
    driver_expect(driver, "77 against 11");
    g_autofree char *after = scratch_read(path);
    assert_string_equal(after, before);
    assert_true(g_close(first_copy, NULL));
}

TEST(forces_that_cannot_be_kept_get_a_warning) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    g_autofree char *path = folders_user_path(FOLDER_STATE, "forces.json");
    assert_int_equal(g_mkdir(path, 0700), 0);
    driver_keys(driver, "u");
    driver_expect(driver, "The forces cannot be kept for the next start.");
}

TEST(frontier_destroys_a_blocked_loser) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_click(driver, "Frontier");
    choose(driver, "Unit type", "Artillery");
    driver_click(driver, "Cannot retreat");
    driver_expect(driver, "91.7%");
    driver_keys(driver, "2 2");
    driver_expect(driver, "East is destroyed, as it cannot retreat.");
    driver_click(driver, "Apply");
    driver_expect(driver, "So far: 1 destroyed");
}

TEST(tabletop_throws_again_on_a_tie_and_removes_a_stand) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_click(driver, "Table Top Battles");
    driver_keys(driver, "4 4 7 7");
    driver_expect(driver, "A tie");
    driver_keys(driver, "2 9");
    driver_expect(driver, "West must choose");
    driver_keys(driver, "f");
    driver_expect(driver, "West falls back");
    driver_keys(driver, "5 4 h equal 1 space equal 1 space");
    driver_expect(driver, "East loses its last point, and is removed.");
    assert_null(driver_control(driver, "Roll"));
}

TEST(plus_and_minus_enter_twelve_and_eleven) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_click(driver, "Table Top Battles");
    driver_keys(driver, "plus minus");
    driver_expect(driver, "West 12 + 3 = 15 against East 11 + 3 = 14.");
}

TEST(friction_picks_a_die_and_advantage_lapses) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_click(driver, "Friction");
    choose(driver, "Light troops", "Dedicated skirmishers");
    driver_keys(driver, "2 6 4");
    driver_click(driver, "Pick the 4");
    driver_expect(driver, "East gains advantage for the next turn.");
    driver_click(driver, "Apply");
    driver_keys(driver, "n 1 2 2");
    driver_expect(driver, "West takes a hit or retreats.");
    driver_keys(driver, "h");
    driver_expect(driver, "West takes the hit.");
    driver_expect(driver, "d6 + 1");
    driver_keys(driver, "n");
    driver_expect(driver, "East's advantage lapses.");
    assert_false(driver_sees(driver, "d6 + 1"));

    driver_fill(driver, "Fatigue", "1");
    driver_keys(driver, "Tab");
    driver = restart(driver);
    g_autofree char *path = folders_user_path(FOLDER_STATE, "forces.json");
    g_autofree Forces *kept = g_new(Forces, 1);
    assert_true(forces_read(path, kept, NULL));
    const FrictionUnit *units = kept->friction.combat.units;
    assert_int_equal(units[SIDE_A].fatigue, 2);
    assert_int_equal(units[SIDE_A].hits, 1);
    assert_int_equal(units[SIDE_B].fatigue, 1);
}

TEST(compare_follows_the_strengths) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_click(driver, "Compare");
    driver_fill(driver, "Defender's strength", "5");
    driver_keys(driver, "Tab");
    driver_expect(driver, "5 against 5");
    driver_expect(driver, "41.7%");
    driver_keys(driver, "Right");
    driver_expect(driver, "58.3%");
}

TEST(keys_go_round_the_panels_even_from_a_field) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "q ctrl+Page_Down");
    driver_expect(driver, "Battle Power");
    driver_keys(driver, "ctrl+Page_Up ctrl+Page_Up");
    driver_expect(driver, "How bloody");
    driver_keys(driver, "bracketleft");
    driver_expect(driver, "Battalion quality");
    driver_keys(driver, "bracketright bracketright");
    driver_expect(driver, "Attack power");
}

TEST(forces_are_refused_another_kind_of_file_before_any_question) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    driver_keys(driver, "ctrl+s");
    driver_expect(driver, "Save the forces");
    driver_keys(driver, "ctrl+a");
    driver_type(driver, scratch_write("notes.json", "{\"mine\": 1}"));
    driver_keys(driver, "Return");
    driver_expect(driver, "notes.json: this is not a forces file, so it was not replaced");
    assert_false(driver_sees(driver, "Replace the file?"));
}

TEST(the_panel_asks_for_the_dice_and_drops_erwins_rules) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    choose(driver, "Ground", "Hills");
    driver_drop(
        driver,
        scratch_write("rows.csv", ",1:1,2:1,6:1\n-1-2,AR,NE,DR\n3-8,NE,DR,DE\nmodifier,Night,-2\n"),
        (Point){600, 300});
    driver_expect(driver, "What is this table rolled with?");
    assert_false(driver_sees(driver, "Exact odds"));
    driver_click(driver, "d6");
    driver_expect(driver, "33.3%");
    assert_false(driver_sees(driver, "Hills"));
    assert_false(driver_sees(driver, "Quality C"));
    driver_click(driver, "Night -2");
    driver_expect(driver, "66.7%");
    look_up(driver, "9", "1");
    assert_false(driver_sees(driver, "Overrun"));
    driver_keys(driver, "5");
    driver_expect(driver, "A roll of 5 − 2 = 3 at 6-1");
    driver = restart(driver);
    driver_expect(driver, "Exact odds at 6-1 with -2");
}

TEST(a_pasted_table_is_corrected_and_kept) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    ui_clipboard_set("Some prose, as on a page.\n\nMy "
                     "game\n\t1:1\tz:1\t3:1\n1-3\tAR\tNE\tDR\n4-6\tNE\tDR\tDE\n");
    driver_keys(driver, "ctrl+v");
    driver_expect(driver, "Cell C2 does not hold odds");
    assert_null(driver_control(driver, "Keep and use"));
    driver_keys(driver, "ctrl+Down ctrl+Page_Down");
    driver_expect(driver, "D3 is");
    driver_keys(driver, "ctrl+Up ctrl+Page_Up");
    driver_expect(driver, "C2 is wrong");
    driver_fill(driver, "Chosen cell", "2:1");
    driver_expect(driver, "Read as 3 columns of odds, from 1-1 to 3-1");
    driver_fill(driver, "Name", "Ardennes");
    driver_click(driver, "Keep and use");
    driver_expect(driver, "50.0%");
    assert_false(driver_sees(driver, "NE 50.0%"));
    choose(driver, "Table", "Harry Erwin's, reconstructed");
    driver = restart(driver);
    choose(driver, "Table", "Ardennes");
    choose(driver, "Table", "Edit this table…");
    choose(driver, "Add", "A named shift");
    driver_click(driver, "Keep and use");
    driver_click(driver, "River 1L");
    driver_expect(driver, "1L makes it 1-1");
    ui_clipboard_set("");
    driver_keys(driver, "ctrl+v");
    driver_expect(driver, "no text on the clipboard");
}

TEST(empty_cells_are_filled_and_changes_undone) {
    g_autoptr(Driver) driver = driver_headless(SMALLEST);
    ui_clipboard_set("2d6\t1:1\t2:1\n2\t\t0/1R*\n3-11\t1/0\t0/1\n12\t\t0/2\n"
                     "R = Retreat\n* = Advance\n");
    driver_keys(driver, "ctrl+v");
    driver_click(driver, "Put - in the empty cells");
    driver_click(driver, "Remove column");
    driver_expect(driver, "Read as 1 column");
    driver_click(driver, "Undo the change");
    driver_click(driver, "Keep and use");
    // Too narrow for the bar.
    driver_expect(driver, "0/1R* 2.8%");
    driver_keys(driver, "2");
    driver_expect(driver, "Result: 0/1R* (Retreat; Advance)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_look_up_is_exact_and_shows_each_shift),
        cmocka_unit_test(a_bad_power_gets_a_message_and_no_roll),
        cmocka_unit_test(a_cell_explains_itself),
        cmocka_unit_test(the_result_waits_for_the_die_to_land),
        cmocka_unit_test(results_apply_undo_and_outlast_a_restart),
        cmocka_unit_test(space_goes_back_to_the_dice_after_tabbing_through_the_set_up),
        cmocka_unit_test(the_log_marks_a_result_that_an_edit_took_away),
        cmocka_unit_test(units_are_added_rested_and_replaced),
        cmocka_unit_test(a_result_for_seven_units_is_whole_and_ends_with_what_to_move),
        cmocka_unit_test(a_key_in_an_old_units_dialog_replaces_a_casualty_and_not_its_name),
        cmocka_unit_test(dropped_tables_and_forces_are_taken_or_refused),
        cmocka_unit_test(damaged_forces_are_set_aside_at_start),
        cmocka_unit_test(a_second_copy_leaves_the_first_ones_forces_alone),
        cmocka_unit_test(forces_that_cannot_be_kept_get_a_warning),
        cmocka_unit_test(frontier_destroys_a_blocked_loser),
        cmocka_unit_test(tabletop_throws_again_on_a_tie_and_removes_a_stand),
        cmocka_unit_test(plus_and_minus_enter_twelve_and_eleven),
        cmocka_unit_test(friction_picks_a_die_and_advantage_lapses),
        cmocka_unit_test(compare_follows_the_strengths),
        cmocka_unit_test(keys_go_round_the_panels_even_from_a_field),
        cmocka_unit_test(forces_are_refused_another_kind_of_file_before_any_question),
        cmocka_unit_test(the_panel_asks_for_the_dice_and_drops_erwins_rules),
        cmocka_unit_test(a_pasted_table_is_corrected_and_kept),
        cmocka_unit_test(empty_cells_are_filled_and_changes_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
