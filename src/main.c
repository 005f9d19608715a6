#include "cli/cli.h"

#include <glib.h>
#include <signal.h>

int main(int argc, char **argv) {
#ifdef SIGXFSZ
    // A write past a file size limit should fail with a message, as one to a full disk does.
    signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef G_OS_WIN32
    // Windows gives main its arguments in the local code page, not in UTF-8.
    argv = g_win32_get_command_line();
#endif
    return (int)cli_run((const char *const *)argv + (argc > 0));
}
