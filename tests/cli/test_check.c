// The check command, and what all commands share: flags, help, stacks and exit statuses.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static const char deck[] = TEST_DATA "/deck.csv";

static void expect_failure(Run *run, int status, const char *message) {
    assert_int_equal(run->status, status);
    assert_string_equal(run->out, "");
    assert_contains(run->err, message);
    run_free(run);
}

TEST(check_lists_every_row_in_order) {
    g_autoptr(cJSON) json = RUN_JSON("check", deck);
    const cJSON *cards = json_get(json, "cards");
    assert_int_equal(cJSON_GetArraySize(cards), 14);
    char *rangers = cJSON_PrintUnformatted(cJSON_GetArrayItem(cards, 8));
    assert_contains(
        rangers,
        "{\"name\":\"Rangers\",\"count\":1,\"attack\":[\"ranged\",\"melee\"],"
        "\"front\":[\"ambush\",\"aim\",\"blade\",\"detect\"],\"back\":[\"barrage\",\"detect\"]");
    assert_contains(rangers, "\"text\":\"\"");
    cJSON_free(rangers);
}

TEST(the_table_aligns_wide_letters_and_warnings_do_not_fail) {
    g_autoptr(Run) run =
        RUN("check",
            scratch_write("wide.csv", "name,attack,art\n侍侍侍,melee,gone.png\nOrcs,magic,\n"));
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "侍侍侍      1  melee\nOrcs        1  magic\n");
    assert_contains(run->err, "wide.csv:2: art: warning: cannot find");
}

TEST(check_warns_of_a_picture_that_cannot_be_shown) {
    scratch_write("cut.gif", "GIF89a");
    g_autoptr(Run) run =
        RUN("check", scratch_write("art.csv", "name,attack,art\nA,melee,cut.gif\n"));
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "art.csv:2: art: warning: the picture \"cut.gif\" is damaged");
}

TEST(a_shipped_deck_goes_by_its_name) {
    g_autoptr(cJSON) json = RUN_JSON("check", "space");
    assert_string_equal(json_get_string(json, "title"), "Space");
}

TEST(bad_input_exits_with_1) {
    expect_failure(
        RUN("check", scratch_write("orcs.csv", "name,attack,front\nA,melee,sheild\n"), "--json"), 1,
        "orcs.csv:2: front: unknown symbol \"sheild\"; did you mean \"shield\"?\n");
    expect_failure(RUN("check", scratch_write("two.csv", "name,attack,art\nA,laser,gone.png\n")), 1,
                   "two.csv:2: art: warning: cannot find \"gone.png\"");
    expect_failure(RUN("check", scratch_path("none.csv")), 1, "no such file");
    expect_failure(RUN("odds", "Warrior", "Archers", "--deck", deck), 1,
                   "did you mean \"Warriors\"?");
    expect_failure(RUN("odds", "Warriors|Archers", "Archers", "--stack=1", "--deck", deck), 1,
                   "over the stack limit of 1");
    expect_failure(RUN("odds", "", "Archers", "--deck", deck), 1, "no cards");
}

TEST(bad_usage_exits_with_2) {
    expect_failure(RUN("chekc", deck), 2, "did you mean \"check\"?");
    expect_failure(RUN("check"), 2, "Usage: symbiloc check DECK");
    expect_failure(RUN("check", deck, "more"), 2, "unexpected argument \"more\"");
    expect_failure(RUN("check", deck, "--jsno"), 2, "did you mean \"--json\"?");
    expect_failure(RUN("odds", "A", "B", "--stack"), 2, "--stack");
    expect_failure(RUN("odds", "A", "B", "--stack", "13"), 2, "from 1 to 12");
    expect_failure(RUN("battle", "A", "B", "--seed", "-1"), 2, "--seed");
    expect_failure(RUN("--screen", "card"), 2, "did you mean \"cards\"?");
    expect_failure(RUN("--size", "wide"), 2, "1280x720");
}

TEST(names_may_hold_the_separators_and_start_with_a_dash) {
    const char *odd =
        scratch_write("odd.csv", "name,attack\n\"Bob, Jr\",melee\nA|B,magic\n-x,ranged\n");
    g_autoptr(Run) run =
        RUN("--json", "--deck", odd, "odds", "--stack", "2", "--", "bob, jr,-x", "-X | a|b");
    assert_string_equal(run->err, "");
    assert_contains(run->out, "a_wins");
}

TEST(help_and_version_need_no_arguments) {
    g_autoptr(Run) version = RUN("--version");
    g_autoptr(Run) all = RUN("--help");
    g_autoptr(Run) one = RUN("help", "check");
    assert_int_equal(version->status + all->status + one->status, 0);
    assert_true(g_regex_match_simple("^symbiloc \\d+\\.\\d+\\.\\d+$", version->out, 0, 0));
    assert_contains(all->out, "  check ");
    assert_contains(one->out, "Examples:\n  symbiloc check orcs.csv\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_lists_every_row_in_order),
        cmocka_unit_test(the_table_aligns_wide_letters_and_warnings_do_not_fail),
        cmocka_unit_test(check_warns_of_a_picture_that_cannot_be_shown),
        cmocka_unit_test(a_shipped_deck_goes_by_its_name),
        cmocka_unit_test(bad_input_exits_with_1),
        cmocka_unit_test(bad_usage_exits_with_2),
        cmocka_unit_test(names_may_hold_the_separators_and_start_with_a_dash),
        cmocka_unit_test(help_and_version_need_no_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
