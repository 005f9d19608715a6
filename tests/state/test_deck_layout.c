// A deck's layout is saved, merged and recovered with it, and replaces no other file.
#include "base/folders.h"
#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "formats/layout/layout_file.h"
#include "state/deck/deck_edit.h"
#include "state/deck/deck_layout.h"
#include "state/deck/deck_recovery.h"
#include "state/deck/deck_reload.h"
#include "state/layout/layout_edit.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

#define PICTURE "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"
#define HEADER "[layout]\nversion = 1\n\n"
#define BAND "[front.band]\ntype = shape\nfill = red\n\n"
#define FRAME "[front.frame]\ntype = picture\nfile = frames/{faction}.svg\n"

static const ElementSet first_element = {{true}};

static DeckDocument *open_deck(const char *layout) {
    scratch_write("own/frames/orc.svg", PICTURE);
    scratch_write("own/a.layout", layout);
    scratch_write("own/a.ini", "[deck]\nlayout = a.layout\n");
    return deck_document_open(scratch_write("own/a.csv", "name,attack,faction\nOrcs,melee,orc\n"),
                              NULL);
}

static void assert_holds(const char *name, const char *part) {
    g_autofree char *text = scratch_read(scratch_path(name));
    assert_contains(text, part);
}

static void take_in_changes(DeckDocument *document, guint conflict_count) {
    assert_true(deck_document_disk_changed(document));
    g_autoptr(DeckDocument) fresh = deck_document_reread(document, NULL);
    g_autoptr(Conflicts) conflicts = deck_document_conflicts(document, fresh);
    assert_int_equal(conflicts->items->len, conflict_count);
    deck_document_merge(document, fresh, conflicts);
    assert_false(deck_document_disk_changed(document));
}

TEST(a_layout_that_is_not_unicode_is_opened_with_a_warning) {
    g_autoptr(DeckDocument) document = open_deck("# Caf\xE9\n" HEADER BAND);
    assert_int_equal(problems_count(document->problems), 1);
    assert_contains(problems_get(document->problems, 0)->message, "Windows-1252 was assumed");
}

TEST(a_new_deck_takes_its_layout_and_pictures_to_its_folder) {
    scratch_write("new/deck.layout", "Somebody else's.\n");
    g_autoptr(DeckDocument) document = deck_document_new();
    g_autofree char *frame =
        deck_document_import(document, scratch_write("far/frame.svg", PICTURE), NULL);
    layout_edit_add(document,
                    (NewElement){.type = ELEMENT_PICTURE, .content = frame, .beneath = -1}, NULL);
    layout_edit_setting(document, "background", "navy", NULL);
    assert_true(deck_document_save(document, scratch_path("new/deck.csv"), NULL));
    assert_holds("new/deck.layout", "Somebody else's.");
    assert_holds("new/deck.ini", "layout = deck 2.layout");
    assert_holds("new/deck 2.layout", "file = deck/frame.svg");
    assert_false(deck_document_disk_changed(document));
    deck_document_undo(document);
    assert_true(deck_document_save(document, scratch_path("new/deck.csv"), NULL));
    g_autofree char *saved = scratch_read(scratch_path("new/deck 2.layout"));
    assert_null(strstr(saved, "navy"));
    assert_contains(saved, "file = deck/frame.svg");
    deck_document_undo(document);
    assert_ptr_equal(document->deck->layout, layout_shipped("classic", NULL));
}

TEST(saving_as_leaves_the_old_layout_and_brings_the_pictures_that_cells_name) {
    g_autoptr(DeckDocument) document = open_deck(HEADER BAND FRAME);
    layout_edit_value(document, &first_element, "fill", "blue", NULL);
    scratch_write("taken/frames/orc.svg", "another");
    assert_false(deck_document_save(document, scratch_path("taken/b.csv"), NULL));
    assert_true(deck_document_save(document, scratch_path("moved/b.csv"), NULL));
    assert_holds("own/a.layout", "fill = red");
    assert_holds("taken/frames/orc.svg", "another");
    assert_holds("moved/b.layout", "fill = blue\n\n" FRAME);
    assert_holds("moved/frames/orc.svg", PICTURE);
    assert_int_equal(problems_count(document->problems), 0);
}

TEST(edits_by_hand_and_in_the_window_are_both_kept) {
    g_autoptr(DeckDocument) document = open_deck(HEADER BAND FRAME);
    layout_edit_add(document, (NewElement){.type = ELEMENT_ART, .beneath = 1}, NULL);
    scratch_write("own/a.layout", HEADER "# By hand.\n" BAND FRAME "opacity = 0.5\n");
    take_in_changes(document, 0);
    const Element *elements = document->deck->layout->elements;
    assert_int_equal(elements[1].type, ELEMENT_ART);
    assert_true(elements[2].style.opacity == 0.5);
    assert_contains(document->layout.text, "# By hand.\n[front.band]");
    assert_true(deck_document_is_modified(document));

    layout_edit_value(document, &first_element, "fill", "blue", NULL);
    scratch_write("own/a.layout", HEADER "[front.band]\ntype = shape\nfill = gold\n\n" FRAME);
    take_in_changes(document, 1);
    assert_contains(document->layout.text, "fill = blue");
}

TEST(a_layout_with_errors_keeps_the_last_good_one_until_its_line_is_corrected) {
    g_autoptr(DeckDocument) document = open_deck(HEADER BAND FRAME);
    scratch_write("own/a.layout", HEADER "[front.band]\ntype = shap\n");
    take_in_changes(document, 0);
    assert_false(deck_document_is_modified(document));
    assert_true(deck_layout_has_errors(document));
    assert_int_equal(document->deck->layout->element_count, 2);
    const Problem *problem = problems_get(document->problems, 0);
    assert_int_equal(problem->where.line, 5);
    assert_int_equal(deck_document_problem_card(document, problem), CARD_NONE);
    assert_string_equal(deck_layout_line(document, 4), "type = shap");
    deck_edit_layout_line(document, 4, "type = shape");
    assert_int_equal(problems_count(document->problems), 0);
    assert_int_equal(document->deck->layout->element_count, 1);
}

TEST(starting_afresh_never_replaces_a_file_that_was_no_layout) {
    g_autoptr(DeckDocument) document = open_deck("Shopping list\n");
    layout_edit_start(document, NULL);
    assert_true(deck_document_save(document, document->path, NULL));
    assert_holds("own/a.layout", "Shopping list");
    assert_holds("own/a.ini", "layout = a 2.layout");
}

TEST(unsaved_layout_work_is_recovered_and_still_merges) {
    g_autoptr(DeckDocument) document = open_deck(HEADER BAND FRAME);
    layout_edit_value(document, &first_element, "fill", "blue", NULL);
    g_auto(DeckRecovery) recovery = {0};
    assert_true(deck_recovery_write(&recovery, document, 0, NULL));
    deck_recovery_release(&recovery);
    scratch_write("own/a.layout", HEADER BAND FRAME "turn = 5\n");
    g_autoptr(DeckDocument) found = deck_recovery_find(&recovery, &(CardId){0});
    deck_recovery_discard(&recovery);
    take_in_changes(found, 0);
    assert_string_equal(found->deck->layout->text,
                        HEADER "[front.band]\ntype = shape\nfill = blue\n\n" FRAME "turn = 5\n");
}

// The deck is in apart/deck, and the layout in `folder`, with its pictures beside it.
static DeckDocument *open_apart(const char *folder) {
    g_autofree char *base = g_build_filename("apart/deck", folder, NULL);
    const char *const files[][2] = {
        {"frames/orc.svg", PICTURE},
        {"back.svg", PICTURE},
        {"house.layout", HEADER BAND FRAME "[back.all]\ntype = picture\nfile = back.svg\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *name = g_build_filename(base, files[i][0], NULL);
        scratch_write(name, files[i][1]);
    }
    g_autofree char *ini = g_strdup_printf("[deck]\nlayout = %s/house.layout\n", folder);
    scratch_write("apart/deck/a.ini", ini);
    return deck_document_open(
        scratch_write("apart/deck/a.csv", "name,attack,faction\nOrcs,melee,orc\n"), NULL);
}

static void assert_finds_pictures(const DeckDocument *document) {
    g_autoptr(Problems) problems = problems_new();
    deck_check_pictures(document->deck, document->path, problems);
    g_autofree char *text = problems_to_text(problems);
    assert_string_equal(text, "");
}

TEST(a_copy_of_a_layout_keeps_the_pictures_that_lay_beside_it) {
    const char *const copies[] = {"apart/deck/b.csv", "apart/elsewhere/b.csv"};
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++) {
        g_autoptr(DeckDocument) document = open_apart("looks");
        layout_edit_value(document, &first_element, "fill", "blue", NULL);
        assert_true(deck_document_save(document, scratch_path(copies[i]), NULL));
        assert_finds_pictures(document);
        assert_contains(document->layout.text, "file = looks/frames/{faction}.svg\n");
        deck_document_undo(document);
        assert_finds_pictures(document);
    }
}

TEST(saving_never_writes_a_layout_outside_the_folder_of_the_deck) {
    g_autoptr(DeckDocument) document = open_apart("../other");
    assert_true(deck_document_save(document, document->path, NULL));
    assert_holds("apart/deck/a.ini", "layout = ../other/house.layout");
    layout_edit_value(document, &first_element, "fill", "blue", NULL);
    assert_true(deck_document_save(document, document->path, NULL));
    assert_holds("apart/other/house.layout", "fill = red");
    assert_holds("apart/deck/a.layout", "fill = blue");
    assert_holds("apart/deck/a.ini", "layout = a.layout");
    assert_finds_pictures(document);
}

TEST(a_font_that_the_settings_name_outside_the_folder_is_found_after_a_move) {
    g_autofree char *shipped = folders_data_path("fonts/inter/Inter-Bold.otf");
    g_autoptr(GBytes) font = input_read_bytes(shipped, G_MAXINT, NULL);
    assert_true(g_file_set_contents(scratch_write("type/fonts/a.otf", ""),
                                    g_bytes_get_data(font, NULL), g_bytes_get_size(font), NULL));
    scratch_write("type/deck/a.ini", "[deck]\ntitle_font = ../fonts/a.otf\n");
    g_autoptr(DeckDocument) document =
        deck_document_open(scratch_write("type/deck/a.csv", "name,attack\nOrcs,melee\n"), NULL);
    assert_true(deck_document_save(document, scratch_path("far/off/a.csv"), NULL));
    assert_finds_pictures(document);
}

TEST(correcting_the_name_of_the_layout_reads_that_file) {
    scratch_write("two/a.layout", HEADER BAND);
    scratch_write("two/b.layout", HEADER FRAME);
    scratch_write("two/a.ini", "[deck]\nlayout = b.layout\nlayout = a.layout\n");
    g_autoptr(DeckDocument) document =
        deck_document_open(scratch_write("two/a.csv", "name,attack\nOrcs,melee\n"), NULL);
    deck_edit_ini_line(document, 2, "");
    assert_true(deck_document_save(document, document->path, NULL));
    assert_holds("two/b.layout", FRAME);
    deck_document_undo(document);
    assert_string_equal(document->deck->layout->text, HEADER BAND);
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layout_that_is_not_unicode_is_opened_with_a_warning),
        cmocka_unit_test(a_new_deck_takes_its_layout_and_pictures_to_its_folder),
        cmocka_unit_test(saving_as_leaves_the_old_layout_and_brings_the_pictures_that_cells_name),
        cmocka_unit_test(edits_by_hand_and_in_the_window_are_both_kept),
        cmocka_unit_test(a_layout_with_errors_keeps_the_last_good_one_until_its_line_is_corrected),
        cmocka_unit_test(starting_afresh_never_replaces_a_file_that_was_no_layout),
        cmocka_unit_test(unsaved_layout_work_is_recovered_and_still_merges),
        cmocka_unit_test(a_copy_of_a_layout_keeps_the_pictures_that_lay_beside_it),
        cmocka_unit_test(saving_never_writes_a_layout_outside_the_folder_of_the_deck),
        cmocka_unit_test(a_font_that_the_settings_name_outside_the_folder_is_found_after_a_move),
        cmocka_unit_test(correcting_the_name_of_the_layout_reads_that_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
