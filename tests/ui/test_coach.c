// Hints, the review and what they leave in the records, on a virtual clock.
#include "formats/game/records_file.h"
#include "support/decks.h"
#include "support/program.h"
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static const char *game_path(void) {
    return scratch_path("game" SAVE_SUFFIX);
}

static Driver *open_save(const Save *save) {
    assert_true(save_write(save, game_path(), NULL));
    return driver_headless((DriverOptions){.path = game_path()});
}

static Driver *battle_against(PlayerKind enemy, bool regroup) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Player players[] = {player_named("West", PLAYER_HUMAN), player_named("East", enemy)};
    const DuelSetup setup = {{test_hand(deck, "Shamans|Archers|Goblins|Warriors|Knights"),
                              test_hand(deck, "Pikemen|Clerics|Light Cavalry|Warlocks")},
                             .stack_limit = 4,
                             .seed = 1,
                             .regroup = regroup};
    g_autoptr(Save) save = save_new_battle(deck, players, &setup);
    return open_save(save);
}

static PlayerRecord record_of(const char *name) {
    g_autoptr(GArray) records = records_load(NULL);
    const PlayerRecord *record = records_find(records, name);
    return record != NULL ? *record : (PlayerRecord){0};
}

static void commit_and_finish(Driver *driver) {
    driver_keys(driver, "Return");
    driver_find(driver, "Log");
    driver_keys(driver, "End");
    driver_find(driver, "Review");
}

TEST(a_hint_comes_in_three_steps_and_a_restart_does_not_clear_its_mark) {
    Driver *first = battle_against(PLAYER_HARD, false);
    driver_click(first, "Hint");
    assert_true(driver_sees(first, "Hint 1 of 3: Look for") && driver_sees(first, "0 of 4"));
    driver_keys(first, "h");
    assert_true(driver_sees(first, "Hint 2 of 3: Lead with") && driver_sees(first, "1 of 4"));
    driver_keys(first, "h");
    assert_true(driver_sees(first, "Hint 3 of 3: Best play") && driver_sees(first, "4 of 4"));
    driver_free(first);

    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_click(driver, "Continue the battle");
    commit_and_finish(driver);
    assert_true(driver_sees(driver, "Hint: the whole stack"));
    assert_true(driver_sees(driver, "Gave away nothing"));
    const PlayerRecord record = record_of("West");
    assert_int_equal(record.hinted, 1);
    assert_true(player_record_accuracy(&record, 10) < 0);
    assert_int_equal(record_of("East").game_count, 0);
}

TEST(two_people_have_no_hints_until_they_allow_them) {
    g_autoptr(Driver) driver = battle_against(PLAYER_HUMAN, false);
    driver_expect(driver, "build your stack");
    driver_wait(driver, 1);
    driver_keys(driver, "h h h");
    assert_true(driver_sees(driver, "0 of 4") && !driver_sees(driver, "Hint 1"));
    driver_click(driver, "Allow hints…");
    driver_click(driver, "Cancel");
    assert_null(driver_control(driver, "Hint"));
    driver_click(driver, "Allow hints…");
    driver_click(driver, "Allow hints");
    driver_click(driver, "Hint");
    assert_true(driver_sees(driver, "Hint 1 of 3"));
}

TEST(a_poor_stack_is_reviewed_and_its_battle_is_recorded_once) {
    Driver *first = battle_against(PLAYER_HARD, false);
    driver_expect(first, "build your stack");
    driver_keys(first, "1 2 3 4");
    commit_and_finish(first);
    driver_keys(first, "v");
    assert_true(driver_sees(first, "Mistake: gave away") && driver_sees(first, "Better"));
    assert_true(driver_sees(first, "Luck: the dice"));
    driver_click(first, "East: The stack");
    assert_true(driver_sees(first, "Nothing did better") && !driver_sees(first, "Better"));
    driver_keys(first, "Escape");
    driver_find(first, "Rematch");
    driver_free(first);

    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_click(driver, "Back to the battle");
    driver_find(driver, "Review");
    const PlayerRecord record = record_of("West");
    const int *results = record.battles[PLAYER_HARD];
    assert_int_equal(results[RESULT_WON] + results[RESULT_DRAWN] + results[RESULT_LOST], 1);
    assert_in_range(record.games[0].accuracy, 700, 860); // a mistake is 7 to 15 points
    assert_true(record.dice.rolled > 0 && record.hinted == 0);
}

TEST(a_choice_of_regrouping_is_reviewed) {
    g_autoptr(Driver) driver = battle_against(PLAYER_HARD, true);
    driver_expect(driver, "build your stack");
    driver_keys(driver, "1 2 3 4 Return");
    driver_find(driver, "Log");
    driver_keys(driver, "End");
    driver_expect(driver, "West, regroup?");
    driver_keys(driver, "2 End");
    driver_click(driver, "Review");
    assert_true(driver_sees(driver, "Regroup tokens"));
    driver_click(driver, "West: Regroup, round 2");
    assert_true(driver_sees(driver, "Token spent") && driver_sees(driver, "at that point"));
}

TEST(a_draft_s_picks_join_the_review) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Player players[] = {player_named("West", PLAYER_HUMAN),
                              player_named("East", PLAYER_HARD)};
    const DuelSetup setup = {
        .offer = test_hand(deck, "Goblins|Knights|Pikemen"), .draft_picks = 1, .stack_limit = 1};
    g_autoptr(Save) save = save_new_battle(deck, players, &setup);
    g_autoptr(Driver) driver = open_save(save);
    driver_click(driver, "Goblins");
    driver_expect(driver, "build your stack");
    driver_keys(driver, "1");
    commit_and_finish(driver);
    driver_keys(driver, "v");
    driver_click(driver, "West: Pick 1");
    assert_true(driver_sees(driver, "in place of Goblins") &&
                driver_sees(driver, "gave away about"));
}

TEST(a_replay_and_a_trial_are_reviewed_but_not_recorded) {
    g_autoptr(Save) save = save_read(TEST_DATA "/saves/v1-battle-raising.symbiloc", NULL);
    g_autoptr(Driver) driver = open_save(save);
    driver_find(driver, "Log");
    driver_keys(driver, "End");
    driver_find(driver, "Review");
    const Deck *deck = app_deck(driver_app(driver));
    app_request(driver_app(driver),
                (Request){REQUEST_FIGHT_STACKS,
                          .stacks = {test_stack(deck, "Knights"), test_stack(deck, "Goblins")}});
    driver_wait(driver, 3);
    driver_keys(driver, "End");
    driver_find(driver, "Review");
    g_autoptr(GArray) records = records_load(NULL);
    assert_int_equal(records->len, 0);
}

TEST(a_campaign_s_hint_is_marked_in_that_battle_and_its_size_is_reviewed) {
    g_autoptr(Save) save = test_campaign(1);
    const CampaignMove moves[] = {{CAMPAIGN_MOVE_MARKER, 0, .to = FORD},
                                  {.kind = CAMPAIGN_MOVE_END_TURN},
                                  {CAMPAIGN_MOVE_MARKER, 0, .to = FORD}};
    g_array_append_vals(save->moves, moves, G_N_ELEMENTS(moves));
    save->players[SIDE_A] = player_named("West", PLAYER_NORMAL);
    save->players[SIDE_B] = player_named("East", PLAYER_HUMAN);
    Driver *first = open_save(save);
    driver_keys(first, "space");
    driver_click(first, "Hint");
    driver_keys(first, "h h");
    driver_free(first);

    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.screen = "campaign", .keep_home = true});
    driver_click(driver, "Continue the war");
    driver_keys(driver, "space");
    driver_expect(driver, "Hint 3 of 3");
    commit_and_finish(driver);
    assert_true(driver_sees(driver, "Hint: the whole stack"));
    driver_keys(driver, "v");
    driver_click(driver, "East: How many cards");
    assert_true(driver_sees(driver, "is the right share for this battle"));
    assert_int_equal(record_of("East").hinted, 1);
}

TEST(the_end_of_a_war_is_recorded) {
    g_autoptr(Save) save = test_campaign(1);
    save->players[SIDE_A] = player_named("West", PLAYER_HUMAN);
    save->players[SIDE_B] = player_named("East", PLAYER_HUMAN);
    for (int turn = 1; turn < SIDE_COUNT * CAMPAIGN_TURNS; turn++) {
        const CampaignMove end = {.kind = CAMPAIGN_MOVE_END_TURN};
        g_array_append_val(save->moves, end);
    }
    g_autoptr(Driver) driver = open_save(save);
    driver_keys(driver, "e");
    assert_int_equal(record_of("West").wars[RESULT_DRAWN], 1);
    assert_int_equal(record_of("East").wars[RESULT_DRAWN], 1);
}

TEST(the_replay_command_tells_of_hints) {
    g_autoptr(Run) run = RUN("replay", TEST_DATA "/saves/v2-battle-hints.symbiloc");
    assert_contains(run->out, "West took a hint: a nudge.");
}

TEST(the_odds_of_a_stack_are_shown_only_to_the_side_that_took_a_hint) {
    g_autoptr(Driver) driver = battle_against(PLAYER_HUMAN, false);
    driver_click(driver, "Allow hints…");
    driver_click(driver, "Allow hints");
    driver_find(driver, "Hint");
    driver_keys(driver, "1 2 3 4");
    assert_false(driver_sees(driver, "Against best play"));
    driver_click(driver, "Hint");
    assert_true(driver_sees(driver, "Against best play"));
    driver_click(driver, "Commit stack");
    driver_click(driver, "I am ready");
    driver_keys(driver, "1 2 3 4");
    assert_true(driver_sees(driver, "4 of 4") && !driver_sees(driver, "Against best play"));
}

TEST(a_rematch_counts_as_a_result_but_not_towards_accuracy_even_after_a_restart) {
    Driver *first = battle_against(PLAYER_HARD, false);
    driver_expect(first, "build your stack");
    driver_keys(first, "1 2 3 4");
    commit_and_finish(first);
    assert_false(driver_sees(first, "Unrated rematch"));
    driver_click(first, "Swap hands");
    driver_free(first);

    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    driver_click(driver, "Continue the battle");
    driver_click(driver, "Last stack");
    commit_and_finish(driver);
    assert_true(driver_sees(driver, "Unrated rematch"));
    const PlayerRecord record = record_of("West");
    assert_int_equal(record.game_count, 2);
    assert_int_not_equal(record.games[0].accuracy, ACCURACY_UNKNOWN);
    assert_int_equal(record.games[1].accuracy, ACCURACY_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_comes_in_three_steps_and_a_restart_does_not_clear_its_mark),
        cmocka_unit_test(two_people_have_no_hints_until_they_allow_them),
        cmocka_unit_test(a_poor_stack_is_reviewed_and_its_battle_is_recorded_once),
        cmocka_unit_test(a_choice_of_regrouping_is_reviewed),
        cmocka_unit_test(a_draft_s_picks_join_the_review),
        cmocka_unit_test(a_replay_and_a_trial_are_reviewed_but_not_recorded),
        cmocka_unit_test(a_campaign_s_hint_is_marked_in_that_battle_and_its_size_is_reviewed),
        cmocka_unit_test(the_end_of_a_war_is_recorded),
        cmocka_unit_test(the_replay_command_tells_of_hints),
        cmocka_unit_test(the_odds_of_a_stack_are_shown_only_to_the_side_that_took_a_hint),
        cmocka_unit_test(
            a_rematch_counts_as_a_result_but_not_towards_accuracy_even_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
