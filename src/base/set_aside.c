#include "base/set_aside.h"

#include <glib/gstdio.h>

char *file_set_aside(const char *path) {
    g_autofree char *aside = NULL;
    for (int number = 1; aside == NULL || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, number);
    }
    return g_rename(path, aside) == 0 ? g_steal_pointer(&aside) : NULL;
}
