#include "formats/tables/crt_file.h"
#include "support/testing.h"
#include "tables/crt_ladder.h"

static CrtTable *parse(const char *text, const char *warning) {
    g_autoptr(Problems) problems = problems_new();
    CrtTable *table = crt_file_parse(text, "t.csv", problems);
    g_autofree char *said = problems_to_text(problems);
    if (warning) {
        assert_contains(said, warning);
    } else {
        assert_string_equal(said, "");
    }
    assert_non_null(table);
    return table;
}

static void refused(const char *text, const char *message) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(crt_file_parse(text, "t.csv", problems));
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, message);
}

static const CrtCell *cell(const CrtTable *table, int roll, Side side, int column) {
    return crt_table_cell(table, (CrtPlace){CRT_QUALITY_A, roll, side, column});
}

TEST(reads_a_table_however_it_is_written) {
    static const char *const FORMS[] = {
        "quality,die,side,1-2,3-2\nC,1,attacker,2c3dr*,d\nC,1,defender,-,cd\n"
        "C,2,attacker,c,-\nC,2,defender,d,r\n",
        // Other case, separator and order, with a title and a footnote.
        "My table\n\nSide;Roll;1:2;1,5:1\nDefender;2;D;R\nAttacker;2,0;C;–\n"
        "Defender;1;—;Cd\nAttacker;1; 2C 3D R * ;d\n* a guess\n",
        // Merged cells, and odds guarded from a spreadsheet.
        "quality\tdie\tside\t'1-2\t3 to 2+\nc\t1\ta\t2c3dr*\td\n\t\td\t-\tcd\n"
        "\t2\ta\tc\t-\n\t\td\td\tr\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autoptr(CrtTable) table = parse(FORMS[i], NULL);
        const CrtRatio half_again = {decimal_of(3, 0), decimal_of(2, 0)};
        assert_int_equal(table->column_count, 2);
        assert_int_equal(crt_ratio_compare(&table->columns[1], &half_again), 0);
        assert_int_equal(table->dice.sides, 2);
        assert_string_equal(cell(table, 1, CRT_ATTACKER, 0)->code, "2c3dr");
        assert_int_equal(cell(table, 1, CRT_ATTACKER, 0)->loss.disruptions, 3);
        assert_string_equal(cell(table, 1, CRT_DEFENDER, 0)->code, "-");
        assert_true(cell(table, 2, CRT_DEFENDER, 1)->loss.retreat);
        assert_int_equal(crt_table_reconstructed_count(table), 1);
        assert_false(crt_table_has_foreign_codes(table));
    }
}

TEST(other_dice_columns_and_codes_work) {
    g_autoptr(CrtTable) table = crt_file_read(TEST_DATA "/tables/classic.csv", NULL);
    assert_true(table->one_line);
    assert_int_equal(table->dice.count, 2);
    assert_near(crt_dice_chance(table->dice, 7), 6 / 36.0, 1e-15);
    assert_string_equal(cell(table, 7, CRT_DEFENDER, 3)->code, "DR");
    assert_false(cell(table, 7, CRT_DEFENDER, 3)->loss.retreat);

    // Its own columns are the ladder, and the standard rungs go on from its ends.
    assert_int_equal(crt_ladder_rung(table, &(CrtRatio){decimal_of(5, 0), decimal_of(1, 0)}), 5);
    assert_int_equal(crt_ladder_rung(table, &(CrtRatio){decimal_of(9, 0), decimal_of(1, 0)}), 7);
    assert_int_equal(crt_ladder_rung(table, &(CrtRatio){decimal_of(2, 0), decimal_of(5, 0)}), -1);

    g_autoptr(CrtTable) from_zero = parse("die,1-1\n0,x\n1,y\n2,z\n3,z\n", NULL);
    assert_int_equal(from_zero->dice.lowest_face, 0);
    assert_int_equal(from_zero->dice.sides, 4);
}

TEST(dr_is_left_to_the_players_among_other_codes) {
    g_autoptr(CrtTable) table =
        parse("die,side,1-1,2-1\n1,a,AE,AR\n1,d,-,DR\n2,a,EX,-\n2,d,EX,DE\n", NULL);
    assert_true(cell(table, 1, CRT_DEFENDER, 1)->foreign);
    assert_string_equal(cell(table, 1, CRT_DEFENDER, 1)->code, "DR");
}

TEST(names_dates_and_times_as_the_cause) {
    static const char *const DATES[] = {"01-Mar",     "Mar-01",     "3-Jan", "1. März", "3/1/2026",
                                        "2026-03-01", "03.01.2026", "46082", "3月1日",  "01-03"};
    for (size_t i = 0; i < G_N_ELEMENTS(DATES); i++) {
        g_autofree char *text = g_strdup_printf("die,1:1,%s\n1,a,b\n2,a,b\n", DATES[i]);
        refused(text, "cell C1 is a date: a spreadsheet");
    }
    refused("die,1:1,03:01:00\n1,a,b\n2,a,b\n", "cell C1 is a time");

    g_autoptr(Problems) problems = problems_new();
    assert_null(crt_file_parse("die,2-Jan,1-Jan,1-Feb\n1,a,b,c\n2,a,b,c\n", "t.csv", problems));
    assert_int_equal(problems_count(problems), 1);
}

TEST(refuses_a_fault_by_its_cell) {
    refused("die,1-1,2-1\n1,a,b\n2,,b\n", "t.csv:3: 1-1: cell B3 is empty");
    refused("die,1-1,2-1\n1,a\n2,a,b\n", "t.csv:2: 2-1: cell C2 is empty");
    refused("die,2-1,1-1\n1,a,b\n", "t.csv:1: 1-1: cell C1 is out of order");
    refused("die,2-1,4:2\n1,a,b\n", "cell C1 is out of order");
    refused("die,1-1,,3-1\n1,a,b,c\n", "cell C1 is empty");
    refused("die,1-1,evens,3-1\n1,a,b,c\n", "cell C1 does not hold odds");
    refused("die,1-1,0-1\n1,a,b\n", "cell C1 does not hold odds");
    refused("die,1-1\n1,a,b\n", "cell C2 is under no heading");
    refused("die,1-1\n1,#NAME?\n", "cell B2 holds a spreadsheet's error");
    refused("die,1-1\n1,a\nsix,b\n", "cell A3 is not a roll");
    refused("die,1-1\n1,a\n1,b\n", "cell A3 starts the same row as line 2");
    refused("quality,die,1-1\nF,1,a\n", "cell A2 is not a quality");
    refused("side,die,1-1\nboth,1,a\n", "cell A2 is not a side");
    refused("die,1-1,roll\n1,a,1\n", "cell C1 repeats");
}

TEST(refuses_what_is_missing) {
    refused("name,attack\nOrcs,melee\n", "no \"die\" column");
    refused("die,1-1\n", "no rows of results");
    refused("die,side\n1,attacker\n", "no column of odds");
    refused("die,1-1\n2,a\n3,a\n", "no row for die 1");
    refused("quality,die,side,1-1\nB,1,attacker,c\n", "no row for quality B, die 1, defender");
}

TEST(warns_of_what_may_be_a_slip) {
    free(parse("die,1-1\n1,a\n2,a\n3,a\n4,a\n5,a\n", "is a row missing?"));
    free(parse("die,1-1,notes\n1,a,mine\n2,a,\n", "its column is left out"));
    free(parse("quality,die,1-1\nA,1,a\nA,2,a\nC,1,a\nC,2,a\n", "only 2 of the qualities"));
    free(parse("die,side,1-1,2-1,3-1\n1,a,c,c,c\n1,d,d,d,d\n2,a,c,c,c\n2,d,d,d,2d3dr\n",
               "cell E5 is not made of c, d and r"));
}

TEST(tells_a_table_from_a_deck) {
    assert_true(crt_file_recognises("Die;1-1\n"));
    assert_false(crt_file_recognises("name,attack,die\nOrcs,melee,6\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_a_table_however_it_is_written),
        cmocka_unit_test(other_dice_columns_and_codes_work),
        cmocka_unit_test(dr_is_left_to_the_players_among_other_codes),
        cmocka_unit_test(names_dates_and_times_as_the_cause),
        cmocka_unit_test(refuses_a_fault_by_its_cell),
        cmocka_unit_test(refuses_what_is_missing),
        cmocka_unit_test(warns_of_what_may_be_a_slip),
        cmocka_unit_test(tells_a_table_from_a_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
