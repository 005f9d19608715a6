// CSV files in every form.
#include "base/input.h"
#include "formats/sheet.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

static const char *const headings[] = {"name", "text", NULL};

static void expect_elite(const char *bytes, size_t size, int line) {
    g_autoptr(Sheet) sheet =
        sheet_read(scratch_write_bytes("sheet.csv", bytes, size), headings, NULL);
    assert_non_null(sheet);
    assert_int_equal(sheet_row_count(sheet), 2);
    assert_string_equal(sheet_cell(sheet_row(sheet, 0), sheet_column(sheet, "name")), "Élite");
    assert_string_equal(sheet_cell(sheet_row(sheet, 0), sheet_column(sheet, "text")), "a, b;\n“c”");
    assert_int_equal(sheet_row(sheet, 1)->line, line);
}

TEST(every_separator_and_layout_reads_alike) {
    static const struct {
        const char *text;
        int last_line;
    } forms[] = {
        {"name,text\nÉlite,\"a, b;\n“c”\"\nB", 4},
        {"\uFEFFNAME ; Text\r\nÉlite;\"a, b;\r\n“c”\"\r\nB;\r\n", 4},
        {"text\tname\r\"a, b;\r“c”\"\tÉlite\r\tB\r", 4},
        {"sep=;\nname;text\n\n;\nÉlite;\"a, b;\n“c”\"\nB\n;\n", 7},
        {"My deck, by me, draft 3\n\n;name;text\n;Élite;\"a, b;\n“c”\"\n;B", 6},
        {"name,text\r\r\nÉlite, \"a, b;\n“c”\" \r\r\nB\r\r\n\x1A", 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        expect_elite(forms[i].text, strlen(forms[i].text), forms[i].last_line);
    }
}

TEST(every_encoding_reads_alike) {
    static const char *const encodings[] = {"WINDOWS-1252", "UTF-16", "UTF-16LE", "UTF-16BE",
                                            "UTF-32"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size = 0;
        g_autofree char *bytes = g_convert("name,text\r\nÉlite,\"a, b;\n“c”\"\r\nB", -1,
                                           encodings[i], "UTF-8", NULL, &size, NULL);
        expect_elite(bytes, size, 4);
    }
}

TEST(stray_quotes_stay_in_their_cell) {
    g_autoptr(Sheet) sheet =
        sheet_parse("name,text\n12\" guns,\"Charge!\" they cried\nB,c", NULL, headings, NULL);
    assert_int_equal(sheet_row_count(sheet), 2);
    assert_string_equal(sheet_cell(sheet_row(sheet, 0), 0), "12\" guns");
    assert_string_equal(sheet_cell(sheet_row(sheet, 0), 1), "\"Charge!\" they cried");
}

static void expect_refusal(const char *path, const char *message) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(sheet_read(path, headings, problems));
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, message);
}

TEST(what_is_no_sheet_is_refused_with_the_cause) {
    expect_refusal(scratch_write("a.csv", "name,text\nA,\"open\nB,c\n"),
                   "a.csv:2: the quotation mark that opens cell 2");
    expect_refusal(scratch_write("b.csv", "name,text\nA,\"open\nB,\"c\"\n"),
                   "b.csv:2: the quotation mark");
    expect_refusal(scratch_write("c.xlsx", "PK\3\4rest"), "not a text file");
    expect_refusal(scratch_write("d.csv", "\n,,\n"), "the file is empty");
    expect_refusal(scratch_write_bytes("e.csv", "name,text,and more\nA\0B", 22),
                   "e.csv:2: this is not text");
    expect_refusal(scratch_path("none.csv"), "no such file");
    expect_refusal(scratch_path(""), "a folder");
    assert_null(input_read_bytes(scratch_write("f", "12345"), 4, NULL));
}

TEST(formulas_are_written_as_text_and_read_back_unchanged) {
    static const char *const cells[] = {"=1+1", "+1 Sword", "-a", "@x",   "'=1", "'tis", " =2 ",
                                        "-3",   "-",        "+3", "-0,5", "-5%", "-1e3", "+1+1"};
    g_autoptr(Sheet) sheet = sheet_new(headings);
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        sheet_add_cell(sheet_add_row(sheet), cells[i]);
    }
    g_autofree char *text = sheet_to_text(sheet);
    assert_string_equal(text,
                        "\uFEFFname,text\r\n'=1+1,\r\n'+1 "
                        "Sword,\r\n'-a,\r\n'@x,\r\n''=1,\r\n'tis,\r\n\"' =2 \",\r\n-3,\r\n-,\r\n"
                        "+3,\r\n\"-0,5\",\r\n-5%,\r\n-1e3,\r\n'+1+1,\r\n");
    g_autoptr(Sheet) again = sheet_parse(text, NULL, headings, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++) {
        assert_string_equal(sheet_cell(sheet_row(again, i), 0), cells[i]);
    }
}

TEST(cells_go_back_as_they_were_read_but_for_the_one_edited) {
    const char *rows = "\r\nname;text;power\r\n"
                       " wide ;=C9*2;+3\r\n"
                       "\"007\"; \"a;\"\"b\"\"\nc\" ;-0,25\r\n"
                       "6\" guns;\"Up!\" they said;'+1' he said\r\n"
                       "@home;'=1;  \r\n";
    g_autofree char *gap = g_strnfill(30, '\n');
    g_autofree char *text = g_strconcat(rows, gap, "Old;a,b;-5%", NULL);
    g_autoptr(Sheet) read = sheet_parse(text, NULL, headings, NULL);
    g_autoptr(Sheet) sheet = sheet_copy(read);
    sheet_set_cell(sheet_row(sheet, 4), 0, "=New");
    g_autofree char *written = sheet_to_text(sheet);
    g_autoptr(GString) wanted = g_string_new(gap);
    g_string_replace(wanted, "\n", "\r\n", 0);
    g_string_prepend(g_string_prepend(wanted, rows), "\uFEFF");
    assert_string_equal(written, g_string_append(wanted, "'=New;a,b;-5%\r\n")->str);
}

TEST(a_change_of_separator_splits_no_cell) {
    g_autoptr(Sheet) sheet = sheet_parse("name;text\n=SUM(1,2);\"a,b\"\n", NULL, headings, NULL);
    sheet->separator = ',';
    g_autofree char *written = sheet_to_text(sheet);
    assert_string_equal(written, "\uFEFFname,text\r\n\"=SUM(1,2)\",\"a,b\"\r\n");
}

static int quote_warnings(const char *text) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Sheet) sheet = sheet_parse(text, NULL, headings, NULL);
    sheet_check_quotes(sheet, "a.csv", problems);
    return problems_count(problems);
}

TEST(a_quote_that_takes_in_rows_is_warned_of) {
    assert_int_equal(quote_warnings("name,a,text\nA,b,\"Up\nB,b,x\nC,b,6\"\nD,b,y"), 1);
    assert_int_equal(quote_warnings("name;a;text;b;c\n\"Big;b;x\nGuns 6\";b;y"), 1);
    assert_int_equal(quote_warnings("name, a, text\nA, b, \"Up\nB, b, 6\""), 1);
    assert_int_equal(quote_warnings("name,a,text\nA,b,\"One, two,\nthree, and 1,000,000\""), 0);
    assert_int_equal(quote_warnings("name,a,text\nA,b,\"x,y,z\""), 0);
}

TEST(text_that_is_not_unicode_is_warned_of_unless_its_encoding_is_named) {
    const char *path = scratch_write("greek.csv", "name\n\xC1\xF1\xE7\xF2");
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *assumed = input_read_text(path, 100, problems);
    assert_string_equal(assumed, "name\nÁñçò");
    assert_contains(problems_get(problems, 0)->message, "Windows-1252 was assumed");

    input_name_encoding("windows-1253");
    g_autofree char *named = input_read_text(path, 100, problems);
    g_autofree char *unicode = input_decode("é", 2, NULL, problems);
    assert_string_equal(named, "name\nΑρης");
    assert_string_equal(unicode, "é");
    assert_int_equal(problems_count(problems), 1);

    input_name_encoding("ascii");
    expect_refusal(path, "greek.csv:2: this is damaged or cut short, or is not ascii text");
    input_name_encoding("klingon");
    expect_refusal(path, "unknown encoding \"klingon\"");
    input_name_encoding(NULL);
}

TEST(titles_keep_their_own_width) {
    const char *text = "\xEF\xBB\xBF# a comment\r\nOrcs;;\r\nname;attack;cost\r\nA;melee;1\r\n";
    g_autoptr(Sheet) sheet = sheet_parse(text, NULL, (const char *const[]){"name", NULL}, NULL);
    g_autofree char *written = sheet_to_text(sheet);
    assert_string_equal(written, text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_separator_and_layout_reads_alike),
        cmocka_unit_test(every_encoding_reads_alike),
        cmocka_unit_test(stray_quotes_stay_in_their_cell),
        cmocka_unit_test(what_is_no_sheet_is_refused_with_the_cause),
        cmocka_unit_test(formulas_are_written_as_text_and_read_back_unchanged),
        cmocka_unit_test(cells_go_back_as_they_were_read_but_for_the_one_edited),
        cmocka_unit_test(a_change_of_separator_splits_no_cell),
        cmocka_unit_test(a_quote_that_takes_in_rows_is_warned_of),
        cmocka_unit_test(text_that_is_not_unicode_is_warned_of_unless_its_encoding_is_named),
        cmocka_unit_test(titles_keep_their_own_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
