// --enemy-deck, and the versus, diff and tune commands.
#include "support/factions.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static void assert_json(const cJSON *item, const char *expected) {
    char *text = cJSON_PrintUnformatted(item);
    assert_string_equal(text, expected);
    cJSON_free(text);
}

TEST(the_second_stack_is_named_from_the_enemy_deck) {
    const char *orcs = write_orcs(), *elves = write_elves();
    const char *both =
        scratch_write("both.csv", "name,attack,front\nOrc,melee,blade\nElf,ranged,ambush aim\n");
    g_autoptr(cJSON) alone = RUN_JSON("odds", "Orc", "Elf", "--deck", both);
    g_autoptr(cJSON) odds =
        RUN_JSON("odds", "Scouts", "Scouts", "--deck", orcs, "--enemy-deck", elves);
    assert_near(number_at(odds, "score"), number_at(alone, "score"), 1e-12);
    g_autoptr(cJSON) solved = RUN_JSON("solve", "Scouts", "--against-hand", "Scouts", "--deck",
                                       orcs, "--enemy-deck", elves);
    assert_near(number_at(solved, "value"), number_at(alone, "score"), 1e-9);

    g_autoptr(Run) wrong = RUN("odds", "Druid", "Brutes", "--deck", orcs, "--enemy-deck", elves);
    assert_int_equal(wrong->status, 1);
    assert_contains(wrong->err, "stack A: unknown card \"Druid\"");
    assert_contains(wrong->err, "stack B: unknown card \"Brutes\"");
}

TEST(a_save_holds_both_decks) {
    const char *save = scratch_path("duel.symbiloc");
    g_autoptr(Run) fought = RUN("battle", "Scouts|Brutes", "Scouts|Druid", "--deck", write_orcs(),
                                "--enemy-deck", write_elves(), "--seed", "3", "--save", save);
    assert_int_equal(fought->status, 0);
    scratch_write("elves.csv", "gone");
    g_autoptr(Run) replayed = RUN("replay", save);
    assert_string_equal(replayed->out, fought->out);

    g_autoptr(Run) refused = RUN("battle", "Warriors", "Scouts", "--enemy-deck", write_elves(),
                                 "--save", scratch_path("elves.ini"));
    assert_int_equal(refused->status, 1);
}

TEST(other_dice_are_warned_of) {
    scratch_write("frost.ini", "[symbol frost]\n[die melee]\n6 = hit with frost\n");
    const char *frost = scratch_write("frost.csv", "name,count,attack,front\nYeti,9,melee,frost\n");
    g_autoptr(Run) run = RUN("versus", "fantasy", frost, "--deals", "2");
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "both sides roll those of Fantasy");
    assert_contains(run->err, "Frost does nothing for frost");
}

TEST(versus_is_the_same_each_time_and_adds_up_to_one) {
    const char *orcs = write_orcs(), *elves = write_elves();
    g_autoptr(cJSON) first = RUN_JSON("versus", orcs, elves, "--deals", "300");
    g_autoptr(cJSON) again = RUN_JSON("versus", orcs, elves, "--deals", "300");
    g_autoptr(cJSON) turned = RUN_JSON("versus", elves, orcs, "--seed", "5");
    assert_true(cJSON_Compare(first, again, true));
    assert_near(number_at(first, "deals"), 300, 0);
    assert_near(number_at(first, "hand"), 4, 0);
    assert_near(number_at(first, "score") + number_at(turned, "score"), 1, 0.03);
    g_autoptr(Run) words = RUN("versus", orcs, elves);
    assert_contains(words->out, "Elves has the upper hand");
    g_autoptr(Run) unsure = RUN("versus", orcs, elves, "--deals", "1");
    assert_contains(unsure->out, "Too few deals to tell");
    g_autoptr(Run) misused = RUN("versus", orcs, elves, "--hand", "33");
    assert_int_equal(misused->status, 2);
}

TEST(diff_matches_cards_by_name_and_measures_in_the_same_hands) {
    scratch_write("next.ini", ORCS_INI);
    const char *next = scratch_write("next.csv", "rarity;name;count;attack;front;back;cost\n"
                                                 "rare;Trolls;1;melee;armor;;4\n"
                                                 "uncommon;Slingers;2;Ranged;Aim;barrage;3\n"
                                                 "common;Brutes;3;melee;fury;blade;2\n"
                                                 "common;Scouts;4;melee;blade;;1\n");
    g_autoptr(cJSON) json = RUN_JSON("diff", write_orcs(), next);
    assert_json(json_get(json, "added"), "[\"Trolls\"]");
    assert_json(json_get(json, "removed"), "[\"Watchers\"]");
    const cJSON *changed = json_get(json, "changed");
    assert_int_equal(cJSON_GetArraySize(changed), 2);
    assert_json(json_get(changed->child, "columns"), "[\"rarity\"]");
    assert_json(json_get(changed->child->next, "columns"), "[\"count\"]");
    assert_true(number_at(changed->child, "strength_after") > 0);
    assert_near(number_at(changed->child, "strength_before"),
                number_at(changed->child, "strength_after"), 0);
}

static char *first_row_of(const cJSON *json, const char *list) {
    return g_strdup(json_get_string(json_get(json, list)->child, "card"));
}

TEST(a_tuned_copy_is_even_and_has_its_settings_and_its_art) {
    const char *elves = write_elves();
    scratch_write("own/orcs.ini", ORCS_INI "# A note.\n");
    scratch_write("own/art/orc.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    g_auto(GStrv) rows = g_strsplit(ORCS_CSV, "\n", 3);
    g_autofree char *csv = g_strdup_printf("%s,art\n%s,art/orc.svg\n%s", rows[0], rows[1], rows[2]);
    const char *orcs = scratch_write("own/orcs.csv", csv);
    const char *out = scratch_path("elsewhere/even.csv");
    g_autoptr(cJSON) json =
        RUN_JSON("tune", orcs, "--against", elves, "--out", out, "--lock", "brutes");
    assert_true(number_at(json, "score_before") < 0.42);
    assert_near(number_at(json, "score_after"), 0.5, 0.02);

    g_autoptr(Run) checked = RUN("check", out);
    assert_string_equal(checked->err, "");
    g_autofree char *ini = scratch_read(scratch_path("elsewhere/even.ini"));
    assert_contains(ini, "# A note.");
    g_autoptr(cJSON) versus = RUN_JSON("versus", out, elves, "--deals", "1000", "--seed", "9");
    assert_near(number_at(versus, "score"), 0.5, 0.02);

    g_autoptr(Run) diff = RUN("diff", orcs, out, "--against", elves);
    g_autofree char *edited = first_row_of(json, "edits");
    assert_contains(diff->out, edited);
    assert_contains(diff->out, "a change of +");
    assert_null(strstr(diff->out, "Brutes"));
    assert_null(strstr(diff->out, " art"));
}

TEST(tune_says_when_even_is_out_of_reach) {
    g_autoptr(Run) run =
        RUN("tune", write_orcs(), "--against", write_elves(), "--out", scratch_path("near.csv"),
            "--edits", "1", "--lock", "Scouts", "--lock", "Brutes", "--lock", "Watchers");
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "out of reach in 1 edit");
}

TEST(tune_replaces_neither_deck_without_force) {
    const char *orcs = write_orcs(), *elves = write_elves();
    const char *const outs[] = {orcs, elves, scratch_path("elves.tsv")};
    for (size_t i = 0; i < G_N_ELEMENTS(outs); i++) {
        g_autoptr(Run) run = RUN("tune", orcs, "--against", elves, "--out", outs[i]);
        assert_int_equal(run->status, 1);
        assert_contains(run->err, "--force");
    }
    g_autoptr(Run) misnamed = RUN("tune", orcs, "--against", elves, "--out", scratch_path("x.ini"));
    assert_contains(misnamed->err, "the copy is a CSV file or a workbook");
    g_autoptr(Run) unknown =
        RUN("tune", orcs, "--against", elves, "--out", scratch_path("x.csv"), "--lock", "Druid");
    assert_contains(unknown->err, "--lock: unknown card");
    g_autoptr(cJSON) forced = RUN_JSON("tune", orcs, "--against", elves, "--out", orcs, "--force");
    assert_non_null(json_get(forced, "edits")->child);
    g_autofree char *text = scratch_read(orcs);
    assert_null(strstr(text, ORCS_CSV));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_second_stack_is_named_from_the_enemy_deck),
        cmocka_unit_test(a_save_holds_both_decks),
        cmocka_unit_test(other_dice_are_warned_of),
        cmocka_unit_test(versus_is_the_same_each_time_and_adds_up_to_one),
        cmocka_unit_test(diff_matches_cards_by_name_and_measures_in_the_same_hands),
        cmocka_unit_test(a_tuned_copy_is_even_and_has_its_settings_and_its_art),
        cmocka_unit_test(tune_says_when_even_is_out_of_reach),
        cmocka_unit_test(tune_replaces_neither_deck_without_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
