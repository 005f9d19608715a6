// Ctrl+C and a closed terminal.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "cli/long_export.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <gio/gio.h>
#include <signal.h>

TEST(an_interrupted_export_leaves_nothing_behind) {
    const char *deck = long_deck();
    const char *folder = scratch_path("images");
    const int signals[] = {SIGHUP, SIGINT};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        // The program would inherit it, were the tests themselves run under nohup.
        signal(signals[i], SIG_DFL);
        g_autoptr(GSubprocess) export =
            g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, TEST_PROGRAM, "export", "--deck",
                             deck, "--format", "png", "--out", folder, NULL);
        while (count_files(folder) == 0 && g_subprocess_get_identifier(export) != NULL) {
            g_usleep(1000);
        }
        g_subprocess_send_signal(export, signals[i]);
        g_autofree char *said = NULL;
        assert_true(g_subprocess_communicate_utf8(export, NULL, NULL, NULL, &said, NULL));
        assert_contains(said, "cancelled, and no file was changed");
        assert_int_equal(g_subprocess_get_exit_status(export), 1);
        assert_int_equal(count_files(folder), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupted_export_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
