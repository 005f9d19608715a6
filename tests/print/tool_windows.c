// Under Wine the tools are the host's. Wine can start one but not wait for it, so a script leaves
// the results in files.
#include "print/tool.h"

#include "base/system/wide_windows.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <windows.h>

typedef char *(*HostPath)(const wchar_t *path);

static void append_word(GString *script, const char *word, HostPath host_path) {
    g_autofree wchar_t *wide = to_wide(word);
    char *path = g_path_is_absolute(word) ? host_path(wide) : NULL;
    g_autofree char *quoted = g_shell_quote(path != NULL ? path : word);
    g_string_append_printf(script, "%s ", quoted);
    HeapFree(GetProcessHeap(), 0, path);
}

static bool run_on_host(const char *const *argv, char **out, char **err, HostPath host_path) {
    g_autoptr(GString) script = g_string_new("cd ");
    append_word(script, scratch_path(""), host_path);
    g_string_append(script, "\n");
    for (; *argv != NULL; argv++) {
        append_word(script, *argv, host_path);
    }
    g_string_append(script, ">tool.out 2>tool.err; echo $? >tool.new; mv tool.new tool.status\n");
    g_remove(scratch_path("tool.status"));
    g_autoptr(GString) command = g_string_new("sh ");
    append_word(command, scratch_write("tool.sh", script->str), host_path);
    g_autofree wchar_t *line = to_wide(g_strdelimit(command->str, "'", '"'));
    if (!CreateProcessW(L"Z:\\bin\\sh", line, NULL, NULL, FALSE, 0, NULL, NULL,
                        &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &(PROCESS_INFORMATION){0})) {
        return false;
    }
    while (!g_file_test(scratch_path("tool.status"), G_FILE_TEST_EXISTS)) {
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    }
    *out = scratch_read(scratch_path("tool.out"));
    *err = scratch_read(scratch_path("tool.err"));
    g_autofree char *status = scratch_read(scratch_path("tool.status"));
    return g_str_equal(status, "0\n");
}

bool tool_run(const char *const *argv, char **out, char **err) {
    const HostPath host_path = (HostPath)(void (*)(void))GetProcAddress(
        GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name");
    if (host_path != NULL) {
        return run_on_host(argv, out, err, host_path);
    }
    int status = 0;
    return g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, out, err,
                        &status, NULL) &&
           status == 0;
}
