#include "paint/picture_formats.h"

#include <glib.h>
#include <string.h>

bool is_picture_name(const char *path) {
    g_auto(GStrv) extensions = g_strsplit(PICTURE_EXTENSIONS " heic heif avif jxl", " ", -1);
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);
    return g_strv_contains((const char *const *)extensions, extension);
}
