// Writing files safely.
#include "base/output.h"
#include "support/scratch.h"
#include "support/testing.h"

TEST(a_batch_that_is_not_committed_leaves_nothing) {
    const char *path = scratch_write("batch/old", "old");
    OutputBatch *batch = output_batch_new(OUTPUT_FAST);
    assert_true(output_batch_add(batch, path, "new", 3, NULL));
    assert_false(output_batch_add(batch, scratch_path("batch/missing/file"), "new", 3, NULL));
    output_batch_free(batch);
    g_autofree char *text = scratch_read(path);
    assert_string_equal(text, "old");
    g_autoptr(GDir) folder = g_dir_open(scratch_path("batch"), 0, NULL);
    assert_string_equal(g_dir_read_name(folder), "old");
    assert_null(g_dir_read_name(folder));
}

TEST(any_text_makes_a_safe_file_name) {
    static const char *const pairs[][2] = {
        {"../a/b", "_a_b"}, {"CON", "_CON"}, {"...", "_"}, {"-rf? ", "rf_"}, {"侍", "侍"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *name = output_safe_name(pairs[i][0]);
        assert_string_equal(name, pairs[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_that_is_not_committed_leaves_nothing),
        cmocka_unit_test(any_text_makes_a_safe_file_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
