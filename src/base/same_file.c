#include "base/same_file.h"

#include "base/system/files.h"

#include <gio/gio.h>

char *file_real_path(const char *path) {
    char *real = system_real_path(path);
    return real != NULL ? real : g_strdup(path);
}

char *file_follow_link(const char *path) {
    return system_is_link(path) ? file_real_path(path) : g_strdup(path);
}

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

char *file_stamp(const char *path) {
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "etag::value,standard::size", 0, NULL, NULL);
    if (info == NULL) {
        return g_strdup("missing");
    }
    return g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                           g_file_info_get_size(info));
}
