// A rival deck in the window: battles, wars, the Lab and the Cards screen, on a virtual clock.
#include "screens/app.h"
#include "support/factions.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static Driver *open_both(const char *screen) {
    Driver *driver = driver_headless((DriverOptions){.path = write_orcs(), .screen = screen});
    assert_true(app_load_rival(driver_app(driver), write_elves(), NULL));
    driver_expect(driver, "Orcs against Elves");
    return driver;
}

static void choose(Driver *driver, const char *dropdown, const char *entry) {
    driver_click(driver, dropdown);
    driver_click(driver, entry);
}

// The first text on screen that holds `part`, for the caller to g_free.
static char *text_with(Driver *driver, const char *part) {
    driver_expect(driver, part);
    int count = 0;
    const ShownItem *item = driver_shown_items(driver, &count);
    while (strstr(item->text, part) == NULL) {
        item++;
    }
    return g_strdup(item->text);
}

TEST(a_rival_is_chosen_once_and_remembered) {
    Driver *first = driver_headless((DriverOptions){0});
    choose(first, "Deck", "Crown");
    choose(first, "Rival", "Wilds");
    driver_expect(first, "Crown against Wilds");
    driver_free(first);
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_expect(driver, "Crown against Wilds");
    driver_keys(driver, "p");
    driver_find(driver, "Longbowmen");
    assert_null(driver_control(driver, "Goblins"));
    driver_keys(driver, "2");
    driver_find(driver, "Goblins");
    driver_keys(driver, "Escape");
    choose(driver, "Rival", "The same");
    driver_expect_gone(driver, "against Wilds");
}

TEST(a_rival_follows_its_file_and_outlasts_errors_in_it) {
    g_autoptr(Driver) driver = open_both("lab");
    driver_keys(driver, "2");
    driver_expect(driver, "Wardens");
    scratch_write("elves.csv", ELVES_CSV "Hawks,1,ranged,,,,1\n");
    driver_expect(driver, "Hawks");
    scratch_write("elves.csv", "name,attack\nHawks,flying\n");
    driver_expect(driver, "elves.csv has gone or has errors");
    driver_expect(driver, "Wardens");
}

TEST(other_dice_are_explained) {
    g_autoptr(Driver) driver = open_both("battle");
    assert_null(driver_control(driver, "The dice differ"));
    scratch_write("frost.ini", "[symbol frost]\n[die melee]\n6 = hit with frost\n");
    app_load_rival(driver_app(driver),
                   scratch_write("frost.csv", "name,attack,front\nYeti,melee,frost\n"), NULL);
    driver_click(driver, "The dice differ");
    driver_expect(driver, "Frost does nothing for frost");
    driver_expect(driver, "Melee face 6");
    driver_keys(driver, "Escape ctrl+2");
    driver_expect(driver, "the smaller deck has 1.");
}

TEST(suggested_edits_even_the_decks_and_can_be_undone) {
    g_autoptr(Driver) driver = open_both("lab");
    g_autoptr(DeckRef) original = deck_ref(app_deck(driver_app(driver)));
    driver_keys(driver, "5");
    driver_expect(driver, "Elves has the upper hand");
    driver_click(driver, "Lock Brutes");
    driver_click(driver, "Suggest");
    driver_expect(driver, "on deals that the search did not use");
    driver_click(driver, "Apply all");
    driver_expect(driver, "Applied");
    const CardId brutes = deck_find_card(original, "Brutes");
    const Card *locked = &app_deck(driver_app(driver))->rules.cards[brutes];
    assert_int_equal(locked->front, original->rules.cards[brutes].front);
    assert_int_equal(locked->back, original->rules.cards[brutes].back);
    driver_expect(driver, "Even, within the error");
    driver_expect(driver, "a change of +");
    driver_keys(driver, "ctrl+z");
    driver_expect(driver, "Elves has the upper hand");
    assert_true(deck_plays_alike(original, app_deck(driver_app(driver))));

    driver_click(driver, "Apply");
    driver_keys(driver, "ctrl+3 ctrl+z");
    assert_true(deck_plays_alike(original, app_deck(driver_app(driver))));
    driver_click(driver, "Shield");
    driver_click(driver, "Armor");
    driver_keys(driver, "ctrl+4");
    driver_expect_gone(driver, "Apply all");
}

TEST(the_ranking_compares_with_the_last_save_or_a_file) {
    g_autoptr(Driver) driver = open_both("lab");
    driver_keys(driver, "3");
    driver_expect(driver, "As mainline");
    driver_expect(driver, "The deck plays as it did then.");
    assert_null(driver_control(driver, "Change"));
    driver_keys(driver, "ctrl+3");
    driver_click(driver, "Shield");
    driver_keys(driver, "ctrl+4");
    driver_expect(driver, "1 card edited.");
    driver_click(driver, "Change");
    driver_expect(driver, "+");
    driver_keys(driver, "ctrl+3 ctrl+s ctrl+4");
    driver_expect(driver, "The deck plays as it did then.");
    choose(driver, "Compare with", "elves.csv");
    driver_expect(driver, "1 card edited, 3 added; removed: Wardens, Druid, Saplings.");
}

TEST(findings_take_the_rival_into_account) {
    g_autoptr(Driver) driver = open_both("lab");
    driver_keys(driver, "4");
    driver_expect(driver, "Every symbol on a card does something");
    choose(driver, "Rival", "Its own deck");
    driver_expect(driver, "Beaten in every respect");
    driver_keys(driver, "End");
    driver_expect(driver, "Detect does nothing");
    driver_expect(driver, "It may against a rival deck.");
}

TEST(a_cards_suggestion_gives_the_strength_that_it_promised) {
    g_autoptr(Driver) driver = open_both("cards");
    driver_find(driver, "Against Wardens");
    driver_click(driver, "Suggest…");
    driver_fill(driver, "Points", "30");
    g_autofree char *before = text_with(driver, "Its strength is");
    g_autofree char *promise = text_with(driver, "Its strength becomes");
    int count = 0;
    const ShownItem *apply = driver_shown_items(driver, &count);
    while (strcmp(apply->text, "Apply") != 0) {
        apply++;
    }
    driver_click_at(driver, rect_centre(apply->rect));
    *strchr(promise, ',') = '\0';
    g_autofree char *kept = g_strdup_printf("Its strength is %s.", strrchr(promise, ' ') + 1);
    driver_expect(driver, kept);
    driver_click(driver, "Undo");
    driver_expect(driver, before);
    const char *now = before + strlen("Its strength is +");
    g_autofree char *points = g_strndup(now, strcspn(now, " ") - 1);
    driver_fill(driver, "Points", points);
    driver_expect(driver, "It is there already");
}

TEST(a_fight_is_repeated_after_an_edit) {
    g_autoptr(Driver) driver = open_both("cards");
    driver_keys(driver, "ctrl+b");
    driver_expect(driver, "Roll");
    assert_false(driver_sees(driver, "out of date"));
    driver_keys(driver, "ctrl+3");
    driver_click(driver, "Shield");
    driver_keys(driver, "ctrl+1");
    driver_expect(driver, "out of date: Scouts has been edited");
    driver_keys(driver, "ctrl+3 ctrl+b");
    driver_expect(driver, "The same stacks and dice. West’s score");
    assert_false(driver_sees(driver, "out of date"));
    driver_keys(driver, "ctrl+3 ctrl+z ctrl+1");
    driver_click(driver, "Fight it again");
    driver_expect_gone(driver, "out of date");
    driver_keys(driver, "space End");
    driver_click(driver, "Study in the Lab");
    driver_expect(driver, "Stack B");
}

TEST(a_resumed_battle_is_not_out_of_date) {
    Driver *first = driver_headless((DriverOptions){0});
    choose(first, "Rival", "Space");
    driver_keys(first, "Escape n");
    driver_free(first);
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_click(driver, "Continue the battle");
    driver_expect(driver, "Menu");
    assert_false(driver_sees(driver, "out of date"));
}

TEST(a_long_title_leaves_the_rival_in_the_header) {
    scratch_write("long.ini", "[deck]\ntitle = The Brethren of the Windward Coast, of the Leeward "
                              "Isles and of All the Seas Between\n");
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){.path = scratch_write("long.csv", "name,attack\nCorsairs,melee\n")});
    choose(driver, "Rival", "Wilds");
    g_autofree char *shown = text_with(driver, "against Wilds");
    assert_string_equal(shown, "against Wilds");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_is_chosen_once_and_remembered),
        cmocka_unit_test(a_rival_follows_its_file_and_outlasts_errors_in_it),
        cmocka_unit_test(other_dice_are_explained),
        cmocka_unit_test(suggested_edits_even_the_decks_and_can_be_undone),
        cmocka_unit_test(the_ranking_compares_with_the_last_save_or_a_file),
        cmocka_unit_test(findings_take_the_rival_into_account),
        cmocka_unit_test(a_cards_suggestion_gives_the_strength_that_it_promised),
        cmocka_unit_test(a_fight_is_repeated_after_an_edit),
        cmocka_unit_test(a_resumed_battle_is_not_out_of_date),
        cmocka_unit_test(a_long_title_leaves_the_rival_in_the_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
