#include "formats/deck/deck_sources.h"

#include "base/same_file.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"

static void add_source(GHashTable *sources, const char *path) {
    char *identity = path != NULL ? file_identity(path) : NULL;
    if (identity != NULL) {
        g_hash_table_add(sources, identity);
    }
}

GHashTable *deck_sources_new(const Deck *deck) {
    GHashTable *sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *ini = deck->path != NULL ? deck_ini_path(deck->path) : NULL;
    add_source(sources, deck->path);
    add_source(sources, ini);
    g_autoptr(GArray) uses = deck_picture_uses(deck);
    for (guint i = 0; i < uses->len; i++) {
        add_source(sources, g_array_index(uses, PictureUse, i).path);
    }
    return sources;
}

bool deck_sources_check_output(GHashTable *sources, const char *path, Problems *problems) {
    g_autofree char *identity = file_identity(path);
    return identity == NULL || !g_hash_table_contains(sources, identity) ||
           problems_error(problems, IN_FILE(path),
                          "this file is part of the deck itself; choose another name or folder");
}
