#include "files/same_file.h"

#include <gio/gio.h>

static char *identity(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info != NULL ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE))
                        : NULL;
}

bool is_same_file(const char *path, const char *other) {
    g_autofree char *first = identity(path);
    g_autofree char *second = identity(other);
    return first != NULL && g_strcmp0(first, second) == 0;
}
