#include "formats/tables/crt_file.h"
#include "formats/tables/table_notation.h"
#include "support/testing.h"
#include "tables/crt_ladder.h"

static ResultsTable *parse(const char *text, const char *warning) {
    g_autoptr(Problems) problems = problems_new();
    ResultsTable *table = crt_file_parse(text, "t.csv", problems);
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

static const CrtCell *cell(const ResultsTable *table, int roll, Side side, int column) {
    return crt_table_cell(table->cells,
                          (CrtPlace){CRT_QUALITY_A, results_table_row(table, roll), side, column});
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
        g_autoptr(ResultsTable) table = parse(FORMS[i], NULL);
        const CrtRatio half_again = {decimal_of(3, 0), decimal_of(2, 0)};
        assert_int_equal(table->cells->column_count, 2);
        assert_int_equal(crt_ratio_compare(&table->cells->columns[1], &half_again), 0);
        assert_int_equal(table->dice.sides, 2);
        assert_string_equal(cell(table, 1, CRT_ATTACKER, 0)->code, "2c3dr");
        assert_int_equal(cell(table, 1, CRT_ATTACKER, 0)->loss.disruptions, 3);
        assert_string_equal(cell(table, 1, CRT_DEFENDER, 0)->code, "-");
        assert_true(cell(table, 2, CRT_DEFENDER, 1)->loss.retreat);
        assert_int_equal(crt_table_reconstructed_count(table->cells), 1);
        assert_false(crt_table_has_foreign_codes(table->cells));
    }
}

TEST(other_dice_columns_and_codes_work) {
    g_autoptr(ResultsTable) table = crt_file_read(TEST_DATA "/tables/classic.csv", NULL);
    assert_true(table->cells->one_line);
    assert_int_equal(table->dice.count, 2);
    assert_near(crt_dice_chance(table->dice, 7), 6 / 36.0, 1e-15);
    assert_string_equal(cell(table, 7, CRT_DEFENDER, 3)->code, "DR");
    assert_false(cell(table, 7, CRT_DEFENDER, 3)->loss.retreat);

    // Its own columns are the ladder, and the standard rungs go on from its ends.
    assert_int_equal(crt_ladder_rung(table->cells, &(CrtRatio){decimal_of(5, 0), decimal_of(1, 0)}),
                     5);
    assert_int_equal(crt_ladder_rung(table->cells, &(CrtRatio){decimal_of(9, 0), decimal_of(1, 0)}),
                     7);
    assert_int_equal(crt_ladder_rung(table->cells, &(CrtRatio){decimal_of(2, 0), decimal_of(5, 0)}),
                     -1);

    g_autoptr(ResultsTable) from_zero = parse("die,1-1\n0,x\n1,y\n2,z\n3,z\n", NULL);
    assert_int_equal(from_zero->dice.lowest_face, 0);
    assert_int_equal(from_zero->dice.sides, 4);
}

TEST(dr_is_left_to_the_players_among_other_codes) {
    g_autoptr(ResultsTable) table =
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
    refused("die,1-1,roll\n1,a,2\n", "cell C1 repeats");
    refused("die,1-1\n1-3,a\n3-6,b\n", "cell A3 overlaps the row for 1–3");
    refused("die,1-1\n1,a\n02-May,b\n", "cell A3 is a date");
    refused("die,0,+2,+1\n1,a,b,c\n", "cell D1 is out of order");
    refused("die,50%,lots,200%\n1,a,b,c\n", "cell C1 does not hold a percentage");
    refused("die,1-1\n1,a\nshift,River,far\n", "cell C3 is not a shift");
    refused("A,1-1,2-1\n1,c,c\n,d,d\nB,1-1,3-1\n1,c,c\n,d,d\n", "cell C4 differs");
}

TEST(refuses_what_is_missing) {
    refused("name,attack\nOrcs,melee\n", "no header");
    refused("die,1-1\n", "no rows of results");
    refused("die,side\n1,attacker\n", "no column of odds");
    refused("die,1-1\n1,a\n4,a\n", "no row for die 2–3");
    refused("A,1-1,2-1\n1,c,c\n,d,d\n2,c,c\n", "no row for quality A, die 2, defender");
    refused("quality,die,side,1-1\nB,1,attacker,c\n", "no row for quality B, die 1, defender");
}

TEST(warns_of_what_may_be_a_slip) {
    results_table_free(parse("die,1,2\n1,a,b\n2,a,b\n", "read as attack minus defence"));
    results_table_free(parse("die,1-1,notes\n1,a,mine\n2,a,\n", "its column is left out"));
    results_table_free(parse("DR,die,1-1,Dice roll\nx,1,a,y\nx,2,a,y\n", "its column is left out"));
    results_table_free(
        parse("quality,die,1-1\nA,1,a\nA,2,a\nC,1,a\nC,2,a\n", "only 2 of the qualities"));
    results_table_free(
        parse("die,side,1-1,2-1,3-1\n1,a,c,c,c\n1,d,d,d,d\n2,a,c,c,c\n2,d,d,d,2d3dr\n",
              "cell E5 is not made of c, d and r"));
}

TEST(tells_a_table_from_a_deck) {
    assert_true(crt_file_recognises("Die;1-1\n"));
    assert_true(crt_file_recognises(",1:1,2:1\n1,a,b\n"));
    assert_false(crt_file_recognises("Sales,2024,2025\nNorth,1,2\n"));
    assert_false(crt_file_recognises("name,attack,die\nOrcs,melee,6\n"));
}

TEST(rolls_may_be_negative_ranges_or_open) {
    static const struct {
        const char *text;
        Span span;
    } FORMS[] = {
        {"-1", {-1, -1, false, false}},     {"2-5", {2, 5, false, false}},
        {"-2 to 0", {-2, 0, false, false}}, {"-3--1", {-3, -1, false, false}},
        {"+2,3", {2, 3, false, false}},     {"-6,5", {-6, -5, false, false}},
        {"96-00", {96, 100, false, false}}, {"12+", {12, 12, false, true}},
        {"7 or more", {7, 7, false, true}}, {">6", {7, 7, false, true}},
        {"≥ +10", {10, 10, false, true}},   {"≤0", {0, 0, true, false}},
        {"<1", {0, 0, true, false}},        {"-3 or less", {-3, -3, true, false}},
        {"1-", {1, 1, true, false}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        Span span;
        assert_true(notation_span(FORMS[i].text, &span));
        assert_int_equal(span.lowest, FORMS[i].span.lowest);
        assert_int_equal(span.highest, FORMS[i].span.highest);
        assert_int_equal(span.open_below, FORMS[i].span.open_below);
        assert_int_equal(span.open_above, FORMS[i].span.open_above);
    }
    g_autoptr(ResultsTable) table = parse("d6,1:1\n5+,high\n1–4,middle\n0 or less,low\n", NULL);
    assert_string_equal(cell(table, -9, CRT_ATTACKER, 0)->code, "low");
    assert_string_equal(cell(table, 4, CRT_ATTACKER, 0)->code, "middle");
    assert_string_equal(cell(table, 99, CRT_ATTACKER, 0)->code, "high");
}

TEST(the_die_column_may_be_headed_in_any_way) {
    static const char *const FORMS[] = {
        ",1:1,2:1\n1,AR,NE\n2,NE,DR\n",
        "1:1\t2:1\n1\tAR\tNE\n2\tNE\tDR\n",
        "Würfel;1:1;2:1\n1;AR;NE\n2;NE;DR\n",
        "Die \\ Odds,1:1,2:1,Die \\ Odds\n1,AR,NE,1\n2,NE,DR,2\n",
        "DR,1:1,2:1,\n1,AR,NE,1\n2,NE,DR,2\n",
        ",1:1,2:1,Roll\n1,AR,NE,1\n2,NE,DR,2\n",
        "Die Roll,Combat odds,\n,1:1,2:1\n1,AR,NE\n2,NE,DR\n,1:1,2:1\n",
        ",,\n,Die,≤1:1,2:1 or more\n,1,AR,NE\n,2,NE,DR\n,Odds are rounded down\n",
        ",<2:1,2:1+\n1,AR,NE\n2,NE,DR\n",
        "-1,+1\n1,AR,NE\n2,NE,DR\n",
        ",≤99%,100-199%\n1,AR,NE\n2,NE,DR\n",
        "Würfel,1:1,2:1*,Die\n1,AR,NE,1\n2,NE,DR,2\n",
        "Die,1:1,2:1,Die\nTable A\n1,AR,NE,1\n2,NE,DR,2\n",
        "Die,0,1-2\n1,AR,NE\n2,NE,DR\n",
        // No line beneath may pass for the header, or for a defender's line.
        ",1:1,2:1\n1,AR,NE\n2,NE,DR\ndice,0-9\n",
        "-1,+1\n1,AR,NE\n2,NE,DR\ndice,d6\nDR,Defender retreats\nRoll 1d6 for each attack\n",
        "Die,1:1,2:1\n1,AR,NE\n2,NE,DR\n,DR = Defender retreats\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autoptr(ResultsTable) table = parse(FORMS[i], NULL);
        assert_int_equal(table->cells->column_count, 2);
        assert_int_equal(table->row_count, 2);
        assert_string_equal(cell(table, 1, CRT_ATTACKER, 0)->code, "AR");
        assert_string_equal(cell(table, 2, CRT_ATTACKER, 1)->code, "DR");
    }
}

TEST(the_dice_are_named_or_follow_from_the_rows) {
    static const struct {
        const char *text, *dice;
        DiceSource source;
    } CASES[] = {
        {"Roll (2D6),1:1\n1-13,a\n", "2d6", DICE_NAMED},
        {"0-9,1:1\n-1-10,a\n", "0-9", DICE_NAMED},
        {"d10 (0-9),1:1\n0-9,a\n", "0-9", DICE_NAMED},
        {"d%,1:1\n01-00,a\n", "d100", DICE_NAMED},
        {"die,1:1\n0-7,a\ndice,d6\n", "d6", DICE_NAMED},
        {"die,1:1\n2-5,a\n6-11,b\n12+,c\n", "2d6", DICE_USUAL},
        {"die,1:1\n-1 to 8,a\n", "d6", DICE_UNSURE},
        {"die,1:1\n1-50,a\n51-101,b\n", "d100", DICE_UNSURE},
        {"dice,1-2\n1-6,a\n", "d6", DICE_USUAL},
        {"die,1:1\n0,a\n1,a\n2,a\n3,a\n4,a\n", "0-4", DICE_UNSURE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(ResultsTable) table = parse(CASES[i].text, NULL);
        g_autofree char *dice = crt_dice_text(table->dice);
        assert_string_equal(dice, CASES[i].dice);
        assert_int_equal(table->dice_source, CASES[i].source);
    }
}

TEST(erwins_blocks_are_read_as_they_paste) {
    static const char *const FORMS[] = {
        "A\t1-2\t1-1\t2-1\n1\tcd\td\t-\n\t-\td\tcd\n\nB\t1-2\t1-1\t2-1\n1\t2c3dr\td\t-\n\t-"
        "\td\tc2d\n",
        "Table A\n\t1-2\t1-1\t2-1\n1\tcd\td\t-\n-\td\tcd\nTable "
        "B\n\t1-2\t1-1\t2-1\n1\t2c3dr\td\t-\n-\td\tc2d\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autoptr(ResultsTable) table = parse(FORMS[i], "only 2 of the qualities");
        assert_true(results_table_is_erwins_kind(table));
        assert_string_equal(cell(table, 1, CRT_ATTACKER, 0)->code, "cd");
        assert_string_equal(
            crt_table_cell(table->cells, (CrtPlace){CRT_QUALITY_B, 0, CRT_DEFENDER, 2})->code,
            "c2d");
    }
}

TEST(a_star_is_reconstruction_only_after_a_loss) {
    g_autoptr(ResultsTable) table = parse("die,side,1:1\n1,a,D2*\n1,d,cd*\n", NULL);
    assert_string_equal(cell(table, 1, CRT_ATTACKER, 0)->code, "D2*");
    assert_false(cell(table, 1, CRT_ATTACKER, 0)->reconstructed);
    assert_string_equal(cell(table, 1, CRT_DEFENDER, 0)->code, "cd");
    assert_true(cell(table, 1, CRT_DEFENDER, 0)->reconstructed);
    assert_false(results_table_is_erwins_kind(table));

    g_autoptr(ResultsTable) one_line = parse("die,1:1,2:1\n1,cd*,DR*\n", NULL);
    assert_string_equal(cell(one_line, 1, CRT_ATTACKER, 0)->code, "cd");
    assert_true(cell(one_line, 1, CRT_ATTACKER, 0)->reconstructed);
    assert_string_equal(cell(one_line, 1, CRT_ATTACKER, 1)->code, "DR*");
}

TEST(a_table_may_bring_a_legend_and_named_shifts) {
    g_autoptr(ResultsTable) table =
        parse("die,1:1,2:1\n1,AE,NE\n2,NE,DR\nLegend\nAE = Attacker lost, all units\n"
              "NE,No effect\nlegend,DR,Defender "
              "retreats\nshift,River,2L\nmodifier,River,+1\nmodifier,Night,-1\n",
              NULL);
    assert_string_equal(results_table_meaning(table, "AE"), "Attacker lost, all units");
    assert_string_equal(results_table_meaning(table, "NE"), "No effect");
    assert_string_equal(results_table_meaning(table, "DR"), "Defender retreats");
    assert_int_equal(table->option_count, 2);
    assert_int_equal(table->options[0].shift, -2);
    assert_int_equal(table->options[0].modifier, 1);
    assert_true(results_table_lean(table, "AE") < 0 && results_table_lean(table, "DR") > 0);
}

TEST(a_lone_roll_or_letter_does_not_spoil_a_table) {
    g_autoptr(ResultsTable) roll =
        parse("die,1:1,2:1\n1-3,AR,NE\n4-6,NE,DR\n7+\n", "has no results beside it");
    assert_int_equal(roll->row_count, 2);
    g_autoptr(ResultsTable) letter = parse("die,1:1,2:1\n1-3,AR,NE\nB\n4-6,NE,DR\n", NULL);
    assert_string_equal(cell(letter, 5, CRT_ATTACKER, 1)->code, "DR");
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
        cmocka_unit_test(rolls_may_be_negative_ranges_or_open),
        cmocka_unit_test(the_die_column_may_be_headed_in_any_way),
        cmocka_unit_test(the_dice_are_named_or_follow_from_the_rows),
        cmocka_unit_test(erwins_blocks_are_read_as_they_paste),
        cmocka_unit_test(a_star_is_reconstruction_only_after_a_loss),
        cmocka_unit_test(a_table_may_bring_a_legend_and_named_shifts),
        cmocka_unit_test(a_lone_roll_or_letter_does_not_spoil_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
