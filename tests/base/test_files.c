// Locks, and telling files and folders apart.
#include "base/folders.h"
#include "base/lock.h"
#include "base/output.h"
#include "base/same_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

TEST(a_lock_has_one_holder_at_a_time) {
    const char *path = scratch_path("Zoë 侍.lock");
    const int first = lock_take(path);
    assert_true(first >= 0);
    assert_int_equal(lock_take(path), -1);
    g_close(first, NULL);
    const int second = lock_wait(path);
    assert_true(second >= 0);
    g_close(second, NULL);
    assert_int_equal(lock_wait(scratch_path("missing/lock")), -1);
}

TEST(a_file_is_the_same_by_any_path_and_unlike_its_twin) {
    const char *path = scratch_write("twins/one", "same");
    assert_true(is_same_file(path, scratch_path("twins/../twins/one")));
    assert_false(is_same_file(path, scratch_write("twins/two", "same")));
    assert_false(is_same_file(scratch_path("none"), scratch_path("none")));
}

TEST(saving_twice_in_a_second_changes_the_stamp) {
    const char *path = scratch_write("stamped", "one");
    g_autofree char *before = file_stamp(path);
    g_usleep(30 * G_TIME_SPAN_MILLISECOND);
    assert_true(output_write_text(path, "two", NULL));
    g_autofree char *after = file_stamp(path);
    assert_string_not_equal(before, after);
}

TEST(a_path_below_a_deck_is_written_alike_on_every_system) {
    g_autofree char *below =
        folders_path_from(scratch_path("deck/art/é.png"), scratch_path("deck"));
    assert_string_equal(below, "art/é.png");
    g_autofree char *beside = folders_path_from(scratch_path("decks/a.png"), scratch_path("deck"));
    assert_string_equal(beside, scratch_path("decks/a.png"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_has_one_holder_at_a_time),
        cmocka_unit_test(a_file_is_the_same_by_any_path_and_unlike_its_twin),
        cmocka_unit_test(saving_twice_in_a_second_changes_the_stamp),
        cmocka_unit_test(a_path_below_a_deck_is_written_alike_on_every_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
