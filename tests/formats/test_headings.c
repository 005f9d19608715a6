// Sheets that were not written for the game: their headings, contents and repeated rows.
#include "formats/deck/deck_file.h"
#include "formats/overwrite/file_kind.h"
#include "model/layout_fields.h"
#include "support/scratch.h"
#include "support/testing.h"

// Checks that the deck opens with just so many warnings, the first of which says this.
static const Deck *open_with(const char *csv, const char *ini, int warnings, const char *words) {
    g_autoptr(Problems) problems = problems_new();
    const Deck *deck = deck_from_text(csv, ini, "deck.csv", problems);
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, words);
    if (deck == NULL || problems_count(problems) != warnings) {
        fail_msg("%s\ngave\n%s", csv, text);
    }
    return deck;
}

static void assert_refused(const char *csv, const char *ini, const char *words) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(deck_from_text(csv, ini, "deck.csv", problems));
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, words);
    assert_int_equal(problems_error_count(problems), 1);
}

TEST(usual_headings_stand_in_for_those_that_are_absent) {
    g_autoptr(DeckRef) deck =
        open_with("My game;;\nTitle;Qty;Description;Image;Kind\nRat;3;Bites, twice;rat.png;beast\n",
                  NULL, 5, "deck.csv:2: Qty: warning: this column was taken for \"count\"");
    assert_string_equal(deck->infos[0].name, "Rat");
    assert_int_equal(deck->infos[0].count, 3);
    assert_string_equal(deck->infos[0].text, "Bites, twice");
    assert_string_equal(deck->infos[0].art, "rat.png");
    assert_int_equal(deck->rules.cards[0].modes[0], DIE_MELEE);
}

TEST(the_games_own_headings_win) {
    g_autoptr(DeckRef) deck = open_with(
        "Title,Qty,Description,Image\ntitle,name,attack,copies,count\nSir,Rat,magic,9,2\n", NULL, 0,
        "");
    assert_string_equal(deck->infos[0].name, "Rat");
    assert_int_equal(deck->infos[0].count, 2);
}

TEST(no_assumption_spoils_a_deck_that_was_written_for_the_game) {
    g_autoptr(DeckRef) deck = open_with("name,attack,copies,image,flavour\nA,melee,2,a.png,x\nB,"
                                        "melee,3,b.png,y\nC,melee,some,to be drawn,z\n",
                                        "[deck]\nsheets = 4\n[DEFAULT]\n", 2, "is ignored");
    assert_int_equal(deck->infos[0].count, 1);
    assert_null(deck->infos[0].art);
    assert_string_equal(deck->infos[0].text, "");
}

TEST(any_column_of_names_will_do) {
    g_autoptr(DeckRef) deck = open_with(
        "Army list\nNo,Side,Unit,Weapon\n1,Red,Pikes,melee\n2,Red,Bows,ranged\n2,Red,Bows,ranged\n",
        NULL, 3, "put \"name = Unit\" under [columns]");
    assert_string_equal(deck->infos[1].name, "Bows");
    assert_int_equal(deck->rules.cards[1].modes[0], DIE_RANGED);
    deck_unref(open_with("nmae,atack\nRat,magic\n", NULL, 2,
                         "atack: warning: this column was taken for \"attack\""));
    deck_unref(
        open_with("Unit,Cost\n1st Foot,2\nBows,3\nTotal,5\n", NULL, 3, "seems to hold totals"));
    assert_refused("Rat,melee\nOwl,ranged\nElk,melee\n", NULL, "deck.csv:1: name: no such column");
    assert_refused("Dear all\nThis is a letter.\nIt is no deck.\n", NULL, "no such column");
}

TEST(a_column_of_something_else_is_left_to_the_user) {
    g_autoptr(DeckRef) costs =
        open_with("name,attack,cost\nA,melee,free\nB,magic,2 eggs\nC,melee,3\n", NULL, 1,
                  "cost: warning: \"free\" is not a whole number");
    assert_false(costs->infos[2].has_cost);
    deck_unref(open_with("name,attack\nA,3\n", NULL, 1, "every card attacks in melee"));
    deck_unref(open_with("name,attack\nA,\nB,\n", NULL, 1, "this column is empty"));
    deck_unref(open_with("name,attack,back\nA,melee,red.png\nB,melee,blue.png\n", NULL, 1,
                         "a list of symbols"));
}

TEST(a_slip_is_still_its_cells_error) {
    assert_refused("name,attack,cost\nA,melee,1\nB,melee,two\n", NULL, "deck.csv:3: cost:");
    assert_refused("name,attack\nA,meele\n", NULL, "did you mean \"melee\"?");
    assert_refused("name,attack\nA,melee\nB,\n", NULL, "deck.csv:3: attack:");
    assert_refused("Title,Qty\nA,1\nB,2\nC,x\n", NULL, "deck.csv:4: Qty: \"x\"");
    assert_refused("name,type\nA,x\nA,y\n", NULL, "is also on line 2");
}

TEST(identical_rows_are_copies) {
    const char *csv = "name,attack,count\nA,melee,\nB,melee,2\nA,melee,\nB,melee,2\nA,melee,\n";
    g_autoptr(DeckRef) deck = open_with(csv, NULL, 1, "3 rows are the same as an earlier one");
    assert_int_equal(deck->rules.card_count, 2);
    assert_int_equal(deck->infos[0].count, 3);
    assert_int_equal(deck->infos[1].count, 4);
    deck_unref(open_with(csv, "[deck]\nidentical_rows = copies\n", 0, ""));
    assert_refused("name,attack\nA,melee\nA,melee\n", "[deck]\nidentical_rows = error\n",
                   "is also on line 2");
}

TEST(the_ini_file_settles_every_assumption) {
    g_autoptr(DeckRef) deck = open_with(
        "name,Unit,cost,Arm,Description,front\nx,Rat,free,,no,\nx,Owl,2 eggs,magic,no,-\n",
        "[columns]\nname = unit\nattack = Arm\ncost =\ntext =\n[defaults]\nattack = ranged\ncount "
        "= 4\nfront = shield\n",
        0, "");
    assert_string_equal(deck->infos[1].name, "Owl");
    assert_string_equal(deck->infos[0].text, "");
    assert_int_equal(deck->rules.cards[0].modes[0], DIE_RANGED);
    assert_int_equal(deck->rules.cards[1].modes[0], DIE_MAGIC);
    assert_int_equal(deck->infos[1].count, 4);
    assert_int_equal(deck->rules.cards[0].front, SYMBOL_BIT(SYMBOL_SHIELD));
    assert_int_equal(deck->rules.cards[1].front, 0);
}

TEST(a_mistake_in_the_ini_file_is_reported_once_at_its_line) {
    const char *csv = "name,attack\nA,melee\nB,melee\n";
    assert_refused(csv, "[defaults]\ncount = many\n",
                   "deck.ini:2: count: \"many\" is not a whole number");
    deck_unref(open_with(csv, "[columns]\ncost = Price\n", 1,
                         "deck.ini:2: cost: warning: \"Price\" is no heading"));
    deck_unref(open_with(csv, "[columns]\nPrice = cost\n", 1,
                         "deck.ini:2: Price: warning: unknown column"));
}

TEST(a_sheet_with_other_headings_is_known_for_a_deck) {
    assert_int_equal(file_kind_of(scratch_write("a.csv", "Card Name,Dice\nRat,2\n")), FILE_DECK);
    const char *units = scratch_write("b.csv", "Unit,Kind\nRat,beast\n");
    assert_int_equal(file_kind_of(units), FILE_OTHER);
    scratch_write("b.ini", "[columns]\nname = Unit\n");
    assert_int_equal(file_kind_of(units), FILE_DECK);
}

TEST(defaults_and_headings_reach_a_layout) {
    g_autoptr(DeckRef) deck = open_with("Unit,cost,rarity\nRat,free,\nOwl,an egg,rare\nElk,,-\n",
                                        "[columns]\nname = Unit\ncost =\n[defaults]\nattack = "
                                        "melee\ncost = 3\nrarity = common\nset = first\n",
                                        0, "");
    assert_string_equal(deck_cell(deck, 0, "unit"), "Rat");
    assert_string_equal(deck_cell(deck, 0, "rarity"), "common");
    assert_string_equal(deck_cell(deck, 1, "rarity"), "rare");
    assert_string_equal(deck_cell(deck, 2, "rarity"), "");
    assert_string_equal(deck_cell(deck, 2, "set"), "first");
    assert_string_equal(deck_cell(deck, 1, "cost"), "an egg");
    assert_string_equal(deck_cell(deck, 2, "cost"), "");
    assert_int_equal(deck->infos[2].cost, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usual_headings_stand_in_for_those_that_are_absent),
        cmocka_unit_test(the_games_own_headings_win),
        cmocka_unit_test(no_assumption_spoils_a_deck_that_was_written_for_the_game),
        cmocka_unit_test(any_column_of_names_will_do),
        cmocka_unit_test(a_column_of_something_else_is_left_to_the_user),
        cmocka_unit_test(a_slip_is_still_its_cells_error),
        cmocka_unit_test(identical_rows_are_copies),
        cmocka_unit_test(the_ini_file_settles_every_assumption),
        cmocka_unit_test(a_mistake_in_the_ini_file_is_reported_once_at_its_line),
        cmocka_unit_test(a_sheet_with_other_headings_is_known_for_a_deck),
        cmocka_unit_test(defaults_and_headings_reach_a_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
