#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for SIGHUP and SIGXFSZ

#include "base/system/process.h"

#include <gio/gio.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

const char *const *process_start(char **argv) {
    // A write past a file size limit should fail with a message, as one to a full disk does.
    signal(SIGXFSZ, SIG_IGN);
    return (const char *const *)argv + (argv[0] != NULL);
}

void process_end(int status) {
    exit(status);
}

void process_exit_now(int status) {
    _Exit(status);
}

static atomic_bool interrupted;

static void note_interruption(int number) {
    // Plain C forgets a handler once it has run, and an impatient user presses twice.
    signal(number, note_interruption);
    interrupted = true;
}

void process_catch_interruptions(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        // Under nohup, or in the background of a script, it stays ignored.
        if (signal(numbers[i], note_interruption) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
}

bool process_is_interrupted(void) {
    return interrupted;
}

void process_leave_own_console(void) {
}

void process_tell_user(const char *text) {
    fprintf(stderr, "%s\n", text);
}

bool process_launch(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    return g_app_info_launch_default_for_uri(uri, NULL, NULL);
}
