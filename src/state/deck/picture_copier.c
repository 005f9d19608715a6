#include "state/deck/picture_copier.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/same_file.h"
#include "base/text.h"

#include <string.h>

static char *without_suffix(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot > name ? g_strndup(name, dot - name) : g_strdup(name);
}

PictureCopier copier_new(const char *path, Problems *problems) {
    g_autofree char *deck_path = file_follow_link(path);
    g_autofree char *name = g_path_get_basename(deck_path);
    g_autofree char *stem = without_suffix(name);
    g_autofree char *art = g_strconcat(stem, strcmp(stem, name) == 0 ? " art" : "", NULL);
    char *folder = g_path_get_dirname(deck_path);
    return (PictureCopier){
        .deck_folder = folder,
        .art_folder = g_build_filename(folder, art, NULL),
        .batch = output_batch_new(OUTPUT_DURABLE),
        .copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .problems = problems,
    };
}

void copier_clear(PictureCopier *copier) {
    g_free(copier->deck_folder);
    g_free(copier->art_folder);
    output_batch_free(copier->batch);
    g_hash_table_unref(copier->copies);
    g_hash_table_unref(copier->taken);
}

char *copier_path_from_deck(const PictureCopier *copier, const char *path) {
    return folders_path_from(path, copier->deck_folder);
}

// Never replaces a different picture, and never copies the same one twice.
static char *place_copy(PictureCopier *copier, const char *source, GBytes *bytes) {
    g_autofree char *written = g_filename_display_basename(source);
    g_autofree char *bare = without_suffix(written);
    g_autofree char *stem = output_safe_name(bare);
    const char *suffix = written + strlen(bare);
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, suffix, NULL)
                                            : g_strdup_printf("%s-%d%s", stem, number, suffix);
        g_autofree char *path = g_build_filename(copier->art_folder, name, NULL);
        g_autoptr(GBytes) present = input_read_bytes(path, g_bytes_get_size(bytes), NULL);
        if (present != NULL && g_bytes_equal(present, bytes)) {
            return g_steal_pointer(&path);
        }
        if (!g_file_test(path, G_FILE_TEST_EXISTS) &&
            g_hash_table_add(copier->taken, text_fold(path))) {
            copier->failed = !output_make_folder(copier->art_folder, copier->problems) ||
                             !output_batch_add(copier->batch, path, g_bytes_get_data(bytes, NULL),
                                               g_bytes_get_size(bytes), copier->problems);
            return g_steal_pointer(&path);
        }
    }
}

char *copier_copy(PictureCopier *copier, const char *source, Problems *unreadable) {
    const char *path = folders_relative(source, copier->deck_folder) != NULL
                           ? source
                           : g_hash_table_lookup(copier->copies, source);
    if (path == NULL) {
        g_autoptr(GBytes) bytes =
            copier->failed ? NULL : input_read_bytes(source, PICTURE_MAX_BYTES, unreadable);
        if (bytes == NULL) {
            return NULL;
        }
        char *copy = place_copy(copier, source, bytes);
        g_hash_table_insert(copier->copies, g_strdup(source), copy);
        path = copy;
    }
    return copier_path_from_deck(copier, path);
}

void copier_copy_as(PictureCopier *copier, const char *source, const char *relative) {
    g_autofree char *path = g_build_filename(copier->deck_folder, relative, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    const bool is_due = !copier->failed && !g_hash_table_contains(copier->copies, source);
    g_autoptr(GBytes) bytes = is_due ? input_read_bytes(source, PICTURE_MAX_BYTES, NULL) : NULL;
    if (bytes == NULL) {
        return;
    }
    g_hash_table_insert(copier->copies, g_strdup(source), g_strdup(path));
    g_hash_table_add(copier->taken, text_fold(path));
    g_autoptr(GBytes) present = input_read_bytes(path, g_bytes_get_size(bytes), NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        copier->failed = !output_make_folder(folder, copier->problems) ||
                         !output_batch_add(copier->batch, path, g_bytes_get_data(bytes, NULL),
                                           g_bytes_get_size(bytes), copier->problems);
    } else if (present == NULL || !g_bytes_equal(present, bytes)) {
        problems_error(copier->problems, IN_FILE(path),
                       "the layout needs a different file of this name; choose another folder");
        copier->failed = true;
    }
}
