// The players' records: what they count, their file, and two programs that write it at once.
#include "formats/game/records_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

enum { MARCH_FIRST = 739676, GAMES_EACH = 8 };

static const char FILE_NAME[] = "state/symbiloc/records.json";

static void add_win(const char *name, uint64_t id, Problems *problems) {
    RecordsEdit edit;
    if (records_begin(&edit, problems)) {
        player_record_add_game(records_claim(edit.records, name), &(GameEntry){id, .day = 1},
                               &(DiceTally){0});
        records_commit(&edit, problems);
    }
}

static int wins_of(const char *name) {
    g_autoptr(GArray) records = records_load(NULL);
    assert_non_null(records);
    return records_find(records, name)->battles[PLAYER_HUMAN][RESULT_WON];
}

TEST(version_1_reads_whole_and_writes_back) {
    g_autofree char *text = scratch_read(TEST_DATA "/records-v1.json");
    g_autoptr(GArray) read = records_parse(text, "records.json", NULL);
    g_autofree char *written = records_to_text(read);
    g_autoptr(GArray) records = records_parse(written, "records.json", NULL);
    const PlayerRecord *west = records_find(records, " west");
    assert_int_equal(west->battles[PLAYER_HARD][RESULT_LOST], 3);
    assert_int_equal(west->wars[RESULT_WON], 1);
    assert_true(west->games[0].id == UINT64_MAX && west->games[2].is_war);
    assert_int_equal(west->games[2].day, MARCH_FIRST);
    assert_near(player_record_accuracy(west, 10), 0.742, 1e-12); // the hinted battle is left out
    assert_near(dice_tally_surprise(&west->dice), 1.6, 1e-12);
    assert_int_equal(puzzles_solved(&west->puzzles), 11);
    assert_false(puzzles_find_course(&west->puzzles, "red-die")->unaided);
    assert_int_equal(puzzles_streak(&west->puzzles, MARCH_FIRST + 1), 2);
    assert_int_equal(puzzles_streak(&west->puzzles, MARCH_FIRST + 2), 0);
}

TEST(a_game_counts_once_and_the_totals_outlast_the_list) {
    g_autoptr(GArray) records = records_new();
    PlayerRecord *record = records_claim(records, "Ann");
    const DiceTally dice = {2, 1, 6, 18};
    player_record_add_game(record, &(GameEntry){7, .accuracy = ACCURACY_UNKNOWN}, &dice);
    player_record_add_game(record, &(GameEntry){7, .accuracy = 900}, &dice);
    assert_int_equal(record->dice.rolled, 2);
    assert_near(player_record_accuracy(record, 10), 0.9, 1e-12);
    for (uint64_t id = 100; id < 100 + RECORDS_GAMES_KEPT; id++) {
        player_record_add_game(record, &(GameEntry){.id = id}, &dice);
    }
    assert_int_equal(record->games[0].id, 100);
    assert_int_equal(record->battles[PLAYER_HUMAN][RESULT_WON], RECORDS_GAMES_KEPT + 1);
}

TEST(a_daily_puzzle_counts_once_and_a_missed_day_ends_the_run) {
    PuzzleRecord record = {0};
    const int days[] = {10, 11, 11, 12, 14};
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++) {
        puzzles_add_daily(&record, days[i], true);
    }
    assert_true(record.daily == 4 && record.streak == 1 && record.longest_streak == 3);
}

// As when the player flies west, or the clock is put right.
TEST(a_day_that_comes_again_neither_counts_twice_nor_ends_the_run) {
    PuzzleRecord record = {0};
    const int days[] = {10, 11, 12, 11, 12, 13};
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++) {
        puzzles_add_daily(&record, days[i], true);
    }
    assert_int_equal(record.daily, 4);
    assert_int_equal(record.streak, 4);
}

// Each thread opens the lock for itself, as a second program would.
static void *win_often(void *first_id) {
    for (uint64_t i = 0; i < GAMES_EACH; i++) {
        add_win("Shared", *(uint64_t *)first_id + i, NULL);
    }
    return NULL;
}

TEST(two_writers_lose_none_of_each_other_s_games) {
    uint64_t first_ids[] = {100, 200};
    GThread *other = g_thread_new("other", win_often, &first_ids[0]);
    win_often(&first_ids[1]);
    g_thread_join(other);
    assert_int_equal(wins_of("Shared"), 2 * GAMES_EACH);
}

TEST(a_damaged_file_is_kept_and_a_newer_one_is_left_alone) {
    const char *damaged = "{\"format\":\"symbiloc-records\",\"version\":1,\"players\":[{"
                          "\"name\":\"Ann\",\"games\":[{\"date\":\"2026-02-30\"}]}]}";
    scratch_write(FILE_NAME, damaged);
    g_autoptr(Problems) problems = problems_new();
    assert_null(records_load(problems));
    assert_string_equal(problems_get(problems, 0)->where.field, "players[0].games[0].date");
    add_win("Ann", 1, problems);
    assert_contains(problems_get(problems, 1)->message, "begun afresh");
    assert_int_equal(wins_of("Ann"), 1);
    g_autofree char *kept = scratch_read(scratch_path("state/symbiloc/records.json.damaged-1"));
    assert_string_equal(kept, damaged);

    const char *newer = "{\"format\":\"symbiloc-records\",\"version\":2}";
    const char *path = scratch_write(FILE_NAME, newer);
    add_win("Ann", 2, problems);
    assert_contains(problems_get(problems, 2)->message, "newer Symbiloc");
    g_autofree char *left = scratch_read(path);
    assert_string_equal(left, newer);
    g_remove(path);
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_reads_whole_and_writes_back),
        cmocka_unit_test(a_game_counts_once_and_the_totals_outlast_the_list),
        cmocka_unit_test(a_daily_puzzle_counts_once_and_a_missed_day_ends_the_run),
        cmocka_unit_test(a_day_that_comes_again_neither_counts_twice_nor_ends_the_run),
        cmocka_unit_test(two_writers_lose_none_of_each_other_s_games),
        cmocka_unit_test(a_damaged_file_is_kept_and_a_newer_one_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
