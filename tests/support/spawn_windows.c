// GLib would drop an empty argument, and start a helper program each time.
#include "support/spawn.h"

#include "base/system/wide_windows.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

// Backslashes count double before a quotation mark, the closing one included.
static void append_quoted(GString *line, const char *word) {
    g_autoptr(GRegex) special = g_regex_new("(\\\\*)(\"|\\z)", 0, 0, NULL);
    g_autofree char *doubled = g_regex_replace(special, word, -1, 0, "\\1\\1\\2", 0, NULL);
    g_autoptr(GString) text = g_string_new(doubled);
    g_string_replace(text, "\"", "\\\"", 0);
    g_string_append_printf(line, "\"%s\" ", text->str);
}

int spawn_and_wait(char **command, char **out, char **err) {
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *command != NULL; command++) {
        append_quoted(line, *command);
    }
    g_autofree wchar_t *wide = to_wide(line->str);
    char *paths[2];
    const int files[] = {g_file_open_tmp(NULL, &paths[0], NULL),
                         g_file_open_tmp(NULL, &paths[1], NULL)};
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = (HANDLE)_get_osfhandle(files[0]),
                            .hStdError = (HANDLE)_get_osfhandle(files[1])};
    PROCESS_INFORMATION started = {0};
    assert_true(CreateProcessW(NULL, wide, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &streams,
                               &started));
    DWORD status = 0;
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
    for (int i = 0; i < 2; i++) {
        g_close(files[i], NULL);
        *(i == 0 ? out : err) = scratch_read(paths[i]);
        g_remove(paths[i]);
        g_free(paths[i]);
    }
    return (int)status;
}
