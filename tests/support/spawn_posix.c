#include "support/spawn.h"

#include "support/testing.h"

#include <glib.h>

int spawn_and_wait(char **command, char **out, char **err) {
    g_auto(GStrv) environment =
        g_environ_unsetenv(g_environ_unsetenv(g_get_environ(), "DISPLAY"), "WAYLAND_DISPLAY");
    int wait_status = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, command, environment, G_SPAWN_DEFAULT, NULL, NULL, out, err,
                      &wait_status, &error)) {
        fail_msg("%s", error->message);
    } else if (!g_spawn_check_wait_status(wait_status, &error)) {
        if (error->domain != G_SPAWN_EXIT_ERROR) {
            fail_msg("%s\n%s", error->message, *err);
        }
        return error->code;
    }
    return 0;
}
