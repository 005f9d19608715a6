#include "base/same_file.h"

#include <gio/gio.h>

char *file_identity(const char *path) {
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info != NULL ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE)
                        : NULL;
}

bool is_same_file(const char *path, const char *other) {
    g_autofree char *first = file_identity(path);
    g_autofree char *second = file_identity(other);
    return first != NULL && g_strcmp0(first, second) == 0;
}
