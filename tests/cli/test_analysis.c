// The odds, solve and balance commands.
#include "formats/sheet.h"
#include "support/known_hands.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static const char deck[] = TEST_DATA "/deck.csv";

TEST(odds_prints_every_known_battle) {
    g_autoptr(Sheet) sheet =
        sheet_read(TEST_DATA "/odds.csv", (const char *const[]){"a", "b", NULL}, NULL);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        const SheetRow *row = sheet_row(sheet, i);
        g_autoptr(cJSON) json =
            RUN_JSON("odds", sheet_cell(row, 0), sheet_cell(row, 1), "--deck", deck);
        for (int column = 2; column < sheet_cell_count(sheet->header); column++) {
            assert_near(number_at(json, sheet_cell(sheet->header, column)),
                        g_ascii_strtod(sheet_cell(row, column), NULL), 1e-9);
        }
    }
}

TEST(odds_prints_a_table_and_names_every_bad_stack) {
    g_autoptr(Run) table = RUN("odds", "Warriors", "Light Cavalry");
    assert_contains(table->out, "25.00%");
    assert_contains(table->out, "Survivors");
    g_autoptr(Run) bad = RUN("odds", "Wariors", "Archers|Archers", "--stack", "1");
    assert_int_equal(bad->status, 1);
    assert_contains(bad->err, "did you mean \"Warriors\"");
    assert_contains(bad->err, "stack B");
}

TEST(solve_prints_the_known_answers) {
    g_autoptr(cJSON) reply = RUN_JSON("solve", KNOWN_HAND, "--against", KNOWN_ENEMY_STACK, "--deck",
                                      deck, "--stack", "6");
    assert_near(number_at(reply, "score"), KNOWN_REPLY_AT_6, 1e-9);
    assert_int_equal(cJSON_GetArraySize(json_get(reply, "stack")), 6);
    assert_true(cJSON_IsTrue(json_get(reply, "proven")));

    g_autoptr(cJSON) game =
        RUN_JSON("solve", KNOWN_HAND, "--against-hand", KNOWN_ENEMY_HAND, "--deck", deck);
    assert_near(number_at(game, "value"), KNOWN_VALUE_AT_5, 1e-9);
    assert_near(number_at(game, "gap"), 0, 1e-9);
    const cJSON *likeliest = cJSON_GetArrayItem(json_get(game, "enemy_mix"), 0);
    assert_true(number_at(likeliest, "weight") > 0);
    assert_int_equal(cJSON_GetArraySize(json_get(likeliest, "stack")), 5);
}

TEST(solve_says_when_it_has_no_proof) {
    const char *hand = KNOWN_HAND "|" KNOWN_ENEMY_HAND "|Necromancer|Warlord";
    g_autoptr(Run) run =
        RUN("solve", hand, "--against", KNOWN_HAND, "--deck", deck, "--stack", "12", "--quick");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "not proven");
    assert_contains(run->err, "not proven");
}

TEST(solve_needs_exactly_one_enemy) {
    g_autoptr(Run) neither = RUN("solve", "Warriors");
    g_autoptr(Run) both =
        RUN("solve", "Warriors", "--against", "Archers", "--against-hand", "Archers");
    assert_int_equal(neither->status, 2);
    assert_int_equal(both->status, 2);
}

static const char *small_deck(void) {
    return scratch_write("small.csv",
                         "name,count,attack,front,cost\n=Levy,2,melee,,1\n"
                         "\"Guards, Royal\",2,melee,blade armor,3\nBowmen,0,ranged,aim,\n");
}

TEST(balance_gives_the_same_figures_as_json_and_as_csv) {
    const char *out = scratch_path("report.csv");
    g_autoptr(cJSON) json =
        RUN_JSON("balance", "--deck", small_deck(), "--stack", "2", "--out", out);
    g_autoptr(Run) printed = RUN("balance", "--deck", small_deck(), "--stack", "2", "--csv");
    g_autofree char *written = scratch_read(out);
    assert_true(g_str_has_prefix(printed->out, "name,"));
    assert_string_equal(printed->out, g_utf8_next_char(written));
    assert_contains(written, "'=Levy");

    g_autoptr(Sheet) sheet = sheet_read(out, (const char *const[]){"name", "strength", NULL}, NULL);
    const char *const names[] = {"=Levy", "Guards, Royal", "Bowmen"};
    assert_int_equal(sheet_row_count(sheet), G_N_ELEMENTS(names));
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        const cJSON *card = cJSON_GetArrayItem(json_get(json, "cards"), i);
        assert_string_equal(json_get_string(card, "name"), names[i]);
        assert_string_equal(sheet_cell(sheet_row(sheet, i), 0), names[i]);
        assert_near(g_ascii_strtod(sheet_cell(sheet_row(sheet, i), 1), NULL),
                    number_at(card, "strength"), 1e-6);
    }
}

TEST(balance_never_writes_over_the_deck) {
    const char *path = small_deck();
    g_autofree char *before = scratch_read(path);
    g_autoptr(Run) run =
        RUN("balance", "--deck", path, "--stack", "1", "--out", scratch_path("./small.csv"));
    g_autofree char *after = scratch_read(path);
    assert_int_equal(run->status, 1);
    assert_contains(run->err, "the deck itself");
    assert_string_equal(before, after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_prints_every_known_battle),
        cmocka_unit_test(odds_prints_a_table_and_names_every_bad_stack),
        cmocka_unit_test(solve_prints_the_known_answers),
        cmocka_unit_test(solve_says_when_it_has_no_proof),
        cmocka_unit_test(solve_needs_exactly_one_enemy),
        cmocka_unit_test(balance_gives_the_same_figures_as_json_and_as_csv),
        cmocka_unit_test(balance_never_writes_over_the_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
