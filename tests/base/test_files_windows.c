// Reading, replacing and locking under Windows' rules of sharing and naming.
#include "base/folders.h"
#include "base/font_file.h"
#include "base/input.h"
#include "base/lock.h"
#include "base/output.h"
#include "base/same_file.h"
#include "base/system/wide_windows.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static HANDLE hold(const char *path, DWORD access, DWORD sharing) {
    g_autofree wchar_t *wide = to_wide(path);
    HANDLE file = CreateFileW(wide, access, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert_ptr_not_equal(file, INVALID_HANDLE_VALUE);
    return file;
}

static void assert_holds(const char *path, const char *expected) {
    g_autofree char *text = input_read_text(path, 100, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
}

static void assert_said(const Problems *problems, const char *part) {
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, part);
}

static void assert_refused(const char *path, const char *reason) {
    g_autoptr(Problems) problems = problems_new();
    assert_false(output_write_text(path, "new", problems));
    assert_said(problems, reason);
}

static void assert_file_count(const char *folder, int expected) {
    g_autoptr(GDir) listing = g_dir_open(scratch_path(folder), 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing) != NULL) {
        count++;
    }
    assert_int_equal(count, expected);
}

TEST(a_file_open_in_a_spreadsheet_is_read_and_is_replaced_once_it_is_closed) {
    const char *path = scratch_write("open/Zoë's 侍.csv", "old");
    HANDLE editor = hold(path, GENERIC_READ | GENERIC_WRITE | DELETE, FILE_SHARE_READ);
    assert_refused(path, "open in another program");
    assert_holds(path, "old");
    CloseHandle(editor);
    assert_true(output_write_text(path, "new", NULL));
    assert_holds(path, "new");
    assert_file_count("open", 1);
}

TEST(a_file_that_is_not_shared_is_said_to_be_locked) {
    const char *path = scratch_write("locked.csv", "old");
    HANDLE editor = hold(path, GENERIC_READ, 0);
    g_autoptr(Problems) problems = problems_new();
    assert_null(input_read_text(path, 100, problems));
    assert_said(problems, "another program has it locked");
    CloseHandle(editor);
}

static gpointer close_soon(gpointer file) {
    g_usleep(50 * G_TIME_SPAN_MILLISECOND);
    CloseHandle(file);
    return NULL;
}

TEST(a_scanner_that_holds_the_file_for_a_moment_is_waited_for) {
    const char *path = scratch_write("scanned.csv", "old");
    g_autoptr(OutputBatch) batch = output_batch_new(OUTPUT_FAST);
    GThread *scanner = g_thread_new(NULL, close_soon, hold(path, GENERIC_READ, SHARE_ALL));
    assert_true(output_batch_add(batch, path, "new", 3, NULL));
    g_thread_join(scanner);
    scanner = g_thread_new(NULL, close_soon, hold(path, GENERIC_READ, SHARE_ALL));
    assert_true(output_batch_commit(batch, NULL));
    g_thread_join(scanner);
    assert_holds(path, "new");
}

TEST(a_file_opened_after_the_batch_began_keeps_all_of_the_batch_out) {
    const char *paths[] = {scratch_write("pair/a.ini", "old"), scratch_write("pair/a.csv", "old")};
    OutputBatch *batch = output_batch_new(OUTPUT_DURABLE);
    assert_true(output_batch_add(batch, paths[0], "new", 3, NULL));
    assert_true(output_batch_add(batch, paths[1], "new", 3, NULL));
    HANDLE viewer = hold(paths[1], GENERIC_READ, FILE_SHARE_READ);
    g_autoptr(Problems) problems = problems_new();
    assert_false(output_batch_commit(batch, problems));
    assert_said(problems, "a.csv");
    output_batch_free(batch);
    CloseHandle(viewer);
    assert_holds(paths[0], "old");
    assert_holds(paths[1], "old");
    assert_file_count("pair", 2);
}

TEST(a_read_only_file_is_kept) {
    const char *path = scratch_write("read only.csv", "old");
    g_chmod(path, 0400);
    assert_refused(path, "cannot write");
    g_chmod(path, 0600);
    assert_holds(path, "old");
}

TEST(names_that_windows_would_misread_are_refused) {
    scratch_write("names/deck.csv", "old");
    static const char *const names[][2] = {
        {"names/nul", "device"},       {"names/Con.pdf", "device"},
        {"names/aux/a.pdf", "device"}, {"names/deck.csv:2", "any of"},
        {"names/what?.pdf", "any of"}, {"names/deck.csv.", "ends in"},
        {"names/deck.csv ", "ends in"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        assert_refused(scratch_path(names[i][0]), names[i][1]);
    }
    assert_false(output_make_folder(scratch_path("names/prn"), NULL));
    assert_null(input_read_text(scratch_path("names/con"), 100, NULL));
    assert_holds(scratch_path("names/deck.csv"), "old");
    assert_true(output_write_text(scratch_path("names/../names/console.pdf"), "new", NULL));
    assert_file_count("names", 2);
}

TEST(case_and_the_kind_of_slash_do_not_matter) {
    const char *path = scratch_write("Été/Deck.csv", "old");
    const char *other = scratch_path("éTÉ/DECK.CSV");
    assert_true(is_same_file(path, other));
    assert_true(output_write_text(other, "new", NULL));
    g_autofree char *real = file_real_path(other);
    assert_contains(real, "\\Été\\Deck.csv");
    assert_string_equal(folders_relative("c:/ÉTÉ/art\\a.png", "C:\\été"), "art\\a.png");
    assert_string_equal(folders_relative("C:\\a.png", "C:\\"), "a.png");
    assert_null(folders_relative("D:\\été\\a.png", "C:\\été"));
    g_autofree char *shipped = folders_data_path("cards/fantasy.csv");
    g_autofree char *shouted = g_utf8_strup(shipped, -1);
    assert_true(folders_is_shipped(shouted));
}

TEST(a_lock_can_be_taken_while_a_backup_reads_its_file) {
    const char *path = scratch_write("slot.lock", "");
    HANDLE backup = hold(path, GENERIC_READ, SHARE_ALL);
    const int lock = lock_take(path);
    assert_true(lock >= 0);
    g_close(lock, NULL);
    CloseHandle(backup);
}

TEST(a_font_is_read_from_a_folder_of_any_name) {
    g_autofree char *shipped = folders_data_path("fonts/inter/Inter-Bold.otf");
    g_autoptr(GBytes) font = input_read_bytes(shipped, G_MAXINT, NULL);
    const FontFile *file = font_file_read(scratch_write_bytes(
        "Шрифты é 侍/a.otf", g_bytes_get_data(font, NULL), g_bytes_get_size(font)));
    assert_non_null(file);
    assert_string_equal(file->family, "Inter");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_open_in_a_spreadsheet_is_read_and_is_replaced_once_it_is_closed),
        cmocka_unit_test(a_file_that_is_not_shared_is_said_to_be_locked),
        cmocka_unit_test(a_scanner_that_holds_the_file_for_a_moment_is_waited_for),
        cmocka_unit_test(a_file_opened_after_the_batch_began_keeps_all_of_the_batch_out),
        cmocka_unit_test(a_read_only_file_is_kept),
        cmocka_unit_test(names_that_windows_would_misread_are_refused),
        cmocka_unit_test(case_and_the_kind_of_slash_do_not_matter),
        cmocka_unit_test(a_lock_can_be_taken_while_a_backup_reads_its_file),
        cmocka_unit_test(a_font_is_read_from_a_folder_of_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
