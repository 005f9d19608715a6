// Reading xlsx and ods files.
#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "formats/tables/crt_file.h"
#include "formats/workbook/number_format.h"
#include "formats/workbook/references.h"
#include "formats/workbook/workbook.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/workbooks.h"

#include <string.h>

static void assert_reads_as(const char *path, const char *expected) {
    g_autoptr(GBytes) bytes = input_read_bytes(path, WORKBOOK_MAX_BYTES, NULL);
    const HeaderJudge judge = sheet_known_headings((const char *const[]){"name", NULL});
    g_autoptr(Sheet) sheet =
        workbook_read(bytes, path, (SheetChoice){.judge = judge, .enough = 1}, NULL);
    assert_non_null(sheet);
    g_autofree char *text = sheet_to_text(sheet);
    assert_string_equal(g_utf8_next_char(text), expected);
}

static void assert_refused(const char *path, const char *words) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(deck_load(path, problems));
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, words);
}

TEST(cells_read_as_the_spreadsheet_shows_them) {
    const char *shown = "Beasts of the wood\r\n\r\n"
                        "name,count,attack,cost,text,faction,tested,share,rally\r\n"
                        "Rat,3,melee,6,\"Bites first.\nAsks later.\",Burrow,2024-03-09,25%,TRUE\r\n"
                        "Owl,1,ranged,1,Sees <all> & more,Burrow,,50%,FALSE\r\n\r\n"
                        "Elk,2,melee,4,Worth 4,Herd,,,\r\n"
                        "Ёж,1,magic,4,007,Herd,,,\r\n"
                        "Total,7,,,,,,,\r\n";
    assert_reads_as(WORKBOOKS "libreoffice.xlsx", shown);
    assert_reads_as(WORKBOOKS "libreoffice.ods", shown);
}

TEST(a_workbook_is_a_deck_without_its_totals) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) deck = deck_load(WORKBOOKS "libreoffice.ods", problems);
    assert_int_equal(problems_count(problems), 0);
    assert_int_equal(deck->rules.card_count, 4);
    assert_int_equal(deck->infos[2].line, 7);
    assert_true(deck->rules.cards[0].rally);
}

TEST(formulas_that_were_never_worked_out_are_warned_of) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) deck = deck_load(WORKBOOKS "openpyxl.xlsx", problems);
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, "openpyxl.xlsx:4: cost: warning: formulas in this column have yet");
    assert_int_equal(deck->rules.card_count, 4);
    assert_false(deck->infos[0].has_cost);
    assert_int_equal(deck->infos[0].count, 3);
}

TEST(the_ini_file_names_the_sheet) {
    const char *path = workbook_copy("libreoffice.xlsx", "heroes.xlsx");
    scratch_write("heroes.ini", "[deck]\nsheet = heroes\n");
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    assert_string_equal(deck->infos[0].name, "Fox");
    assert_int_equal(deck->infos[0].count, 4);
    scratch_write("heroes.ini", "[deck]\nsheet = Heros\n");
    assert_refused(path, "did you mean \"Heroes\"?");
}

TEST(inline_strings_and_cells_without_places) {
    assert_reads_as(
        workbook_of_rows(
            "inline.xlsx",
            "<row><c t='inlineStr'><is><t>name</t></is></c></row>\n"
            "<row><c t='inlineStr'><is><r><t>Big</t></r><r><t> "
            "rat_x000D_\n</t></r><rPh><t>x</t></rPh></is></c><c/><c><v>3.0</v></c></row>\n"
            "<row r='5'><c r='B5'><v>0.30000000000000004</v></c><c t='e'><v>#N/A</v></c></row>"),
        "name,,\r\n\"Big rat\n\",,3\r\n\r\n\r\n,0.3,#N/A\r\n");
}

TEST(repeated_cells_and_rows) {
    assert_reads_as(workbook_of_rows("repeats.ods",
                                     "<table-row><table-cell><p>name</p></table-cell></table-row>"
                                     "<table-row number-rows-repeated='2'><table-cell "
                                     "number-columns-repeated='2'><p>a<s c='2'/>b</p></table-cell>"
                                     "<table-cell number-columns-repeated='16382'/></table-row>"
                                     "<table-row number-rows-repeated='1048573'><table-cell "
                                     "number-columns-repeated='16384'/></table-row>"),
                    "name,\r\na  b,a  b\r\na  b,a  b\r\n");
}

TEST(numbers_show_as_their_formats_have_them) {
    static const struct {
        const char *code;
        double value;
        const char *shown;
    } cases[] = {{"0", 2.5, "3"},
                 {"000", 7, "007"},
                 {"0.0%", 0.125, "12.5%"},
                 {"#,##0\" gold\"", 1200, "1200"},
                 {"d mmm yyyy", 45360, "9 Mar 2024"},
                 {"h:mm", 0.0625, "1:30"},
                 {"[h]:mm", 1.5, "36:00"},
                 {"\\+0;\\-0;0", 2, "+2"},
                 {"General", 1e-3, "0.001"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *shown = number_format_apply(cases[i].code, cases[i].value, false);
        assert_string_equal(shown, cases[i].shown);
    }
}

TEST(a_copied_formula_moves_only_its_relative_references) {
    g_autofree char *copy = references_change(
        "A1+$B$2+LOG10(C$3)+'A1 x'!D4&\"E5\"+T[F6]",
        (ReferenceChange){WORKBOOK_XLSX, .is_copied = true, .down = 2, .right = 1});
    assert_string_equal(copy, "B3+$B$2+LOG10(D$3)+'A1 x'!E6&\"E5\"+T[F6]");
}

TEST(a_results_table_may_be_a_workbook) {
    g_autoptr(ResultsTable) shipped = crt_file_read(NULL, NULL);
    for (int i = 0; i < 2; i++) {
        const char *path = i == 0 ? WORKBOOKS "table.xlsx" : WORKBOOKS "table.ods";
        g_autoptr(ResultsTable) table = crt_file_read(path, NULL);
        assert_int_equal(table->cells->column_count, shipped->cells->column_count);
        assert_memory_equal(table->cells->columns, shipped->cells->columns,
                            sizeof table->cells->columns);
        assert_true(crt_file_recognises_workbook(path));
        assert_refused(path, "name: no such column");
    }
    assert_false(crt_file_recognises_workbook(WORKBOOKS "libreoffice.ods"));
}

TEST(each_unreadable_file_is_told_apart) {
    assert_refused(WORKBOOKS "old.xls", "an old .xls workbook");
    assert_refused(WORKBOOKS "encrypted.ods", "is encrypted");
    assert_refused(WORKBOOKS "encrypted.xlsx", "is encrypted");
    g_autofree char *whole = scratch_read(WORKBOOKS "libreoffice.xlsx");
    assert_refused(scratch_write_bytes("cut.xlsx", whole, 5000), "is damaged");
    assert_refused(scratch_write("text.ods", "name,attack\n"), "no workbook at all");
    assert_refused(workbook_of_rows("broken.xlsx", "<row>"),
                   "is damaged (xl/worksheets/sheet1.xml");
}

TEST(no_entity_is_followed) {
    char *text = g_strdup_printf(
        "<!DOCTYPE w [<!ENTITY e SYSTEM '%s'>]><w><d><row><c t='str'><v>&e;</v></c></row></d></w>",
        scratch_write("other.txt", "name"));
    g_autoptr(GBytes) markup = g_bytes_new_take(text, strlen(text));
    g_autoptr(GBytes) bytes = xlsx_of_part(markup);
    assert_refused(
        scratch_write_bytes("entity.xlsx", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
        "never followed");
}

#define CELL(text) "<table-cell><p>" text "</p></table-cell>"
#define ROW(cells) "<table-row>" cells "</table-row>"

TEST(titles_and_notes_among_the_rows_are_no_cards) {
    g_autoptr(DeckRef) deck = deck_load(
        workbook_of_rows(
            "notes.ods",
            ROW(CELL("name") CELL("attack"))
                ROW("<table-cell number-columns-spanned='2'><p>Beasts</p></table-cell>")
                    ROW(CELL("Rat") CELL("melee") CELL("") CELL("To do"))
                        ROW(CELL("") CELL("") CELL("") CELL("Draw the rat")) ROW(CELL(
                            "") "<table-cell formula='of:=[.C5]' value-type='float' value='0'/>")),
        NULL);
    assert_int_equal(deck->rules.card_count, 1);
    assert_int_equal(deck->infos[0].line, 3);
}

TEST(a_sheet_of_names_is_found_behind_one_of_notes) {
    const char *rows = ROW(CELL("Version") CELL("3")) "</table><table name='Beasts'>" ROW(
        CELL("Beast") CELL("Home")) ROW(CELL("Rat")) ROW(CELL("Owl"));
    g_autoptr(DeckRef) deck = deck_load(workbook_of_rows("second.ods", rows), NULL);
    assert_non_null(deck);
    assert_string_equal(deck->infos[1].name, "Owl");
}

TEST(a_merged_roll_joins_the_lines_of_both_sides) {
    g_autoptr(ResultsTable) table = crt_file_read(
        workbook_of_rows("merged.ods",
                         ROW(CELL("die") CELL("1:1")) ROW(
                             "<table-cell number-rows-spanned='2'><p>1</p></table-cell>" CELL("cd"))
                             ROW("<covered-table-cell/>" CELL("r"))),
        NULL);
    assert_non_null(table);
    assert_string_equal(
        crt_table_cell(table->cells, (CrtPlace){CRT_QUALITY_C, 0, CRT_DEFENDER, 0})->code, "r");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_read_as_the_spreadsheet_shows_them),
        cmocka_unit_test(a_workbook_is_a_deck_without_its_totals),
        cmocka_unit_test(formulas_that_were_never_worked_out_are_warned_of),
        cmocka_unit_test(the_ini_file_names_the_sheet),
        cmocka_unit_test(inline_strings_and_cells_without_places),
        cmocka_unit_test(repeated_cells_and_rows),
        cmocka_unit_test(numbers_show_as_their_formats_have_them),
        cmocka_unit_test(a_copied_formula_moves_only_its_relative_references),
        cmocka_unit_test(a_results_table_may_be_a_workbook),
        cmocka_unit_test(each_unreadable_file_is_told_apart),
        cmocka_unit_test(no_entity_is_followed),
        cmocka_unit_test(titles_and_notes_among_the_rows_are_no_cards),
        cmocka_unit_test(a_sheet_of_names_is_found_behind_one_of_notes),
        cmocka_unit_test(a_merged_roll_joins_the_lines_of_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
