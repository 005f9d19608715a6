// docs/commands.md against the real program: it names every command, flag and JSON key.

#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static char *manual(void) {
    return scratch_read(TEST_DATA "/../../docs/commands.md");
}

// The first group of each match.
static GStrv find_all(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);
        g_strv_builder_add(found, word);
    }
    return g_strv_builder_end(found);
}

static void expect_all_in(const char *pattern, const char *source, const char *target) {
    g_auto(GStrv) words = find_all(pattern, source);
    assert_non_null(words[0]);
    for (char **word = words; *word != NULL; word++) {
        g_autofree char *whole = g_strdup_printf("[` ]%s[` ]", *word);
        if (!g_regex_match_simple(whole, target, 0, 0)) {
            fail_msg("only one of the program and the manual has \"%s\"", *word);
        }
    }
}

TEST(the_manual_and_the_help_list_the_same_flags) {
    g_autofree char *page = manual();
    g_autoptr(Run) overview = RUN("--help");
    g_autoptr(GString) help = g_string_new(overview->out);
    g_auto(GStrv) commands = find_all("^  ([a-z]+)  ", overview->out);
    for (char **command = commands; *command != NULL; command++) {
        g_autofree char *heading = g_strdup_printf("## %s\n", *command);
        assert_contains(page, heading);
        g_autoptr(Run) run = RUN(*command, "--help");
        g_string_append(help, run->out);
    }
    expect_all_in("^  (--[a-z-]+)", help->str, page);
    expect_all_in("`(--[a-z-]+)", page, help->str);
}

TEST(the_manual_names_every_json_key) {
    const char *deck = TEST_DATA "/deck.csv";
    Run *const runs[] = {
        RUN("check", deck, "--json"),
        RUN("battle", "Warriors", "Archers", "--json"),
        RUN("odds", "Warriors", "Archers", "--json"),
        RUN("solve", "Warriors", "--against", "Archers", "--json"),
        RUN("solve", "Warriors", "--against-hand", "Archers", "--json"),
        RUN("balance", "--deck", deck, "--samples", "20", "--json"),
        RUN("versus", deck, deck, "--deals", "2", "--json"),
        RUN("diff", "fantasy", "crown", "--against", "wilds", "--stack", "1", "--json"),
        RUN("tune", "wilds", "--against", "crown", "--stack", "1", "--hand", "1", "--edits", "1",
            "--out", scratch_path("tuned.csv"), "--json"),
        RUN("crt", "3", "2", "--terrain", "hills", "--json"),
        RUN("frontier", "6", "5", "--roll", "--json"),
        RUN("tabletop", "2", "2", "--dice", "4,4", "--choose", "hold", "--json"),
        RUN("friction", "1", "0", "--skirmishers", "a", "--roll", "--json"),
    };
    g_autofree char *page = manual();
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        expect_all_in("\"([a-z_]+)\":", runs[i]->out, page);
        run_free(runs[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_and_the_help_list_the_same_flags),
        cmocka_unit_test(the_manual_names_every_json_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
