#include "formats/overwrite/overwrite.h"

#include "base/input.h"
#include "base/same_file.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "formats/tables/forces_file.h"
#include "model/deck_join.h"

#include <glib/gstdio.h>

struct OverwriteGuard {
    FileKind written;
    Force force;
    GHashTable *deck_files; // their identities, which see through links
};

static void add_deck_file(OverwriteGuard *guard, const char *path) {
    char *identity = path != NULL ? file_identity(path) : NULL;
    if (identity != NULL) {
        g_hash_table_add(guard->deck_files, identity);
    }
}

void overwrite_guard_add(OverwriteGuard *guard, const Deck *deck) {
    g_autofree char *ini = deck->path != NULL ? deck_ini_path(deck->path) : NULL;
    add_deck_file(guard, deck->path);
    add_deck_file(guard, ini);
    add_deck_file(guard, deck->layout_path);
    add_deck_file(guard, deck->layout->file);
    g_autoptr(GArray) uses = deck_picture_uses(deck);
    for (guint i = 0; i < uses->len; i++) {
        add_deck_file(guard, g_array_index(uses, PictureUse, i).path);
    }
}

OverwriteGuard *overwrite_guard_new(FileKind written, const Deck *deck, Force force) {
    OverwriteGuard *guard = g_new(OverwriteGuard, 1);
    *guard = (OverwriteGuard){written, force,
                              g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    if (deck != NULL) {
        overwrite_guard_add(guard, deck_of_side(deck, SIDE_A));
    }
    if (deck != NULL && deck->rival != NULL) {
        overwrite_guard_add(guard, deck->rival);
    }
    return guard;
}

void overwrite_guard_free(OverwriteGuard *guard) {
    if (guard != NULL) {
        g_hash_table_unref(guard->deck_files);
        g_free(guard);
    }
}

// Its text would go back as it was read, and that reading warns only of an assumed encoding.
static bool may_be_misread(const char *forces_path) {
    g_autoptr(Problems) warnings = problems_new();
    g_autofree char *text = input_read_text(forces_path, FORCES_MAX_BYTES, warnings);
    return text != NULL && problems_count(warnings) > 0;
}

// What would be lost, or NULL.
static const char *describe_loss(const OverwriteGuard *guard, const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return NULL;
    }
    g_autofree char *identity = file_identity(path);
    if (identity != NULL && g_hash_table_contains(guard->deck_files, identity)) {
        return "part of the deck itself";
    }
    const FileKind kind = file_kind_of(path);
    if (kind == FILE_FORCES && guard->written == FILE_FORCES && may_be_misread(path)) {
        return "not Unicode and its letters may be misread";
    }
    if (kind == guard->written || status.st_size == 0) {
        return NULL;
    }
    // Forces replace nothing but forces.
    return kind != FILE_OTHER              ? file_kind_name(kind)
           : guard->written == FILE_FORCES ? "not a forces file"
                                           : NULL;
}

bool overwrite_guard_allows(const OverwriteGuard *guard, const char *path, Problems *problems) {
    const char *loss = guard->force != FORCE_GIVEN ? describe_loss(guard, path) : NULL;
    return loss == NULL ||
           problems_error(problems, IN_FILE(path),
                          "this is %s, so it was not replaced; choose another name%s", loss,
                          guard->force == FORCE_NOT_GIVEN ? ", or give --force" : "");
}

bool overwrite_allows(const char *path, FileKind written, const Deck *deck, Force force,
                      Problems *problems) {
    g_autoptr(OverwriteGuard) guard = overwrite_guard_new(written, deck, force);
    return overwrite_guard_allows(guard, path, problems);
}
