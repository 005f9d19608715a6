// Saves a deck document, and copies its pictures into its folder.
#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "state/deck/deck_history.h"

#include <string.h>

enum { PICTURE_MAX_BYTES = 64 * 1024 * 1024 };

// Copies pictures into the folder NAME beside NAME.csv.
typedef struct {
    char *deck_folder;
    char *art_folder;
    OutputBatch *batch;
    GHashTable *copies; // from the source's path to the copy's
    GHashTable *taken;  // the copies' paths, folded, since they do not exist until the commit
    Problems *problems;
    bool failed;
} PictureCopier;

static char *without_suffix(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot > name ? g_strndup(name, dot - name) : g_strdup(name);
}

static PictureCopier copier_new(const char *deck_path, Problems *problems) {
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

static void copier_clear(PictureCopier *copier) {
    g_free(copier->deck_folder);
    g_free(copier->art_folder);
    output_batch_free(copier->batch);
    g_hash_table_unref(copier->copies);
    g_hash_table_unref(copier->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PictureCopier, copier_clear)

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

// The picture's path from the deck's folder, or NULL if it cannot be read.
static char *copy_picture(PictureCopier *copier, const char *source, Problems *unreadable) {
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
    return g_strdelimit(g_strdup(folders_relative(path, copier->deck_folder)), "\\", '/');
}

char *deck_document_import(const DeckDocument *document, const char *picture, Problems *problems) {
    g_autofree char *source = g_canonicalize_filename(picture, NULL);
    if (!input_check(source, PICTURE_MAX_BYTES, problems)) {
        return NULL;
    }
    if (!g_utf8_validate(source, -1, NULL)) {
        problems_error(problems, IN_FILE(source), "a deck cannot hold this name; rename the file");
        return NULL;
    }
    if (!deck_document_has_own_file(document)) {
        return g_steal_pointer(&source);
    }
    // If the folder refuses the copy, the full path serves until a save succeeds.
    g_auto(PictureCopier) copier = copier_new(document->path, NULL);
    g_autofree char *written = copy_picture(&copier, source, problems);
    const bool copied = !copier.failed && output_batch_commit(copier.batch, NULL);
    return copied ? g_steal_pointer(&written) : g_steal_pointer(&source);
}

// Rewrites the paths of pictures for a deck that is being saved.
typedef struct {
    const Deck *old;
    bool moves;            // to another folder
    PictureCopier *copier; // NULL makes the paths full instead
    int art_column;
} PathRewriter;

// NULL leaves the path as it is.
static char *rewritten_path(const PathRewriter *rewriter, const char *written) {
    g_autofree char *trimmed = text_trim(written);
    if (*trimmed == '\0' || (!rewriter->moves && !g_path_is_absolute(trimmed))) {
        return NULL;
    }
    g_autofree char *source = deck_resolve_path(rewriter->old, trimmed);
    if (!g_file_test(source, G_FILE_TEST_IS_REGULAR)) {
        return NULL;
    }
    char *copy = rewriter->copier ? copy_picture(rewriter->copier, source, NULL) : NULL;
    return copy != NULL ? copy : g_steal_pointer(&source);
}

static void rewrite_row(const PathRewriter *rewriter, SheetRow *row) {
    g_autofree char *path = rewritten_path(rewriter, sheet_cell(row, rewriter->art_column));
    if (path != NULL) {
        sheet_set_cell(row, rewriter->art_column, path);
    }
}

static void rewrite_icons(const PathRewriter *rewriter, Ini *ini) {
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *line = ini_line(ini, i);
        if (line->kind != INI_ENTRY || !text_same(line->name, "icon")) {
            continue;
        }
        g_autofree char *path = rewritten_path(rewriter, line->value);
        if (path != NULL) {
            g_autofree char *text = g_strconcat(line->name, " = ", path, NULL);
            ini_replace_line(ini, i, text);
        }
    }
}

// An undo after a move must still find the pictures that the deck had then.
static void rewrite_history(const PathRewriter *rewriter, const GPtrArray *steps) {
    for (guint i = 0; i < steps->len; i++) {
        const GArray *changes = ((const Step *)steps->pdata[i])->changes;
        for (guint j = 0; j < changes->len; j++) {
            const Change *change = &g_array_index(changes, Change, j);
            if (change->kind == CHANGE_INI) {
                rewrite_icons(rewriter, change->ini);
            } else if (change->kind == CHANGE_ROW || change->kind == CHANGE_INSERT) {
                rewrite_row(rewriter, change->row);
            }
        }
    }
}

static bool write_files(OutputBatch *batch, const char *path, const Sheet *sheet, const Ini *ini,
                        Problems *problems) {
    g_autofree char *csv = sheet_to_text(sheet);
    g_autofree char *settings = ini_to_text(ini);
    g_autofree char *ini_path = deck_ini_path(path);
    g_autofree char *old_settings = deck_read_ini_text(path, NULL);
    if (strlen(csv) > TEXT_FILE_MAX_BYTES) {
        return problems_error(problems, IN_FILE(path),
                              "too large to be read again; split the deck");
    }
    return (g_strcmp0(settings, old_settings) == 0 ||
            output_batch_add(batch, ini_path, settings, strlen(settings), problems)) &&
           output_batch_add(batch, path, csv, strlen(csv), problems) &&
           output_batch_commit(batch, problems);
}

bool deck_document_save(DeckDocument *document, const char *path, Problems *problems) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_auto(PictureCopier) copier = copier_new(full, problems);
    if (folders_is_shipped(full)) {
        return problems_error(problems, IN_FILE(path),
                              "this folder belongs to the program; choose one of your own");
    }
    if (!output_make_folder(copier.deck_folder, problems)) {
        return false;
    }
    const Deck *old = document->deck;
    PathRewriter rewriter = {old, g_strcmp0(old->folder, copier.deck_folder) != 0, &copier,
                             sheet_column(document->sheet, deck_column_keys[COLUMN_ART])};
    g_autoptr(Sheet) sheet = sheet_copy(document->sheet);
    g_autoptr(Ini) ini = ini_copy(document->ini);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        rewrite_row(&rewriter, sheet_row(sheet, i));
    }
    rewrite_icons(&rewriter, ini);
    if (copier.failed || !write_files(copier.batch, full, sheet, ini, problems)) {
        return false;
    }
    rewriter.copier = NULL;
    rewrite_history(&rewriter, document->steps);
    sheet_free(document->sheet);
    ini_free(document->ini);
    g_free(document->path);
    document->sheet = g_steal_pointer(&sheet);
    document->ini = g_steal_pointer(&ini);
    document->path = g_steal_pointer(&full);
    deck_document_accept_disk(document);
    document->saved_revision = deck_document_revision(document);
    deck_document_rebuild(document);
    return true;
}

bool deck_document_has_own_file(const DeckDocument *document) {
    return document->path != NULL && !folders_is_shipped(document->path);
}

char *deck_document_spare_path(const DeckDocument *document) {
    g_autofree char *title = output_safe_name(document->deck->title);
    const char *lead = document->path != NULL ? "My " : "";
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strdup_printf("%s%s.csv", lead, title)
                                            : g_strdup_printf("%s%s %d.csv", lead, title, number);
        g_autofree char *path = folders_user_path(FOLDER_DOCUMENTS, name);
        g_autofree char *ini = deck_ini_path(path);
        if (!g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(ini, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&path);
        }
    }
}
