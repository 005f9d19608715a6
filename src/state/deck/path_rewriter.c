#include "state/deck/path_rewriter.h"

#include "base/folders.h"
#include "base/text.h"
#include "formats/deck/deck_pictures.h"
#include "model/deck_files.h"
#include "model/layout_fields.h"
#include "paint/picture.h"
#include "paint/picture_formats.h"
#include "state/deck/deck_columns.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"

#include <string.h>

bool is_picture_or_font(const char *path) {
    if (folders_is_shipped(path)) {
        return true;
    }
    if (font_file_has_suffix(path)) {
        return font_file_read(path) != NULL;
    }
    PictureStore store = picture_store_new(1);
    const bool sound = picture_get(&store, path)->state == PICTURE_SOUND;
    picture_store_free(&store);
    return sound;
}

// NULL leaves the path as it is.
static char *rewritten_path(const PathRewriter *rewriter, const char *written) {
    const Deck *old = rewriter->document->deck;
    GHashTable *chosen = rewriter->document->chosen_pictures;
    g_autofree char *trimmed = text_trim(written);
    if (*trimmed == '\0' || (!rewriter->moves && g_hash_table_size(chosen) == 0)) {
        return NULL;
    }
    g_autofree char *source = deck_resolve_path(old, trimmed);
    const bool is_full = g_path_is_absolute(trimmed);
    const bool is_chosen = g_hash_table_contains(chosen, source);
    if (!g_file_test(source, G_FILE_TEST_IS_REGULAR) ||
        (!rewriter->moves && !(is_chosen && is_full))) {
        return NULL;
    }
    if (rewriter->copier == NULL) {
        return g_steal_pointer(&source);
    }
    const bool may_copy = (is_chosen || deck_owns_file(old, source)) && is_picture_or_font(source);
    char *copy = may_copy ? copier_copy(rewriter->copier, source, NULL) : NULL;
    return copy != NULL || is_full ? copy : copier_path_from_deck(rewriter->copier, source);
}

// Those in the deck's folder are left to copy_layout_files, which does nothing for the history.
static bool needs_new_path(const PathRewriter *rewriter, const char *written) {
    return rewriter->copier == NULL || g_path_is_absolute(written) ||
           g_str_has_prefix(written, "..");
}

// A column that the layout takes no picture from is the user's alone, but for a picture chosen for
// it.
static bool is_layout_picture(const PathRewriter *rewriter, int column, const char *cell) {
    const DeckDocument *document = rewriter->document;
    return needs_new_path(rewriter, cell) && is_picture_name(cell) &&
           (g_hash_table_contains(document->chosen_pictures, cell) ||
            deck_column_is_used(document, column, NULL, "file"));
}

static void rewrite_row(const PathRewriter *rewriter, SheetRow *row) {
    for (int column = 0; column < sheet_cell_count(row); column++) {
        const char *cell = sheet_cell(row, column);
        g_autofree char *path =
            column == rewriter->art_column || is_layout_picture(rewriter, column, cell)
                ? rewritten_path(rewriter, cell)
                : NULL;
        if (path != NULL) {
            sheet_set_cell(row, column, path);
        }
    }
}

static bool is_beside_layout(const Deck *deck, const char *written) {
    g_autofree char *by_deck = deck_resolve_path(deck, written);
    return !g_str_equal(by_deck, deck_layout_file(deck, written));
}

static bool template_is_written(const Template *template, const char *written) {
    g_autoptr(GString) text = g_string_new(NULL);
    const TemplatePart *part = template->parts;
    for (; part->field != NULL; part++) {
        g_string_append_printf(text, "%s{%s}", part->words, part->field->name);
    }
    g_string_append(text, part->words);
    return text_find_key(written, (const char *const[]){text->str, NULL}) == 0;
}

// For any card, if the value has fields.
static bool names_file_beside_layout(const Deck *deck, const IniLine *line) {
    bool found = is_beside_layout(deck, line->value);
    for (int i = 0; i < deck->layout->element_count && !found; i++) {
        const Element *element = &deck->layout->elements[i];
        const LayoutKey *key = layout_key_find(element->type, line->name);
        const Template *template = key != NULL ? element_template(element, key->name) : NULL;
        if (template == NULL || !template_is_written(template, line->value)) {
            continue;
        }
        for (int card = 0; card < deck->rules.card_count && !found; card++) {
            g_autofree char *written = template_fill(template, deck, (CardId)card, false);
            found =
                !template_is_empty(template, deck, (CardId)card) && is_beside_layout(deck, written);
        }
    }
    return found;
}

// As the deck would name it from its present folder.
static char *path_from_deck(const PathRewriter *rewriter, const IniLine *line) {
    const Deck *deck = rewriter->document->deck;
    if (!rewriter->copies_layout || !names_file_beside_layout(deck, line)) {
        return g_strdup(line->value);
    }
    g_autofree char *folder = g_path_get_dirname(deck->layout_path);
    g_autofree char *full = g_canonicalize_filename(line->value, folder);
    return folders_path_from(full, deck->folder);
}

static char *rewritten_layout_path(const PathRewriter *rewriter, const IniLine *line) {
    if (line->kind != INI_ENTRY ||
        !(text_same(line->name, "file") || font_file_has_suffix(line->value))) {
        return NULL;
    }
    g_autofree char *written = path_from_deck(rewriter, line);
    char *path = NULL;
    if (strchr(written, '{') == NULL && needs_new_path(rewriter, written)) {
        path = rewritten_path(rewriter, written);
    } else if (rewriter->moves && g_str_has_prefix(written, "..")) {
        path = g_canonicalize_filename(written, rewriter->document->deck->folder);
    }
    return path != NULL ? path : g_steal_pointer(&written);
}

char *rewrite_layout(const PathRewriter *rewriter, const char *text) {
    g_autoptr(Ini) ini = ini_parse(text);
    bool changed = false;
    for (int i = 0; i < ini_line_count(ini) && ini_line_count(ini) <= INI_MAX_LINES; i++) {
        g_autofree char *path = rewritten_layout_path(rewriter, ini_line(ini, i));
        if (path != NULL && !g_str_equal(path, ini_line(ini, i)->value)) {
            ini_set_line_value(ini, i, path);
            changed = true;
        }
    }
    return changed ? ini_to_text(ini) : g_strdup(text);
}

void copy_layout_files(const PathRewriter *rewriter) {
    const Deck *deck = rewriter->document->deck;
    if (!rewriter->moves || deck->folder == NULL) {
        return;
    }
    g_autoptr(GArray) uses = deck_layout_uses(deck);
    for (guint i = 0; i < uses->len; i++) {
        const PictureUse *use = &g_array_index(uses, PictureUse, i);
        const char *near = folders_relative(use->path, deck->folder);
        if (near != NULL && deck_owns_file(deck, use->path) && is_picture_or_font(use->path)) {
            copier_copy_as(rewriter->copier, use->path, near);
        }
    }
}

// A layout may take a font or a picture from any setting.
static bool names_file(const PathRewriter *rewriter, const IniLine *line) {
    return line->kind == INI_ENTRY &&
           (text_same(line->name, "icon") ||
            ((font_file_has_suffix(line->value) || is_picture_name(line->value)) &&
             needs_new_path(rewriter, line->value)));
}

void rewrite_settings(const PathRewriter *rewriter, Ini *ini) {
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *line = ini_line(ini, i);
        g_autofree char *path =
            names_file(rewriter, line) ? rewritten_path(rewriter, line->value) : NULL;
        if (path != NULL) {
            ini_set_line_value(ini, i, path);
        }
    }
}

static int art_column_of(const DeckDocument *document, const Sheet *sheet) {
    return deck_headings_find(document->deck, sheet, document->ini, NULL, NULL).at[COLUMN_ART];
}

void rewrite_sheet(PathRewriter *rewriter, const Sheet *sheet) {
    rewriter->art_column = art_column_of(rewriter->document, sheet);
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        rewrite_row(rewriter, sheet_row(sheet, i));
    }
}

static void rewrite_change(PathRewriter *rewriter, Change *change, const Ini *saved) {
    if (change->kind == CHANGE_INI) {
        const char *name = deck_layout_setting(change->ini);
        rewrite_settings(rewriter, change->ini);
        if (name != NULL && g_strcmp0(name, deck_layout_setting(rewriter->document->ini)) == 0) {
            ini_set(change->ini, "deck", "layout", deck_layout_setting(saved));
        }
    } else if (change->kind == CHANGE_LAYOUT && change->layout != NULL &&
               (rewriter->moves || rewriter->copies_layout)) {
        g_autofree char *old = change->layout;
        change->layout = rewrite_layout(rewriter, old);
    } else if (change->kind == CHANGE_SHEET) {
        rewrite_sheet(rewriter, change->sheet);
    } else if (change->kind == CHANGE_ROW || change->kind == CHANGE_INSERT) {
        rewrite_row(rewriter, change->row);
    }
}

// It works outwards from the present, since the art column may have been elsewhere before a reload.
static void rewrite_steps(PathRewriter *rewriter, const Ini *saved, int direction) {
    const DeckDocument *document = rewriter->document;
    rewriter->art_column = document->headings.at[COLUMN_ART];
    for (int i = document->done - (direction < 0); i >= 0 && i < (int)document->steps->len;
         i += direction) {
        const GArray *changes = ((const Step *)document->steps->pdata[i])->changes;
        for (guint j = 0; j < changes->len; j++) {
            rewrite_change(rewriter, &g_array_index(changes, Change, j), saved);
        }
    }
}

void rewrite_history(PathRewriter *rewriter, const Ini *saved) {
    rewriter->copier = NULL;
    rewrite_steps(rewriter, saved, -1);
    rewrite_steps(rewriter, saved, 1);
}
