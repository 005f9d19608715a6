// Results tables as they come off the clipboard.
#include "state/tables/table_draft.h"
#include "support/testing.h"

static void assert_pastes(const char *text, const char *name, int columns, int rows, int notes) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(TableDraft) draft = table_draft_paste(text, problems);
    assert_non_null(draft);
    g_autofree char *complaints = problems_to_text(draft->problems);
    assert_string_equal(complaints, "");
    assert_string_equal(draft->name->str, name);
    assert_int_equal(draft->table->cells->column_count, columns);
    assert_int_equal(draft->table->row_count, rows);
    assert_int_equal(draft->table->legend->len, notes);
}

static char *whole_page(const char *gap) {
    GString *page = g_string_new("Home | Games\n\nTerrain\tShift\nHills\t3L\n");
    for (int i = 0; i < 60; i++) {
        g_string_append(page, "At 3-1, roll, and \"shift\" by 1 or 2; it suits 1-3 days.\n");
    }
    for (int quality = 'A'; quality <= 'E'; quality++) {
        g_string_append_printf(page, "\nTable %c\n\n%c~1-3~1-2~1-1~2-1~3-1\n", quality, quality);
        for (int roll = 1; roll <= 6; roll++) {
            g_string_append_printf(page, "%d~2c3dr~c2d~cd~d~-\n~-~-~d~cd~c3dr\n", roll);
        }
    }
    g_string_append(page, "\nThese are the multipliers.\n1~0.8\n2~0.67\n");
    g_string_replace(page, "~", gap, 0);
    return g_string_free(page, FALSE);
}

TEST(five_blocks_are_found_in_a_whole_page) {
    static const char *const GAPS[] = {"\t", " \t", "   ", " ", "\u00a0 "};
    for (size_t i = 0; i < G_N_ELEMENTS(GAPS); i++) {
        g_autofree char *page = whole_page(GAPS[i]);
        assert_pastes(page, "Erwin's table", 5, 6, 1);
    }
}

TEST(cells_may_be_parted_by_spaces_or_bars) {
    assert_pastes("Assault Table\nDie roll -1 0 +1 +2,3\n3 or less A1 A1 D1 D2\n4-6 A1 D1 D2 De\n"
                  "De: Defender eliminated\nThrow it again if you like.\n",
                  "Assault Table", 4, 2, 2);
    assert_pastes("Roll  1:1       2:1\n1-3   A back 2  D back 2\n4-6   D back 2  D elim\n",
                  "My table", 2, 2, 0);
    assert_pastes(
        "| d6 | 50% | 100% |\n|---|---|---|\n| 1-3 | Rout | Hold |\n| 4-6 | Hold | Win |\n",
        "My table", 2, 2, 0);
    assert_pastes("Die,1:1,2:1\n1-3,AR,NE\n4-6,NE,DR\n", "My table", 2, 2, 0);
}

TEST(a_table_with_its_rolls_across_the_top_is_turned) {
    assert_pastes("Odds\t1-2\t3-4\t5\t6\n1:1\tAE\tAR\tNE\tDR\n2:1\tAR\tNE\tDR\tDE\nAE = Lost\n",
                  "My table", 2, 4, 1);
}

TEST(lines_that_lack_their_first_cell_are_lined_up) {
    g_autoptr(TableDraft) draft =
        table_draft_paste("1-1 2-1 3-1\n1-3 cd d d\n- d d\n4-6 d - -\nd cd cd\n", NULL);
    assert_non_null(draft->table);
    assert_string_equal(table_draft_cell(draft, 0, 2), "2-1");
    assert_string_equal(table_draft_cell(draft, 4, 2), "cd");
}

TEST(a_short_last_row_is_not_dropped_as_part_of_the_page) {
    g_autoptr(TableDraft) draft =
        table_draft_paste("Die\t1:1\t2:1\t3:1\n1-5\tAR\tNE\tDR\n6\tNE\n", NULL);
    assert_null(draft->table);
    assert_int_equal(table_draft_role(draft, 2, 2), CELL_WRONG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_blocks_are_found_in_a_whole_page),
        cmocka_unit_test(cells_may_be_parted_by_spaces_or_bars),
        cmocka_unit_test(a_table_with_its_rolls_across_the_top_is_turned),
        cmocka_unit_test(lines_that_lack_their_first_cell_are_lined_up),
        cmocka_unit_test(a_short_last_row_is_not_dropped_as_part_of_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
