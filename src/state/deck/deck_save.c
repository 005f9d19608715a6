// Saves a deck document, with the pictures that are its own.
#include "base/folders.h"
#include "base/input.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "formats/deck/deck_pictures.h"
#include "formats/workbook/workbook.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"
#include "state/deck/deck_reload.h"
#include "state/deck/path_rewriter.h"
#include "state/deck/sheet_bytes.h"

#include <string.h>

char *deck_document_import(DeckDocument *document, const char *picture, Problems *problems) {
    g_autofree char *source = g_canonicalize_filename(picture, NULL);
    if (!input_check(source, PICTURE_MAX_BYTES, problems)) {
        return NULL;
    }
    if (!g_utf8_validate(source, -1, NULL)) {
        problems_error(problems, IN_FILE(source), "a deck cannot hold this name; rename the file");
        return NULL;
    }
    deck_document_choose_picture(document, source);
    if (!deck_document_has_own_file(document)) {
        return g_steal_pointer(&source);
    }
    // If the folder refuses the copy, the full path serves until a save succeeds.
    g_auto(PictureCopier) copier = copier_new(document->path, NULL);
    g_autofree char *written = copier_copy(&copier, source, problems);
    const bool copied = !copier.failed && output_batch_commit(copier.batch, NULL);
    return copied ? g_steal_pointer(&written) : g_steal_pointer(&source);
}

void deck_document_choose_picture(DeckDocument *document, const char *path) {
    g_hash_table_add(document->chosen_pictures, g_strdup(path));
    g_hash_table_add(document->accepted_pictures, g_strdup(path));
}

static bool moves_to(const DeckDocument *document, const char *path) {
    g_autofree char *real = file_follow_link(path);
    g_autofree char *folder = g_path_get_dirname(real);
    return document->deck->folder == NULL || !is_same_file(document->deck->folder, folder);
}

GPtrArray *deck_document_pictures_to_offer(const DeckDocument *document, const char *path) {
    GPtrArray *outside = deck_outside_pictures(document->deck, document->accepted_pictures);
    const bool moves = moves_to(document, path);
    for (guint i = outside->len; i-- > 0;) {
        if (!moves || !is_picture_or_font(outside->pdata[i])) {
            g_ptr_array_remove_index(outside, i);
        }
    }
    return outside;
}

// Whether the file holds anything but this text, or holds it in another encoding.
static bool would_change(const char *ini_path, const char *text) {
    g_autoptr(Problems) warnings = problems_new();
    g_autofree char *old = g_file_test(ini_path, G_FILE_TEST_EXISTS)
                               ? input_read_text(ini_path, INI_MAX_BYTES, warnings)
                               : g_strdup("");
    return g_strcmp0(old, text) != 0 || problems_count(warnings) > 0;
}

char *deck_document_foreign_ini(const DeckDocument *document, const char *path) {
    g_autofree char *ini_path = deck_ini_path(path);
    g_autofree char *own_path = document->path != NULL ? deck_ini_path(document->path) : NULL;
    g_autofree char *text = ini_to_text(document->ini);
    const bool is_own = own_path != NULL && is_same_file(ini_path, own_path) &&
                        !deck_document_disk_changed(document);
    return g_file_test(ini_path, G_FILE_TEST_IS_REGULAR) && !is_own && would_change(ini_path, "") &&
                   would_change(ini_path, text)
               ? g_steal_pointer(&ini_path)
               : NULL;
}

// One that is already as it should be is left alone, so that settings can be saved while it is
// open.
static bool add_workbook(OutputBatch *batch, const char *path, GBytes *bytes, Problems *problems) {
    g_autoptr(GBytes) old = input_read_bytes(path, WORKBOOK_MAX_BYTES, NULL);
    return (old != NULL && g_bytes_equal(old, bytes)) ||
           (workbook_check_unlocked(path, problems) &&
            output_batch_add(batch, path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                             problems));
}

static bool write_files(OutputBatch *batch, const char *path, const DeckTexts *texts,
                        Problems *problems) {
    g_autofree char *ini_path = deck_ini_path(path);
    if (strlen(texts->csv) > TEXT_FILE_MAX_BYTES) {
        return problems_error(problems, IN_FILE(path),
                              "too large to be read again; split the deck");
    }
    return (!would_change(ini_path, texts->ini) ||
            output_batch_add(batch, ini_path, texts->ini, strlen(texts->ini), problems)) &&
           (texts->workbook != NULL
                ? add_workbook(batch, path, texts->workbook, problems)
                : output_batch_add(batch, path, texts->csv, strlen(texts->csv), problems)) &&
           output_batch_commit(batch, problems);
}

static bool is_shipped_or_leads_there(const char *path) {
    g_autofree char *real = file_follow_link(path);
    return folders_is_shipped(real);
}

// A layout in the deck's folder goes back to its own file, and a copy of the deck gets a copy of
// it. One from elsewhere is never written: it stays shared until it is changed, and is then copied.
// Returns the text as it is saved, or NULL after an error.
static char *add_layout(PathRewriter *rewriter, const char *path, Ini *ini) {
    const DeckDocument *document = rewriter->document;
    const DeckLayout *layout = &document->layout;
    const PictureCopier *copier = rewriter->copier;
    const bool in_place = document->path != NULL &&
                          (g_str_equal(path, document->path) || is_same_file(path, document->path));
    const bool stays = in_place && deck_layout_is_in_folder(document);
    const bool is_shared = layout->parsed == NULL || !deck_owns_file(document->deck, layout->path);
    g_autofree char *text = rewrite_layout(rewriter, layout->text);
    const bool unchanged = g_strcmp0(text, layout->disk_text) == 0;
    if (unchanged && (in_place || is_shared)) {
        if (!in_place) {
            g_autofree char *name = copier_path_from_deck(copier, layout->path);
            ini_set(ini, "deck", "layout", name);
        }
        return g_steal_pointer(&text);
    }
    g_autofree char *copy = NULL;
    if (!stays) {
        rewriter->copies_layout = true;
        g_free(text);
        text = rewrite_layout(rewriter, layout->text);
        g_autofree char *name = deck_layout_spare_name(path, text);
        copy = g_build_filename(copier->deck_folder, name, NULL);
        ini_set(ini, "deck", "layout", name);
    }
    return output_batch_add(copier->batch, stays ? layout->path : copy, text, strlen(text),
                            copier->problems)
               ? g_steal_pointer(&text)
               : NULL;
}

bool deck_document_save(DeckDocument *document, const char *path, Problems *problems) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_auto(PictureCopier) copier = copier_new(full, problems);
    if (is_shipped_or_leads_there(full)) {
        return problems_error(problems, IN_FILE(path),
                              "this folder belongs to the program; choose one of your own");
    }
    if (!output_make_folder(copier.deck_folder, problems)) {
        return false;
    }
    PathRewriter rewriter = {document, moves_to(document, full), .copier = &copier};
    g_autoptr(Sheet) sheet = sheet_copy(document->sheet);
    g_autoptr(Ini) ini = ini_copy(document->ini);
    copy_layout_files(&rewriter);
    rewrite_sheet(&rewriter, sheet);
    rewrite_settings(&rewriter, ini);
    const bool has_layout = deck_layout_setting(ini) != NULL && document->layout.text != NULL;
    g_autofree char *layout = has_layout ? add_layout(&rewriter, full, ini) : NULL;
    if (has_layout && layout == NULL) {
        return false;
    }
    g_auto(DeckTexts) texts = {NULL, ini_to_text(ini), true, true, NULL};
    if (copier.failed || !deck_document_encode(document, sheet, full, &texts, problems) ||
        !write_files(copier.batch, full, &texts, problems)) {
        return false;
    }
    rewrite_history(&rewriter, ini);
    if (layout != NULL) {
        deck_layout_clear(&document->layout);
        document->layout.text = g_steal_pointer(&layout);
    }
    if (rewriter.moves) {
        // What the old folder held is still the user's own, if an undo brings it back.
        GHashTableIter owned;
        g_hash_table_iter_init(&owned, document->accepted_pictures);
        for (gpointer picture = NULL; g_hash_table_iter_next(&owned, &picture, NULL);) {
            g_hash_table_add(document->chosen_pictures, g_strdup(picture));
        }
    }
    sheet_free(document->sheet);
    ini_free(document->ini);
    g_free(document->path);
    document->sheet = g_steal_pointer(&sheet);
    document->ini = g_steal_pointer(&ini);
    document->path = g_steal_pointer(&full);
    deck_document_take_disk_state(
        document, &(DeckDocument){.disk = {g_steal_pointer(&texts.csv), g_steal_pointer(&texts.ini),
                                           true, true, g_steal_pointer(&texts.workbook)},
                                  .disk_checksum = deck_files_checksum(document->path)});
    document->saved_revision = deck_document_revision(document);
    deck_document_rebuild(document);
    return true;
}

bool deck_document_has_own_file(const DeckDocument *document) {
    return document->path != NULL && !is_shipped_or_leads_there(document->path);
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
