// `battle` and `replay`, and the recorded games that must play the same for ever.
#include "analysis/odds.h"
#include "base/folders.h"
#include "formats/game/save_file.h"
#include "support/decks.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

static const char *const DECK = TEST_DATA "/deck.csv";
#define BATTLE "battle", "Warriors|Archers|Clerics", "Assassins|Shamans|Goblins", "--deck", DECK

TEST(replay_prints_what_battle_printed) {
    const char *path = scratch_path("duel.symbiloc");
    g_autoptr(Run) told = RUN(BATTLE, "--seed", "18446744073709551615", "--save", path);
    g_autoptr(Run) retold = RUN("replay", path);
    assert_contains(told->out, "Round 1");
    assert_contains(told->out, "Seed 18446744073709551615");
    assert_string_equal(told->out, retold->out);

    g_autoptr(Run) fought = RUN(BATTLE, "--seed", "18446744073709551615", "--json");
    g_autoptr(Run) replayed = RUN("replay", path, "--json");
    assert_contains(fought->out, "\"rounds\"");
    assert_string_equal(fought->out, replayed->out);
}

TEST(the_rounds_account_for_every_card) {
    g_autoptr(cJSON) json = RUN_JSON(BATTLE, "--seed", "3");
    const cJSON *rounds = json_get(json, "rounds");
    assert_string_equal(json_get_string(rounds->child, "ambusher"), "b");
    int a_deaths = 0;
    for (const cJSON *round = rounds->child; round != NULL; round = round->next) {
        const cJSON *b = json_get(round, "b");
        assert_in_range(number_at(json_get(b, "dice")->child, "face"), 1, 6);
        const bool healed = cJSON_IsTrue(json_get(json_get(round, "a"), "healed"));
        const bool died = json_get_string(json_get(round, "a"), "death") != NULL;
        assert_int_equal(died, number_at(b, "hits") > healed);
        a_deaths += died;
    }
    assert_int_equal(a_deaths + cJSON_GetArraySize(json_get(json, "a_survivors")), 3);
}

TEST(runs_are_counted_and_agree_with_the_exact_odds) {
    g_autoptr(cJSON) counts = RUN_JSON(BATTLE, "--seed", "1", "--runs", "40000");
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Stack a = test_stack(deck, "Warriors|Archers|Clerics");
    const Stack b = test_stack(deck, "Assassins|Shamans|Goblins");
    const Odds odds = odds_of_stacks(&deck->rules, &a, &b, deck->stack_limit);
    double total = 0;
    for (Outcome outcome = OUTCOME_A_WINS; outcome < OUTCOME_COUNT; outcome++) {
        total += number_at(counts, outcome_key(outcome));
        assert_near(number_at(counts, outcome_key(outcome)) / 40000, odds.outcomes[outcome], 0.01);
    }
    assert_near(total, 40000, 0);
}

static void assert_fails(Run *run, int status, const char *message) {
    assert_int_equal(run->status, status);
    assert_string_equal(run->out, "");
    assert_contains(run->err, message);
    run_free(run);
}

TEST(mistakes_are_explained) {
    assert_fails(RUN("battle", "Wariors", "Archers", "--deck", DECK), 1, "\"Warriors\"");
    assert_fails(RUN(BATTLE, "--stack", "2"), 1, "limit");
    assert_fails(RUN(BATTLE, "--runs", "0"), 2, "runs");
    assert_fails(RUN(BATTLE, "--runs", "5", "--save", scratch_path("x")), 2, "--save");
    assert_fails(RUN(BATTLE, "--save", scratch_path("no/folder/x")), 1,
                 "no" G_DIR_SEPARATOR_S "folder");
    assert_fails(RUN("replay", DECK), 1, "not a Symbiloc save");
    assert_fails(RUN("replay", scratch_path("absent")), 1, "absent");
}

TEST(a_save_never_replaces_its_deck) {
    const char *const files[] = {scratch_write("z.csv", "name,attack\nOrcs,melee\n"),
                                 scratch_write("z.ini", "[deck]\n")};
    for (int i = 0; i < 2; i++) {
        assert_fails(RUN("battle", "Orcs", "Orcs", "--deck", files[0], "--save", files[i]), 1,
                     "the deck itself");
        assert_int_equal(save_kind_of_file(files[i]), SAVE_NONE);
    }
}

// Beside each save lies what `replay` tells of it. The save's own checks cover every die and draw.
TEST(recorded_games_play_as_they_did) {
    g_auto(GStrv) paths = folders_list(TEST_DATA "/saves", SAVE_SUFFIX);
    assert_true(g_strv_length(paths) >= 5);
    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *stem = g_strndup(*path, strlen(*path) - strlen(SAVE_SUFFIX));
        g_autofree char *expected_path = g_strconcat(stem, ".json", NULL);
        g_autoptr(cJSON) expected = json_read(expected_path, SIZE_MAX / 2, NULL);
        g_autoptr(cJSON) actual = RUN_JSON("replay", *path);
        assert_non_null(expected);
        for (const cJSON *item = expected->child; item != NULL; item = item->next) {
            if (!cJSON_Compare(item, json_get(actual, item->string), true)) {
                fail_msg("%s: \"%s\" has changed", *path, item->string);
            }
        }
    }
}

TEST(a_campaign_is_told_in_words) {
    g_autoptr(Run) run = RUN("replay", TEST_DATA "/saves/v1-campaign.symbiloc");
    assert_contains(run->out, "Turn 1: East draws 3 cards.");
    assert_contains(run->out, " attacks ");
    assert_contains(run->out, " wins by ");
}

TEST(regrouping_is_told_saved_and_counted) {
    const char *path = scratch_path("regroup.symbiloc");
    g_autoptr(Run) told = RUN(BATTLE, "--regroup", "--seed", "3", "--save", path);
    g_autoptr(Run) retold = RUN("replay", path);
    assert_contains(told->out, "A keeps the Regroup token.");
    assert_contains(told->out, "B regroups: Goblins to the front.");
    assert_string_equal(told->out, retold->out);

    g_autoptr(cJSON) json = RUN_JSON("replay", path);
    int regroupings = 0;
    for (const cJSON *round = json_get(json, "rounds")->child; round != NULL; round = round->next) {
        const cJSON *b = json_get(round, "b");
        assert_true(cJSON_IsNull(cJSON_GetObjectItem(json_get(round, "a"), "regrouped")));
        if (json_get_string(b, "regrouped") != NULL) {
            assert_string_equal(json_get_string(b, "regrouped"), "Goblins");
            assert_string_equal(json_get_string(b, "death"), "Assassins");
            regroupings++;
        }
    }
    assert_int_equal(regroupings, 1);

    g_autoptr(cJSON) counts = RUN_JSON(BATTLE, "--regroup", "--seed", "1", "--runs", "40000");
    g_autoptr(cJSON) odds = RUN_JSON("odds", "Warriors|Archers|Clerics",
                                     "Assassins|Shamans|Goblins", "--deck", DECK, "--regroup");
    assert_near(number_at(counts, "a_wins") / 40000, number_at(odds, "a_wins"), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replay_prints_what_battle_printed),
        cmocka_unit_test(the_rounds_account_for_every_card),
        cmocka_unit_test(runs_are_counted_and_agree_with_the_exact_odds),
        cmocka_unit_test(mistakes_are_explained),
        cmocka_unit_test(a_save_never_replaces_its_deck),
        cmocka_unit_test(recorded_games_play_as_they_did),
        cmocka_unit_test(a_campaign_is_told_in_words),
        cmocka_unit_test(regrouping_is_told_saved_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
