// Reading a deck's CSV and INI files.
#include "base/folders.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "formats/deck/deck_terms.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

static const char one_card[] = "name,attack\nA,melee\n";

static char *problems_of(const char *csv, const char *ini, bool loads) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) deck = deck_from_text(csv, ini, "orcs.csv", problems);
    assert_int_equal(deck != NULL, loads);
    return problems_to_text(problems);
}

TEST(every_column_is_read) {
    g_autoptr(DeckRef) deck = test_deck_from_text(
        "Text;ART;Stack Bonus;Rally;Cost;Raises;Back;Front;Attack;Count;Name;art_zoom;Notes\n"
        "\"Two\nlines\";art\\a.png;1.0;Y;4; zombies ;\"Heal;flank\";Blade, AIM;ranged/melee;; Lich "
        ";1,5;x\n"
        ";;;;;;-;;melee;0;Zombies\n",
        NULL);
    const Card *card = &deck->rules.cards[0];
    const CardInfo *info = &deck->infos[0];
    assert_string_equal(info->name, "Lich");
    assert_string_equal(info->text, "Two\nlines");
    assert_string_equal(info->art_path, scratch_path("art/a.png"));
    assert_near(info->crop.zoom, 1.5, 0);
    assert_true(info->count == 1 && info->has_cost && info->cost == 4);
    assert_true(card->rally && card->stack_bonus == 1 && card->raises == 1);
    assert_true(card->mode_count == 2 && card->modes[0] == DIE_RANGED);
    assert_true(card->front == (SYMBOL_BIT(SYMBOL_BLADE) | SYMBOL_BIT(SYMBOL_AIM)));
    assert_true(info->back.count == 2 && info->back.items[0] == SYMBOL_HEAL);
    assert_true(deck->infos[1].count == 0 && !deck->infos[1].has_cost);
}

TEST(all_of_a_files_problems_come_at_once_in_line_order) {
    g_autofree char *text = problems_of("name,count,attack,front,raises\n"
                                        "A,1,melee,sheild,Bee\n"
                                        "a,1.5,mellee,,\n"
                                        ",1,,flank,\n"
                                        "Bees,1,magic,blade, helm,armor\n",
                                        NULL, false);
    assert_contains(text, "orcs.csv:2: front: unknown symbol \"sheild\"; did you mean \"shield\"?\n"
                          "orcs.csv:2: raises: unknown card \"Bee\"; did you mean \"Bees\"?\n"
                          "orcs.csv:3: name: \"a\" is also on line 2");
    assert_contains(text, "orcs.csv:3: count: \"1.5\" is not a whole number");
    assert_contains(text,
                    "orcs.csv:3: attack: unknown attack mode \"mellee\"; did you mean \"melee\"?");
    assert_contains(text, "orcs.csv:4: name: the card has no name");
    assert_contains(text, "orcs.csv:4: attack: the card has no attack");
    assert_contains(text, "orcs.csv:5: \"armor\" lies past the header's 5 columns");
}

TEST(harmless_mistakes_are_warnings) {
    g_autofree char *text = problems_of("name,attack,front,bakc\nA,melee,heal ambush helm helm,\n",
                                        "[deck]\nauthor = me\n", true);
    assert_contains(
        text,
        "orcs.csv:1: bakc: warning: this column is kept but not used; did you mean \"back\"?");
    assert_contains(text, "orcs.csv:2: front: warning: \"heal\" is a blue symbol");
    assert_contains(text, "\"helm\" is listed twice");
    assert_contains(text, "orcs.ini:2: author: warning");
    assert_null(g_strrstr(text, "ambush"));
}

TEST(a_raised_card_may_not_raise) {
    g_autofree char *text =
        problems_of("name,attack,raises\nA,melee,B\nB,melee,C\nC,melee,\nD,melee,D\n", NULL, false);
    assert_contains(text, "orcs.csv:2: raises: \"B\" raises too");
    assert_contains(text, "orcs.csv:5: raises: a card may not raise itself");
}

TEST(a_deck_needs_names_a_card_and_no_more_than_the_limit) {
    g_autofree char *nameless = problems_of("attack\nmelee\n", NULL, false);
    assert_contains(nameless, "orcs.csv:1: name: no such column");
    g_autofree char *empty = problems_of("name,attack\n", NULL, false);
    assert_contains(empty, "no cards");
    g_autoptr(GString) csv = g_string_new("name,attack\n");
    for (int i = 0; i < DECK_MAX_CARDS; i++) {
        g_string_append_printf(csv, "%d,melee\n", i);
    }
    g_autofree char *none = problems_of(csv->str, NULL, true);
    assert_string_equal(none, "");
    g_autofree char *too_many = problems_of(g_string_append(csv, "more,melee")->str, NULL, false);
    assert_contains(too_many, "the limit is 10000");
}

static const char own_rules[] = "[Die Melee]\nlabel = Big Guns ; a comment\ncolor = #f00\n"
                                "5 = hit if outnumbering unless Point Defence, poison with aim\n"
                                "6 = same as 5\n1 = blank\n"
                                "[symbol barrier]\nlabel = Point Defence\nicon = icons/pd.svg\n"
                                "[symbol Poison]\ndie = red\n"
                                "[deck]\ntitle = \"Deck # 2\"\nstack = 6\nframe = Ink Saver\n";
static const char own_cards[] =
    "name,attack,front,back\n=A,big guns magic,point defence helm,poison\n";

TEST(the_ini_renames_adds_and_changes_faces) {
    g_autoptr(DeckRef) deck = test_deck_from_text(own_cards, own_rules);
    const Symbol poison = deck_find_symbol(deck, "POISON");
    assert_int_equal(poison, SYMBOL_STANDARD_COUNT);
    assert_int_equal(deck_find_symbol(deck, "Armour"), SYMBOL_ARMOR);
    assert_true(symbols_have(deck->rules.dice.red, poison));
    assert_string_equal(deck->title, "Deck # 2");
    assert_string_equal(deck->dice[DIE_MELEE].label, "Big Guns");
    assert_true(deck->stack_limit == 6 && g_str_equal(deck->style.frame, "ink-saver"));
    assert_near(deck->symbols[SYMBOL_BLADE].colour.green, 0, 0);
    assert_string_equal(deck->symbols[SYMBOL_BARRIER].icon_path, scratch_path("icons/pd.svg"));
    assert_true(deck->rules.cards[0].front ==
                (SYMBOL_BIT(SYMBOL_BARRIER) | SYMBOL_BIT(SYMBOL_HELM)));
    assert_int_equal(deck->rules.cards[0].mode_count, 2);
    const Face *faces = deck->rules.dice.faces[DIE_MELEE];
    g_autofree char *sixth = deck_face_to_text(deck, &faces[5]);
    assert_string_equal(sixth, "hit with aim unless barrier or poison if outnumbering");
    assert_int_equal(faces[0].effect, EFFECT_BLANK);
    assert_true(deck_faces_equal(&faces[1], &dice_standard()->faces[DIE_MELEE][1]));
}

TEST(each_mistake_in_the_ini_names_its_line) {
    g_autofree char *text = problems_of(
        one_card,
        "stack = 3\n[deck]\nstack = 13\npaper = cream\nstak = 2\nnonsense\n[die mele]\n[die red]\n"
        "1 = heal\n2 = hit unless sheild\n3 = hit with\n7 = hit\n[symbol with]\n",
        false);
    static const char *const expected[] = {
        "orcs.ini:1: stack: this setting is in no section",
        "orcs.ini:3: stack: \"13\" is not",
        "orcs.ini:4: paper: \"cream\" is not a colour",
        "orcs.ini:5: stak: unknown setting",
        "orcs.ini:6: cannot read",
        "orcs.ini:7: unknown die \"mele\"; did you mean \"melee\"?",
        "orcs.ini:9: 1: heal faces belong on the blue die",
        "orcs.ini:10: 2: unknown symbol \"sheild\"",
        "orcs.ini:11: 3: a symbol is missing",
        "orcs.ini:12: 7: unknown setting",
        "orcs.ini:13: \"with\" cannot name a symbol"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        assert_contains(text, expected[i]);
    }
}

static void expect_round_trip(const Deck *deck) {
    g_autofree char *csv = deck_to_csv(deck);
    g_autofree char *ini = deck_to_ini(deck);
    g_autoptr(DeckRef) again = deck_from_text(csv, ini, deck->path, NULL);
    assert_non_null(again);
    assert_true(deck_plays_alike(deck, again));
    g_autofree char *csv_again = deck_to_csv(again);
    g_autofree char *ini_again = deck_to_ini(again);
    assert_string_equal(csv_again, csv);
    assert_string_equal(ini_again, ini);
}

TEST(a_decks_text_makes_the_same_deck) {
    g_autoptr(DeckRef) own = test_deck_from_text(own_cards, own_rules);
    expect_round_trip(own);
}

TEST(the_shipped_decks_have_no_problem_and_no_missing_picture) {
    g_autofree char *folder = folders_data_path("cards");
    g_auto(GStrv) paths = folders_list(folder, ".csv");
    assert_true(g_strv_length(paths) >= 2);
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(DeckRef) deck = deck_load(*path, problems);
        assert_non_null(deck);
        deck_check_pictures(deck, *path, problems);
        assert_int_equal(problems_count(problems), 0);
        expect_round_trip(deck);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_column_is_read),
        cmocka_unit_test(all_of_a_files_problems_come_at_once_in_line_order),
        cmocka_unit_test(harmless_mistakes_are_warnings),
        cmocka_unit_test(a_raised_card_may_not_raise),
        cmocka_unit_test(a_deck_needs_names_a_card_and_no_more_than_the_limit),
        cmocka_unit_test(the_ini_renames_adds_and_changes_faces),
        cmocka_unit_test(each_mistake_in_the_ini_names_its_line),
        cmocka_unit_test(a_decks_text_makes_the_same_deck),
        cmocka_unit_test(the_shipped_decks_have_no_problem_and_no_missing_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
