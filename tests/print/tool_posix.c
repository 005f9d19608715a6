#include "print/tool.h"

#include <glib.h>

bool tool_run(const char *const *argv, char **out, char **err) {
    int status = 0;
    return g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, out, err,
                        &status, NULL) &&
           status == 0;
}
