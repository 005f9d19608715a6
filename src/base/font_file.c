#include "base/font_file.h"

#include "base/font_config.h"

#include <glib.h>
#include <glib/gstdio.h>
#include <string.h>

bool font_file_has_suffix(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot != NULL &&
           (g_ascii_strcasecmp(dot, ".ttf") == 0 || g_ascii_strcasecmp(dot, ".otf") == 0 ||
            g_ascii_strcasecmp(dot, ".ttc") == 0);
}

static FontFile *query(const char *path, const char *stamp) {
    font_config_prepare();
    FcFontSet *faces = FcFontSetCreate();
    FcChar8 *family = NULL;
    FontFile *file = NULL;
    if (FcFileScan(faces, NULL, NULL, NULL, (const FcChar8 *)path, FcTrue) && faces->nfont > 0 &&
        FcPatternGetString(faces->fonts[0], FC_FAMILY, 0, &family) == FcResultMatch) {
        int weight = FC_WEIGHT_REGULAR;
        int slant = FC_SLANT_ROMAN;
        // A variable font has every weight, whichever it lists first.
        if (faces->nfont == 1) {
            FcPatternGetInteger(faces->fonts[0], FC_WEIGHT, 0, &weight);
            FcPatternGetInteger(faces->fonts[0], FC_SLANT, 0, &slant);
        }
        file = g_new(FontFile, 1);
        *file = (FontFile){g_strdup(path), stamp, g_utf8_make_valid((const char *)family, -1),
                           FcWeightToOpenType(weight), slant != FC_SLANT_ROMAN};
    }
    FcFontSetDestroy(faces);
    return file;
}

const FontFile *font_file_read(const char *path) {
    static GMutex lock;
    static GHashTable *known;
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > FONT_FILE_MAX_MEGABYTES << 20) {
        return NULL;
    }
    g_autofree char *stamp = g_strdup_printf("%s|%" G_GINT64_FORMAT "|%" G_GINT64_FORMAT, path,
                                             (gint64)status.st_mtime, (gint64)status.st_size);
    g_mutex_lock(&lock);
    known = known != NULL ? known : g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(known, stamp)) {
        char *kept = g_strdup(stamp);
        g_hash_table_insert(known, kept, query(path, kept));
    }
    const FontFile *file = g_hash_table_lookup(known, stamp);
    g_mutex_unlock(&lock);
    return file;
}
