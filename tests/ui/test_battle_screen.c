// The Battle screen's pages, on a virtual clock.
#include "formats/deck/deck_file.h"
#include "formats/game/save_file.h"
#include "support/decks.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static Driver *open_battle_screen(void) {
    return driver_headless((DriverOptions){.path = TEST_DATA "/deck.csv", .screen = "battle"});
}

static void fight(Driver *driver, const char *a, const char *b) {
    const Deck *deck = app_deck(driver_app(driver));
    app_request(driver_app(driver),
                (Request){.kind = REQUEST_FIGHT_STACKS,
                          .stacks = {test_stack(deck, a), test_stack(deck, b)}});
    driver_wait(driver, 3);
}

// West holds Warriors, Archers and Shamans, and is about to build.
static Driver *building(void) {
    Driver *driver = open_battle_screen();
    driver_keys(driver, "p");
    driver_click(driver, "Warriors");
    driver_click(driver, "Archers");
    driver_click(driver, "Shamans");
    driver_keys(driver, "2");
    driver_click(driver, "Knights");
    driver_keys(driver, "p");
    return driver;
}

static void expect_committed(Driver *driver, const char *logged) {
    driver_click(driver, "Commit stack");
    driver_click(driver, "Commit anyway");
    driver_keys(driver, "space 1 Return l");
    driver_expect(driver, logged);
}

TEST(cards_are_dragged_into_about_and_out_of_the_stack) {
    g_autoptr(Driver) driver = building();
    const Point mainline = {150, 200};
    const Point below = {150, 690};
    driver_drag(driver, driver_find(driver, "Warriors"), below);
    driver_drag(driver, driver_find(driver, "Archers"), below);
    driver_drag(driver, driver_find(driver, "Shamans"), mainline);
    driver_expect(driver, "3 of 5 cards");
    driver_drag(driver, driver_find(driver, "Archers"), mainline);
    driver_drag(driver, driver_find(driver, "Shamans"), (Point){800, 120});
    expect_committed(driver, "West: Archers, Warriors.");
}

TEST(the_keyboard_reorders_the_stack) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1 2 3 Tab Tab Tab Tab");
    assert_string_equal(driver_focus(driver), "Warriors");
    driver_keys(driver, "shift+Down shift+Down Up Delete");
    expect_committed(driver, "West: Archers, Warriors.");
}

TEST(the_ambush_the_mode_and_the_raised_each_get_their_moment) {
    g_autoptr(Driver) driver = open_battle_screen();
    fight(driver, "Rangers|Necromancer|Pikemen", "Goblins|Goblins|Goblins");
    driver_expect(driver, "one free round");
    driver_expect(driver, "West, choose an attack");
    driver_click(driver, "Melee 5/6");
    driver_keys(driver, "a");
    driver_expect(driver, "West gains Zombies, raised by Necromancer.");
    driver_keys(driver, "End l");
    driver_expect(driver, "West, Melee");
}

TEST(the_score_runs_across_a_rematch_and_the_window_then_sleeps) {
    g_autoptr(Driver) driver = open_battle_screen();
    fight(driver, "Knights|Knights", "Goblins");
    driver_keys(driver, "End");
    driver_expect(driver, "West 1 – 0 East");
    driver_expect(driver, "Gave away nothing");
    driver_keys(driver, "s 1 Return space 1 2 Return End");
    driver_expect(driver, "West 1 – 1 East");
    driver_expect(driver, "Gave away nothing");
    driver_wait(driver, 1); // a review that has just come asks for one more frame
    assert_true(driver_comes_to_rest(driver));
}

TEST(a_restart_goes_on_with_the_same_dice) {
    Driver *first = open_battle_screen();
    fight(first, "Warriors|Archers|Shamans|Knights", "Pikemen|Knights|Clerics|Goblins");
    driver_keys(first, "space space space space space space");
    driver_expect(first, "Round 2");
    driver_expect(first, "Next round");
    g_autofree char *before = driver_describe(first);
    driver_free(first);

    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true, .seed = 99});
    driver_keys(driver, "space");
    g_autofree char *after = driver_describe(driver);
    assert_string_equal(after, before);
}

TEST(a_resumed_battle_can_be_studied_while_the_deck_plays_alike) {
    Driver *first = open_battle_screen();
    fight(first, "Warriors|Archers", "Pikemen|Knights");
    driver_free(first);

    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_keys(driver, "space End");
    driver_click(driver, "Study in the Lab");
    driver_expect(driver, "Best order for A");
    assert_non_null(driver_control(driver, "Pikemen"));

    g_autoptr(DeckRef) other =
        deck_load(scratch_write("few.csv", "name,attack\nOrcs,melee\n"), NULL);
    app_set_deck(driver_app(driver), other);
    app_show(driver_app(driver), SCREEN_BATTLE);
    driver_expect(driver, "Rematch");
    assert_null(driver_control(driver, "Study in the Lab"));
}

TEST(a_restart_in_the_last_round_still_reaches_the_result) {
    Driver *first = open_battle_screen();
    fight(first, "Knights|Knights", "Goblins");
    while (!driver_sees(first, "See the result")) {
        driver_keys(first, "space");
    }
    driver_free(first);

    Driver *second = driver_headless((DriverOptions){.keep_home = true});
    driver_click(second, "Continue the battle");
    driver_keys(second, "End");
    driver_expect(second, "West 1 – 0 East");
    driver_free(second);

    g_autoptr(Driver) third = driver_headless((DriverOptions){.keep_home = true});
    driver_expect(third, "New battle");
    assert_false(driver_sees(third, "Continue the battle"));
}

TEST(a_saved_battle_replays_and_scrubs_both_ways) {
    const char *path = scratch_path("fought.symbiloc");
    g_autoptr(cJSON) battle = RUN_JSON("battle", "Warriors|Archers|Shamans",
                                       "Pikemen|Knights|Clerics", "--seed", "4", "--save", path);
    const int rounds = cJSON_GetArraySize(cJSON_GetObjectItem(battle, "rounds"));
    g_autofree char *second = g_strdup_printf("Round 2 of %d", rounds);
    g_autofree char *third = g_strdup_printf("Round 3 of %d", rounds);
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.path = path});
    driver_expect(driver, "Round 1 of");
    driver_keys(driver, "Right Right Right");
    assert_true(driver_sees(driver, third));
    driver_tab_to(driver, "Round");
    driver_keys(driver, "Left");
    assert_true(driver_sees(driver, second));
}

TEST(two_computers_draft_and_commit_unaided) {
    g_autoptr(Driver) driver = open_battle_screen();
    Player *players = app_settings(driver_app(driver))->players;
    players[SIDE_A].kind = PLAYER_EASY;
    players[SIDE_B].kind = PLAYER_NORMAL;
    driver_keys(driver, "d");
    driver_expect(driver, "East is picking");
    driver_expect(driver, "Round 1");
}

TEST(a_card_is_enlarged_and_help_lists_faces_and_symbols) {
    g_autoptr(Driver) driver = building();
    driver_right_click(driver, driver_find(driver, "Shamans"));
    driver_expect(driver, "Back: as a support");
    g_autoptr(GBytes) front = driver_pixels(driver);
    driver_keys(driver, "f");
    driver_wait(driver, 1);
    g_autoptr(GBytes) back = driver_pixels(driver);
    assert_false(g_bytes_equal(front, back));
    driver_keys(driver, "Escape F1 Right");
    driver_expect(driver, "Hits with Flank, Barrage or Affliction.");
    driver_keys(driver, "Right");
    driver_expect(driver, "Denies the enemy a free round.");
}

TEST(enter_on_a_card_already_taken_leads_to_the_commit) {
    g_autoptr(Driver) driver = building();
    driver_tab_to(driver, "Archers");
    driver_keys(driver, "Return Return");
    assert_string_equal(driver_focus(driver), "Commit stack");
    driver_keys(driver, "Return Return");
    driver_expect(driver, "Over to East");
}

TEST(a_new_deal_asks_before_it_replaces_a_battle_in_progress) {
    g_autoptr(Driver) driver = building();
    driver_keys(driver, "1 2 3 Return Escape n");
    driver_expect(driver, "Leave the battle in progress?");
    driver_keys(driver, "Escape space");
    driver_expect(driver, "Over to East");
}

TEST(the_menu_neither_spoils_nor_drops_a_result_not_yet_seen) {
    g_autoptr(Driver) driver = open_battle_screen();
    fight(driver, "Knights|Knights", "Goblins");
    while (!driver_sees(driver, "See the result")) {
        driver_keys(driver, "space");
    }
    driver_keys(driver, "Escape");
    driver_expect(driver, "West 0 – 0 East");
    driver_expect(driver, "Continue the battle");
    assert_false(driver_sees(driver, "Finished"));
    driver_keys(driver, "n Escape");
    driver_expect(driver, "West 1 – 0 East");
}

TEST(the_first_page_keeps_the_score_beside_long_names_and_hides_an_unused_budget) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Player players[] = {player_named("Maximiliana Wolfeschlegelstein", PLAYER_HUMAN),
                              player_named("Bartholomew Featherstonehaugh", PLAYER_HUMAN)};
    const DuelSetup setup = {{test_hand(deck, "Archers"), test_hand(deck, "Pikemen")},
                             .stack_limit = 1};
    g_autoptr(Save) save = save_new_battle(deck, players, &setup);
    save->score = (Score){.wins = {2, 1}};
    const char *path = scratch_path("game" SAVE_SUFFIX);
    assert_true(save_write(save, path, NULL));
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.path = path});
    driver_click(driver, "Menu");
    assert_true(driver_sees(driver, "Building stacks · score 2 – 1"));
    assert_null(driver_control(driver, "Cost to spend"));
    driver_click(driver, "Budget");
    assert_non_null(driver_control(driver, "Cost to spend"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_dragged_into_about_and_out_of_the_stack),
        cmocka_unit_test(the_keyboard_reorders_the_stack),
        cmocka_unit_test(the_ambush_the_mode_and_the_raised_each_get_their_moment),
        cmocka_unit_test(the_score_runs_across_a_rematch_and_the_window_then_sleeps),
        cmocka_unit_test(a_restart_goes_on_with_the_same_dice),
        cmocka_unit_test(a_resumed_battle_can_be_studied_while_the_deck_plays_alike),
        cmocka_unit_test(a_restart_in_the_last_round_still_reaches_the_result),
        cmocka_unit_test(a_saved_battle_replays_and_scrubs_both_ways),
        cmocka_unit_test(two_computers_draft_and_commit_unaided),
        cmocka_unit_test(a_card_is_enlarged_and_help_lists_faces_and_symbols),
        cmocka_unit_test(enter_on_a_card_already_taken_leads_to_the_commit),
        cmocka_unit_test(a_new_deal_asks_before_it_replaces_a_battle_in_progress),
        cmocka_unit_test(the_menu_neither_spoils_nor_drops_a_result_not_yet_seen),
        cmocka_unit_test(
            the_first_page_keeps_the_score_beside_long_names_and_hides_an_unused_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
