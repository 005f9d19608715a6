#include "base/path_match.h"

#include "base/folders.h"
#include "base/same_file.h"
#include "base/system/files.h"
#include "base/text.h"

// Far deeper than any real picture lies.
enum { MAX_MISSPELT_DEPTH = 32 };

struct PathMatcher {
    GHashTable *listings; // for each folder, what list_folder made of it
};

static void free_listing(void *listing) {
    g_hash_table_unref(listing);
}

PathMatcher *path_matcher_new(void) {
    PathMatcher *matcher = g_new(PathMatcher, 1);
    matcher->listings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_listing);
    return matcher;
}

void path_matcher_free(PathMatcher *matcher) {
    g_hash_table_unref(matcher->listings);
    g_free(matcher);
}

static char *folded_name(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    return text_fold(name);
}

// Full paths by folded name. A name that several files share has NULL.
static GHashTable *list_folder(const char *folder) {
    GHashTable *listing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) paths = folders_list(folder, "");
    for (GStrv path = paths; *path != NULL; path++) {
        char *name = folded_name(*path);
        g_hash_table_insert(listing, name,
                            g_hash_table_contains(listing, name) ? NULL : g_strdup(*path));
    }
    return listing;
}

static const char *look_up(PathMatcher *matcher, const char *folder, const char *name) {
    GHashTable *listing = g_hash_table_lookup(matcher->listings, folder);
    if (listing == NULL) {
        listing = list_folder(folder);
        g_hash_table_insert(matcher->listings, g_strdup(folder), listing);
    }
    g_autofree char *wanted = folded_name(name);
    return g_hash_table_lookup(listing, wanted);
}

static char *find_in_folder(PathMatcher *matcher, const char *folder, const char *name) {
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    return g_strdup(g_file_test(exact, G_FILE_TEST_EXISTS) ? exact
                                                           : look_up(matcher, folder, name));
}

// Where every spelling opens the file, two of them must not be taken for two files.
static char *respell(PathMatcher *matcher, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    const char *listed = look_up(matcher, folder, path);
    const bool differs = listed != NULL && !g_str_equal(listed, path) && is_same_file(listed, path);
    return g_strdup(differs ? listed : path);
}

static char *find(PathMatcher *matcher, const char *path, int depth) {
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return SYSTEM_IGNORES_CASE && depth == 0 ? respell(matcher, path) : g_strdup(path);
    }
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = depth < MAX_MISSPELT_DEPTH ? find(matcher, parent, depth + 1) : NULL;
    return folder != NULL ? find_in_folder(matcher, folder, name) : NULL;
}

char *path_matcher_find(PathMatcher *matcher, const char *path) {
    char *found = find(matcher, path, 0);
    return found != NULL ? found : g_strdup(path);
}
