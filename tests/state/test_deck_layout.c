// A deck's layout is saved, merged and recovered with it, and replaces no other file.
#include "formats/deck/deck_file.h"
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
