// Saving a deck replaces and copies nothing that the user has not agreed to.
#include "formats/deck/deck_file.h"
#include "state/cards/session.h"
#include "state/deck/deck_edit.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#define PICTURE "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

static ChangeFlag changes;

static Session *open_session(const char *path) {
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    Session *session = session_new(deck, &changes);
    session->quit_agreed = true; // so that it leaves no work for the next test to recover
    return session;
}

static void assert_holds(const char *name, const char *part) {
    g_autofree char *text = scratch_read(scratch_path(name));
    assert_contains(text, part);
}

static bool exists(const char *name) {
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

static void make_link(const char *name, const char *target) {
    skip_on_windows(); // where only an administrator may make one
    g_autoptr(GFile) link = g_vfs_get_file_for_path(g_vfs_get_local(), scratch_path(name));
    assert_true(g_file_make_symbolic_link(link, scratch_path(target), NULL, NULL));
}

TEST(saving_beside_another_ini_file_asks_first) {
    scratch_write("game.ini", "[video]\nwidth = 800\n");
    g_autoptr(Session) session = open_session(scratch_write("a.csv", "name,attack\nA,melee\n"));
    session_save_to(session, scratch_path("game.csv"));
    assert_int_equal(session_question(session), ASK_REPLACE_INI);
    session_cancel(session);
    assert_holds("game.ini", "width = 800");
    assert_false(exists("game.csv"));
    session_save_to(session, scratch_path("game.csv"));
    session_answer(session, true);
    assert_holds("game.csv", "A,melee");
}

TEST(a_save_takes_in_a_change_that_was_not_noticed_yet) {
    g_autoptr(Session) session =
        open_session(scratch_write("b.csv", "name,attack\nA,melee\nB,melee\n"));
    deck_edit_field(session->document, 0, COLUMN_ATTACK, "magic");
    scratch_write("b.csv", "name,attack\nA,melee\nB,ranged\n");
    session_save(session);
    assert_holds("b.csv", "A,magic\r\nB,ranged");
}

TEST(a_deck_that_is_not_unicode_is_saved_only_when_asked_and_in_its_own_letters) {
    scratch_write("c.ini", "[deck]\ntitle = \xCE\xF0\xEA\n");
    g_autoptr(Session) session =
        open_session(scratch_write("c.csv", "name,attack\n\xDD\xEB\xFC\xF4,melee\n"));
    const DeckDocument *document = session->document;
    assert_true(session->offers_encodings);
    assert_contains(problems_get(document->problems, 0)->message, "Windows-1252 was assumed");
    deck_edit_field(session->document, 0, COLUMN_COST, "3");
    session_choose_encoding(session, "koi8-r");
    deck_document_undo(session->document);
    session_choose_encoding(session, "windows-1251");
    assert_string_equal(document->deck->infos[0].name, "Эльф");
    assert_int_equal(problems_count(document->problems), 0);
    session_save(session);
    assert_int_equal(session_question(session), ASK_ENCODING);
    assert_holds("c.csv", "\xDD\xEB\xFC\xF4");
    session_answer(session, true);
    assert_holds("c.csv", "Эльф,melee,3");
    assert_holds("c.ini", "title = Орк\nencoding = windows-1251");
    session_save(session);
    assert_int_equal(session_question(session), ASK_NOTHING);
}

TEST(a_deck_opened_through_a_link_keeps_its_settings_and_art) {
    scratch_write("real/d.ini", "[deck]\nstack = 3\n");
    scratch_write("real/a.svg", PICTURE);
    scratch_write("real/d.csv", "name,attack,art\nA,melee,a.svg\nB,melee,b.svg\n");
    scratch_write("desk/b.svg", PICTURE);
    make_link("desk/link.csv", "real/d.csv");
    g_autoptr(Session) session = open_session(scratch_path("desk/link.csv"));
    const Deck *deck = session->document->deck;
    assert_int_equal(deck->stack_limit, 3);
    assert_string_equal(deck->infos[0].art_path, scratch_path("real/a.svg"));
    assert_string_equal(deck->infos[1].art_path, scratch_path("desk/b.svg"));
    assert_int_equal(problems_count(session->document->problems), 0);
    deck_edit_setting(session->document, "deck", "stack", "4");
    session_save(session);
    assert_holds("real/d.ini", "stack = 4");
    assert_holds("real/d.csv", "A,melee,a.svg\r\nB,melee,b.svg");
    assert_false(exists("desk/link.ini"));
}

TEST(files_outside_the_deck_are_copied_only_if_they_are_pictures_and_the_user_agrees) {
    scratch_write("private/photo.svg", PICTURE);
    scratch_write("private/linked.svg", PICTURE " ");
    scratch_write("gift/own.svg", PICTURE);
    scratch_write("gift/diary.txt", "words");
    make_link("gift/inside.svg", "private/linked.svg");
    g_autofree char *csv =
        g_strdup_printf("name,attack,art\nA,melee,%s\nB,melee,../private/"
                        "photo.svg\nC,melee,inside.svg\nD,melee,own.svg\nE,melee,diary.txt\n",
                        scratch_write("private/key", "secret"));
    g_autoptr(Session) session = open_session(scratch_write("gift/e.csv", csv));
    assert_int_equal(problems_count(session->document->problems), 1);
    const char *warning = problems_get(session->document->problems, 0)->message;
    assert_true(strstr(warning, "private/key") && strstr(warning, "photo.svg") &&
                strstr(warning, "linked.svg"));
    session_save(session);
    assert_false(exists("gift/e"));
    assert_holds("gift/e.csv", "B,melee,../private/photo.svg");

    session_save_to(session, scratch_path("left/e.csv"));
    assert_int_equal(session_question(session), ASK_COPY_PICTURES);
    session_answer(session, false);
    assert_true(exists("left/e/own.svg"));
    assert_false(exists("left/e/photo.svg") || exists("left/e/inside.svg") ||
                 exists("left/e/diary.txt"));
    assert_string_equal(session->document->deck->infos[1].art_path,
                        scratch_path("private/photo.svg"));

    session_save_to(session, scratch_path("copied/e.csv"));
    session_answer(session, true);
    assert_true(exists("copied/e/photo.svg"));
    assert_false(exists("copied/e/key"));
}

TEST(a_deck_whose_file_has_gone_counts_as_unsaved_until_it_is_back) {
    const char *path = scratch_write("f.csv", "name,attack\nA,melee\n");
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    g_autoptr(Session) session = session_new(deck, &changes);
    g_unlink(path);
    session_poll(session, deck);
    assert_false(session_may_quit(session));
    session_cancel(session);
    scratch_write("f.csv", "name,attack\nA,melee\n");
    session_poll(session, deck);
    assert_true(session_may_quit(session));
}

TEST(a_deck_is_not_saved_over_a_file_of_another_kind) {
    g_autofree char *table = scratch_read(TEST_DATA "/tables/classic.csv");
    g_autoptr(Session) session = open_session(scratch_write("g.csv", "name,attack\nA,melee\n"));
    session_save_to(session, scratch_write("table.csv", table));
    assert_int_equal(session_question(session), ASK_SAVE_FAILED);
    assert_contains(session->message, "is a results table");
    assert_holds("table.csv", table);
    session_save_to(session, scratch_write("other.csv", "name,attack\nB,melee\n"));
    assert_holds("other.csv", "A,melee");
}

TEST(an_edit_is_no_conflict_with_another_encoding) {
    g_autoptr(Session) session = open_session(
        scratch_write("h.csv", "name,attack\n\xDD\xEB\xFC\xF4,melee\n\xCE\xF0\xEA,melee\n"));
    deck_edit_field(session->document, 0, COLUMN_NAME, "X");
    session_choose_encoding(session, "windows-1251");
    assert_int_equal(session_question(session), ASK_NOTHING);
    const Deck *deck = session->document->deck;
    assert_int_equal(deck->rules.card_count, 2);
    assert_string_equal(deck->infos[0].name, "X");
    assert_string_equal(deck->infos[1].name, "Орк");
}

TEST(a_conflict_waits_until_it_is_asked_for_or_undone) {
    const char *path = scratch_write("i.csv", "name,attack\nA,melee\n");
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    g_autoptr(Session) session = session_new(deck, &changes);
    deck_edit_field(session->document, 0, COLUMN_ATTACK, "magic");
    scratch_write("i.csv", "name,attack\nA,ranged\n");
    session_poll(session, deck);
    assert_int_equal(session_question(session), ASK_NOTHING);
    assert_int_equal(session->waiting_conflicts, 1);
    session_reload(session);
    assert_int_equal(session_question(session), ASK_CONFLICTS);
    session_cancel(session);
    assert_int_equal(session->waiting_conflicts, 1);
    deck_document_undo(session->document);
    session_poll(session, deck);
    assert_int_equal(session->waiting_conflicts, 0);
    assert_string_equal(deck_document_cell(session->document, 0, COLUMN_ATTACK), "ranged");
}

TEST(outside_pictures_are_all_named_once_and_asked_about_by_folder) {
    g_autoptr(GString) csv = g_string_new("name,attack,art\nLinked,melee,link.svg\n");
    for (int i = 0; i < 25; i++) {
        g_autofree char *name = g_strdup_printf("album%d/%d.svg", MAX(i - 19, 0), i);
        g_string_append_printf(csv, "Card %d,melee,%s\n", i, scratch_write(name, PICTURE));
    }
    const char *path = scratch_write("many/j.csv", csv->str);
    make_link("many/link.svg", "album0/0.svg");
    g_autoptr(Session) session = open_session(path);
    const char *warning = problems_get(session->document->problems, 0)->message;
    assert_contains(warning, "uses 25 files outside");
    assert_contains(warning, "album5/24.svg");
    session_save_to(session, scratch_path("moved/j.csv"));
    assert_contains(session->message, "20 files in ");
    assert_contains(session->message, "album3/22.svg\nand 2 more");
}

TEST(another_format_asks_before_it_recodes_the_ini_file_that_it_shares) {
    scratch_write("k.ini", "[deck]\ntitle = \xCE\xF0\xEA\n");
    g_autoptr(Session) session = open_session(scratch_write("k.csv", "name,attack\nA,melee\n"));
    session_save_to(session, scratch_path("k.tsv"));
    assert_int_equal(session_question(session), ASK_ENCODING);
    assert_holds("k.ini", "\xCE\xF0\xEA");
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_beside_another_ini_file_asks_first),
        cmocka_unit_test(a_save_takes_in_a_change_that_was_not_noticed_yet),
        cmocka_unit_test(
            a_deck_that_is_not_unicode_is_saved_only_when_asked_and_in_its_own_letters),
        cmocka_unit_test(a_deck_opened_through_a_link_keeps_its_settings_and_art),
        cmocka_unit_test(
            files_outside_the_deck_are_copied_only_if_they_are_pictures_and_the_user_agrees),
        cmocka_unit_test(a_deck_whose_file_has_gone_counts_as_unsaved_until_it_is_back),
        cmocka_unit_test(a_deck_is_not_saved_over_a_file_of_another_kind),
        cmocka_unit_test(an_edit_is_no_conflict_with_another_encoding),
        cmocka_unit_test(a_conflict_waits_until_it_is_asked_for_or_undone),
        cmocka_unit_test(outside_pictures_are_all_named_once_and_asked_about_by_folder),
        cmocka_unit_test(another_format_asks_before_it_recodes_the_ini_file_that_it_shares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
