#include "model/deck_files.h"

#include "base/folders.h"
#include "base/path_match.h"
#include "base/text.h"
#include "model/deck_builder.h"

struct DeckFiles {
    GMutex lock;
    PathMatcher *matcher;
    GHashTable *paths; // from the full path as it is written to that on the disk
    GHashTable *fonts; // from a family, or a full path, to a DeckFont
};

static void font_free(gpointer data) {
    g_ptr_array_unref(((DeckFont *)data)->files);
    g_free(data);
}

DeckFiles *deck_files_new(void) {
    DeckFiles *files = g_new(DeckFiles, 1);
    g_mutex_init(&files->lock);
    files->matcher = path_matcher_new();
    files->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    files->fonts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, font_free);
    return files;
}

void deck_files_free(DeckFiles *files) {
    g_mutex_clear(&files->lock);
    path_matcher_free(files->matcher);
    g_hash_table_unref(files->paths);
    g_hash_table_unref(files->fonts);
    g_free(files);
}

static const char *find(const Deck *deck, const char *written, const char *folder) {
    DeckFiles *files = deck->builder->files;
    // A deck made on another system should find its pictures everywhere.
    g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');
    g_autofree char *full = g_canonicalize_filename(path, folder);
    g_mutex_lock(&files->lock);
    char *found = g_hash_table_lookup(files->paths, full);
    if (found == NULL) {
        found = path_matcher_find(files->matcher, full);
        g_hash_table_insert(files->paths, g_steal_pointer(&full), found);
    }
    g_mutex_unlock(&files->lock);
    return found;
}

static const char *find_beside_deck(const Deck *deck, const char *written) {
    const char *by_link = deck->link_folder != NULL ? find(deck, written, deck->link_folder) : NULL;
    return by_link != NULL && g_file_test(by_link, G_FILE_TEST_EXISTS)
               ? by_link
               : find(deck, written, deck->folder);
}

char *deck_resolve_path(const Deck *deck, const char *written) {
    return g_strdup(find_beside_deck(deck, written));
}

const char *deck_layout_file(const Deck *deck, const char *written) {
    const char *near = find_beside_deck(deck, written);
    const char *layout = deck->layout->file != NULL ? deck->layout->file : deck->layout_path;
    if (layout == NULL || g_file_test(near, G_FILE_TEST_EXISTS)) {
        return near;
    }
    g_autofree char *full = g_canonicalize_filename(layout, NULL);
    g_autofree char *folder = g_path_get_dirname(full);
    const char *other = find(deck, written, folder);
    return g_file_test(other, G_FILE_TEST_EXISTS) ? other : near;
}

static void add_family_in(DeckFont *font, const char *folder) {
    g_auto(GStrv) paths = folders_list(folder, "");
    int seen = 0;
    for (GStrv path = paths; *path != NULL && seen < DECK_MAX_FONT_FILES; path++) {
        const bool is_font = font_file_has_suffix(*path);
        const FontFile *file = is_font ? font_file_read(*path) : NULL;
        seen += is_font;
        if (file != NULL && text_same(file->family, font->family) &&
            !g_ptr_array_find(font->files, file, NULL)) {
            g_ptr_array_add(font->files, (FontFile *)file);
        }
    }
}

// The rest of its family, from the same folder, gives it a true bold and italic.
static void read_font_file(DeckFont *font, const char *path) {
    const FontFile *file = font_file_read(path);
    font->path = path;
    font->family = file != NULL ? file->family : "";
    if (file != NULL) {
        g_autofree char *folder = g_path_get_dirname(path);
        font->weight = file->weight;
        font->italic = file->italic;
        g_ptr_array_add(font->files, (FontFile *)file);
        add_family_in(font, folder);
    }
}

static bool is_bundled(const char *family) {
    return text_same(family, "Inter") || text_same(family, "Vollkorn");
}

const DeckFont *deck_font(const Deck *deck, const char *written) {
    DeckFiles *files = deck->builder->files;
    const char *path = font_file_has_suffix(written) ? deck_layout_file(deck, written) : NULL;
    g_mutex_lock(&files->lock);
    DeckFont *font = g_hash_table_lookup(files->fonts, path != NULL ? path : written);
    if (font == NULL) {
        char *key = g_strdup(path != NULL ? path : written);
        font = g_new(DeckFont, 1);
        *font = (DeckFont){.family = key, .weight = 400, .files = g_ptr_array_new()};
        g_hash_table_insert(files->fonts, key, font);
        if (path != NULL) {
            read_font_file(font, path);
        } else if (deck->folder != NULL && !is_bundled(written)) {
            g_autofree char *below = g_build_filename(deck->folder, "fonts", NULL);
            add_family_in(font, deck->folder);
            add_family_in(font, below);
        }
    }
    g_mutex_unlock(&files->lock);
    return font;
}
