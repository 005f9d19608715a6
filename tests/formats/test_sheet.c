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
    expect_refusal(scratch_write("c.xlsx", "PK\3\4rest"), "Save As");
    expect_refusal(scratch_write("d.csv", "\n,,\n"), "the file is empty");
    expect_refusal(scratch_write_bytes("e.csv", "name,text,and more\nA\0B", 22),
                   "e.csv:2: this is not text");
    expect_refusal(scratch_path("none.csv"), "no such file");
    expect_refusal(scratch_path(""), "a folder");
    assert_null(input_read_bytes(scratch_write("f", "12345"), 4, NULL));
}

TEST(formulas_are_written_as_text_and_read_back_unchanged) {
    static const char *const cells[] = {"=1+1", "+1 Sword", "-a", "@x", "'=1",
                                        "'tis", " =2 ",     "-3", "-"};
    g_autoptr(Sheet) sheet = sheet_new(headings);
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        sheet_add_cell(sheet_add_row(sheet), cells[i]);
    }
    g_autofree char *text = sheet_to_text(sheet);
    assert_string_equal(text,
                        "\uFEFFname,text\r\n'=1+1,\r\n'+1 "
                        "Sword,\r\n'-a,\r\n'@x,\r\n''=1,\r\n'tis,\r\n\"' =2 \",\r\n-3,\r\n-,\r\n");
    g_autoptr(Sheet) again = sheet_parse(text, NULL, headings, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++) {
        assert_string_equal(sheet_cell(sheet_row(again, i), 0), cells[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_separator_and_layout_reads_alike),
        cmocka_unit_test(every_encoding_reads_alike),
        cmocka_unit_test(stray_quotes_stay_in_their_cell),
        cmocka_unit_test(what_is_no_sheet_is_refused_with_the_cause),
        cmocka_unit_test(formulas_are_written_as_text_and_read_back_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
