// Editing and saving a deck that is a workbook, or a sheet that was not written for the game.
#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "formats/workbook/package.h"
#include "state/deck/deck_columns.h"
#include "state/deck/deck_edit.h"
#include "state/deck/deck_recovery.h"
#include "state/deck/deck_reload.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/workbooks.h"

#include <glib/gstdio.h>
#include <string.h>

enum { RAT, OWL, ELK, HEDGEHOG };

#define UNITS "xl/worksheets/sheet2.xml"

static void save_as(DeckDocument *document, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (!deck_document_save(document, path, problems)) {
        fail_msg("%s", problems_to_text(problems));
    }
    g_autoptr(DeckRef) saved = deck_load(document->path, NULL);
    assert_non_null(saved);
    g_autofree char *expected = deck_to_csv(document->deck);
    g_autofree char *found = deck_to_csv(saved);
    assert_string_equal(found, expected);
}

static void save(DeckDocument *document) {
    save_as(document, document->path);
}

static DeckDocument *open_copy(const char *sample, const char *name) {
    return deck_document_open(workbook_copy(sample, name), NULL);
}

static void assert_part_holds(const DeckDocument *document, const char *part, const char *text) {
    g_autofree char *markup = workbook_part(document->path, part);
    assert_contains(markup, text);
}

static void assert_file_holds(const char *name, const char *part) {
    g_autofree char *text = scratch_read(scratch_path(name));
    assert_contains(text, part);
}

static const char *cost_formula(const DeckDocument *document, int card) {
    return sheet_formula(sheet_row(document->sheet, card), document->headings.at[COLUMN_COST]);
}

TEST(an_edit_leaves_the_rest_of_the_workbook_as_it_was) {
    g_autoptr(DeckDocument) document = open_copy("libreoffice.xlsx", "a.xlsx");
    deck_edit_field(document, OWL, COLUMN_COST, "5");
    deck_edit_field(document, OWL, COLUMN_TEXT, "=1+1  <b>\n_x0041_");
    deck_edit_toggle_symbol(document, OWL, COLUMN_FRONT, SYMBOL_SHIELD);
    assert_null(document->replaced_formula);
    save(document);
    assert_part_holds(document, UNITS, "<v>5</v>");
    assert_part_holds(document, UNITS, ">B4*2</f>");
    static const char *const untouched[] = {"xl/worksheets/sheet1.xml", "xl/styles.xml",
                                            "xl/charts/chart1.xml", "xl/sharedStrings.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(untouched); i++) {
        g_autofree char *before = workbook_part(WORKBOOKS "libreoffice.xlsx", untouched[i]);
        g_autofree char *after = workbook_part(document->path, untouched[i]);
        assert_true(*before != '\0');
        assert_string_equal(after, before);
    }
}

// Afterwards the rows are Rat 4, Rat 2 5, Owl 6, a gap, Elk 8 and the total 9.
static DeckDocument *shuffle_rows(const char *sample, const char *name) {
    DeckDocument *document = open_copy(sample, name);
    deck_edit_delete_card(document, HEDGEHOG);
    deck_edit_rename(document, ELK, "Moose");
    deck_edit_duplicate_card(document, RAT);
    save(document);
    return document;
}

TEST(references_follow_the_rows_of_an_xlsx_file) {
    g_autoptr(DeckDocument) document = shuffle_rows("libreoffice.xlsx", "b.xlsx");
    assert_string_equal(cost_formula(document, 1), "=B5*2");
    assert_string_equal(cost_formula(document, 3), "=B8*2");
    assert_part_holds(document, "xl/worksheets/sheet1.xml", ">Units!D8</f>");
    deck_edit_add_card(document, 3);
    save(document);
    assert_part_holds(document, UNITS, ">SUM(B4:B9)</f>");
    assert_part_holds(document, "xl/charts/chart1.xml", "Units!$D$4:$D$9");
    assert_part_holds(document, "xl/workbook.xml", "Units!$D$4:$D$9");
}

TEST(references_follow_the_rows_of_an_ods_file) {
    g_autoptr(DeckDocument) document = shuffle_rows("libreoffice.ods", "c.ods");
    assert_string_equal(cost_formula(document, 1), "=[.B5]*2");
    assert_part_holds(document, "content.xml", "[$Units.D8]");
    deck_edit_add_card(document, 3);
    deck_edit_move_card(document, 3, 0);
    deck_edit_field(document, 0, COLUMN_TEXT, " Two  spaces\n=and a line");
    save(document);
    assert_string_equal(cost_formula(document, 0), "=[.B4]*2");
    assert_part_holds(document, "content.xml", "SUM([.B4:.B9])");
    assert_part_holds(document, "content.xml", "Too strong?");
    assert_part_holds(document, "Object 1/content.xml", "Units.D4:Units.D9");
}

TEST(an_edit_of_a_formula_is_noted_and_can_be_undone) {
    g_autoptr(DeckDocument) document = open_copy("libreoffice.xlsx", "d.xlsx");
    // LibreOffice writes a plain TRUE as a formula.
    deck_edit_field(document, RAT, COLUMN_RALLY, "no");
    assert_null(document->replaced_formula);
    deck_edit_field(document, RAT, COLUMN_COST, "9");
    assert_contains(document->replaced_formula, "D4: =B4*2");
    assert_null(cost_formula(document, RAT));
    deck_document_undo(document);
    assert_string_equal(cost_formula(document, RAT), "=B4*2");
}

TEST(a_locked_workbook_is_not_replaced) {
    g_autoptr(DeckDocument) document = open_copy("libreoffice.ods", "e.ods");
    const char *lock = scratch_write(".~lock.e.ods#", "");
    deck_edit_setting(document, "deck", "title", "Beasts");
    save(document);
    deck_edit_field(document, OWL, COLUMN_COST, "5");
    g_autoptr(Problems) problems = problems_new();
    assert_false(deck_document_save(document, document->path, problems));
    assert_contains(problems_get(problems, 0)->message, "open and locked in LibreOffice");
    assert_true(deck_document_is_modified(document));
    assert_false(deck_document_disk_changed(document));
    g_unlink(lock);
    save(document);
}

TEST(save_as_converts_between_csv_and_workbooks) {
    g_autoptr(DeckDocument) document = open_copy("libreoffice.xlsx", "f.xlsx");
    save_as(document, scratch_path("copy.xlsx"));
    assert_non_null(cost_formula(document, RAT));
    save_as(document, scratch_path("f.ods"));
    assert_null(cost_formula(document, RAT));
    assert_part_holds(document, "content.xml", "Beasts of the wood");
    save_as(document, scratch_path("f.tsv"));
    assert_file_holds("f.tsv", "Elk\t2\tmelee");
    save_as(document, scratch_path("f.csv"));
    assert_file_holds("f.csv", "Elk,2,melee,4,Worth 4,Herd");
    deck_edit_field(document, OWL, COLUMN_TEXT, "=HYPERLINK(1)");
    save_as(document, scratch_path("new.xlsx"));
    assert_part_holds(document, "xl/worksheets/sheet1.xml", ">=HYPERLINK(1)</t>");
}

static void merge_from_disk(DeckDocument *document) {
    g_autoptr(DeckDocument) fresh = deck_document_reread(document, NULL);
    g_autoptr(Conflicts) conflicts = deck_document_conflicts(document, fresh);
    assert_int_equal(conflicts->items->len, 0);
    deck_document_merge(document, fresh, conflicts);
}

TEST(recovered_edits_merge_with_the_spreadsheets_and_keep_its_formulas) {
    g_autoptr(DeckDocument) lost = open_copy("libreoffice.xlsx", "g.xlsx");
    deck_edit_field(lost, OWL, COLUMN_COST, "5");
    g_auto(DeckRecovery) recovery = {0};
    assert_true(deck_recovery_write(&recovery, lost, 0, NULL));
    g_autoptr(DeckDocument) other = deck_document_open(lost->path, NULL);
    deck_edit_add_card(other, RAT);
    save(other);

    g_autoptr(DeckDocument) document = deck_recovery_find(&recovery, &(CardId){0});
    deck_recovery_discard(&recovery);
    assert_string_equal(cost_formula(document, RAT), "=B4*2");
    merge_from_disk(document);
    save(document);
    assert_int_equal(document->deck->infos[OWL + 1].cost, 5);
    assert_string_equal(cost_formula(document, ELK + 1), "=B8*2");
}

TEST(repeated_rows_go_back_to_their_places) {
    g_autoptr(DeckDocument) document =
        deck_document_open(scratch_write("h.csv", "No,Title\n1,A\n2,B\n\n1,A\n3,C\n2,B\n"), NULL);
    deck_edit_rename(document, 0, "Ant");
    scratch_write("h.csv", "No,Title\n1,A\n2,B\n\n1,A\n4,D\n3,C\n2,B\n");
    merge_from_disk(document);
    save(document);
    assert_file_holds("h.csv", "1,Ant\r\n2,B\r\n\r\n1,Ant\r\n4,D\r\n3,C\r\n2,B\r\n");
    deck_edit_field(document, 1, COLUMN_COPIES, "5");
    save(document);
    assert_int_equal(document->deck->infos[0].count, 2);
    assert_int_equal(document->deck->infos[1].count, 5);
}

TEST(the_game_adds_a_column_beside_the_users_own_of_that_name) {
    g_autoptr(DeckDocument) document = deck_document_open(
        scratch_write("i.csv", "name,attack,cost\nA,2,free\nB,3,an egg\n"), NULL);
    deck_edit_field(document, 0, COLUMN_COST, "3");
    deck_edit_toggle_mode(document, 0, DIE_MAGIC);
    assert_int_equal(problems_count(document->problems), 0);
    save(document);
    assert_file_holds(
        "i.csv",
        "name,attack,cost,game cost,game attack\r\nA,2,free,3,melee magic\r\nB,3,an egg,,");
    assert_file_holds("i.ini", "cost = game cost");
}

TEST(only_the_values_that_depend_on_an_edit_are_left_to_be_worked_out) {
    g_autoptr(DeckDocument) xlsx = open_copy("libreoffice.xlsx", "j.xlsx");
    deck_edit_field(xlsx, ELK, COLUMN_COPIES, "5");
    save(xlsx);
    assert_part_holds(xlsx, UNITS, ">B4*2</f><v>6</v>");
    assert_part_holds(xlsx, UNITS, ">B7*2</f></c>");
    assert_part_holds(xlsx, UNITS, "&amp;D7</f></c>");
    assert_part_holds(xlsx, "xl/worksheets/sheet1.xml", ">Units!D7</f></c>");
    assert_int_equal(problems_count(xlsx->problems), 2);
    assert_contains(problems_get(xlsx->problems, 0)->message, "have yet to be worked out");

    g_autoptr(DeckDocument) ods = open_copy("libreoffice.ods", "j.ods");
    deck_edit_field(ods, ELK, COLUMN_COPIES, "5");
    save(ods);
    assert_part_holds(ods, "content.xml", "[.B4]*2\" office:value-type");
    assert_part_holds(ods, "content.xml", "[$Units.D7]\"><text:p>4<");
    assert_int_equal(problems_count(ods->problems), 2);
}

TEST(an_edit_reaches_each_identical_row_of_a_workbook) {
    scratch_write("k.ini", "[deck]\nsheet = Heroes\n");
    for (int i = 0; i < 2; i++) {
        g_autoptr(DeckDocument) document = i == 0 ? open_copy("libreoffice.xlsx", "k.xlsx")
                                                  : open_copy("libreoffice.ods", "k.ods");
        deck_edit_rename(document, 0, "Vixen");
        save(document);
        deck_edit_duplicate_card(document, 0);
        save(document);
        save_as(document, scratch_path("k.csv"));
        assert_file_holds("k.csv", "Vixen,2\r\nVixen 2,2\r\nVixen 2,2\r\nHare,1\r\nVixen,2\r\n");
    }
}

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define SHEET "xl/worksheets/sheet1.xml"
#define SHEET_DATA                                                                                 \
    "<sheetData><row>" TEXT("name") TEXT("attack") TEXT("notes") "</row><row>" TEXT("Rat")         \
        TEXT("melee") TEXT("small") "</row></sheetData>"

// `parts` has the name and then the markup of each.
static DeckDocument *open_parts(const char *name, const char *const *parts) {
    g_autoptr(GBytes) empty = input_read_bytes(workbook_of_rows(name, ""), G_MAXINT, NULL);
    g_autoptr(Package) package = package_open(empty, PACKAGE_WRITE, NULL, NULL);
    for (; *parts != NULL; parts += 2) {
        package_put(package, parts[0], g_bytes_new_static(parts[1], strlen(parts[1])));
    }
    g_autoptr(GBytes) bytes = package_finish(package);
    return deck_document_open(
        scratch_write_bytes(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)), NULL);
}

TEST(the_anchor_of_a_button_is_no_row_of_the_sheet) {
    g_autoptr(DeckDocument) document = open_parts(
        "m.xlsx", (const char *const[]){SHEET,
                                        "<worksheet xmlns:xdr='urn:d'>" SHEET_DATA
                                        "<controls><control><anchor><from><xdr:row>0</xdr:row>"
                                        "</from></anchor></control></controls></worksheet>",
                                        NULL});
    deck_edit_rename(document, RAT, "Mouse");
    save(document);
    assert_part_holds(document, SHEET, "<xdr:row>0</xdr:row>");
}

TEST(each_column_of_an_excel_table_keeps_a_heading_of_text) {
    g_autoptr(DeckDocument) document = open_parts(
        "n.xlsx",
        (const char *const[]){
            SHEET, "<worksheet>" SHEET_DATA "</worksheet>", "xl/worksheets/_rels/sheet1.xml.rels",
            "<Relationships><Relationship Type='a/table' "
            "Target='../tables/t.xml'/></Relationships>",
            "xl/tables/t.xml",
            "<table displayName='T' ref='A1:C2'><tableColumns><tableColumn name='name'/>"
            "<tableColumn name='attack'/><tableColumn name='notes'/></tableColumns></table>",
            NULL});
    deck_edit_rename_column(document, 2, "2025");
    save(document);
    assert_part_holds(document, "xl/tables/t.xml", "name=\"2025\"");
    assert_part_holds(document, SHEET, ">2025</t>");
    deck_edit_delete_column(document, 2);
    assert_true(deck_document_save(document, document->path, NULL));
    assert_part_holds(document, "xl/tables/t.xml", "name=\"Column C\"");
    assert_part_holds(document, SHEET, ">Column C</t>");
}

static void edit_at_random(DeckDocument *document, GRand *random) {
    const int count = sheet_row_count(document->sheet);
    const CardId card = (CardId)g_rand_int_range(random, 0, count);
    g_autofree char *name = g_strdup_printf("Beast %u", g_rand_int(random));
    switch (g_rand_int_range(random, 0, 7)) {
    case 0:
        deck_edit_add_card(document, card);
        break;
    case 1:
        deck_edit_duplicate_card(document, card);
        break;
    case 2:
        deck_edit_delete_card(document, card);
        break;
    case 3:
        deck_edit_move_card(document, card, g_rand_int_range(random, 0, count));
        break;
    case 4:
        deck_edit_rename(document, card, name);
        break;
    case 5:
        deck_edit_field(document, card, COLUMN_COPIES, card % 2 == 0 ? "7" : "8");
        break;
    default:
        deck_document_undo(document);
    }
}

TEST(formulas_stay_with_their_cards_through_any_edits) {
    for (guint32 seed = 0; seed < 40; seed++) {
        const bool is_ods = seed % 2 == 0;
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(DeckDocument) document = is_ods ? open_copy("libreoffice.ods", "l.ods")
                                                  : open_copy("libreoffice.xlsx", "l.xlsx");
        for (int round = 0; round < 4; round++) {
            for (int edits = 0; edits < 4; edits++) {
                edit_at_random(document, random);
            }
            save(document);
            g_autoptr(DeckDocument) saved = deck_document_open(document->path, NULL);
            for (int card = 0; card < sheet_row_count(saved->sheet); card++) {
                const int line = saved->deck->infos[card].line;
                g_autofree char *own = g_strdup_printf(is_ods ? "=[.B%d]*2" : "=B%d*2", line);
                assert_string_equal(
                    cost_formula(saved, card) != NULL ? cost_formula(saved, card) : own, own);
            }
        }
    }
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_leaves_the_rest_of_the_workbook_as_it_was),
        cmocka_unit_test(references_follow_the_rows_of_an_xlsx_file),
        cmocka_unit_test(references_follow_the_rows_of_an_ods_file),
        cmocka_unit_test(an_edit_of_a_formula_is_noted_and_can_be_undone),
        cmocka_unit_test(a_locked_workbook_is_not_replaced),
        cmocka_unit_test(save_as_converts_between_csv_and_workbooks),
        cmocka_unit_test(recovered_edits_merge_with_the_spreadsheets_and_keep_its_formulas),
        cmocka_unit_test(repeated_rows_go_back_to_their_places),
        cmocka_unit_test(the_game_adds_a_column_beside_the_users_own_of_that_name),
        cmocka_unit_test(only_the_values_that_depend_on_an_edit_are_left_to_be_worked_out),
        cmocka_unit_test(an_edit_reaches_each_identical_row_of_a_workbook),
        cmocka_unit_test(the_anchor_of_a_button_is_no_row_of_the_sheet),
        cmocka_unit_test(each_column_of_an_excel_table_keeps_a_heading_of_text),
        cmocka_unit_test(formulas_stay_with_their_cards_through_any_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
