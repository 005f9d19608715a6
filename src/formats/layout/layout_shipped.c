// The layouts that come with the program.
#include "base/folders.h"
#include "formats/layout/layout_file.h"

#include <string.h>

#define FOLDER "assets/layouts"
#define SUFFIX ".layout"

static gpointer list_names(gpointer unused G_GNUC_UNUSED) {
    g_autofree char *folder = folders_data_path(FOLDER);
    GStrv names = folders_list(folder, SUFFIX);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *path = *name;
        *name = g_path_get_basename(path);
        (*name)[strlen(*name) - strlen(SUFFIX)] = '\0';
    }
    return names;
}

const char *const *layout_shipped_names(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, list_names, NULL);
}

const Layout *layout_shipped(const char *name, Problems *problems) {
    static GMutex lock;
    static GHashTable *kept;
    g_mutex_lock(&lock);
    kept = kept != NULL ? kept : g_hash_table_new(g_str_hash, g_str_equal);
    const Layout *layout = g_hash_table_lookup(kept, name);
    if (layout == NULL) {
        g_autofree char *relative = g_strconcat(FOLDER "/", name, SUFFIX, NULL);
        g_autofree char *path = folders_data_path(relative);
        layout = layout_load(path, problems);
        if (layout != NULL) {
            g_hash_table_insert(kept, g_strdup(name), (Layout *)layout);
        }
    }
    g_mutex_unlock(&lock);
    return layout;
}
