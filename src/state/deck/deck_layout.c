#include "state/deck/deck_layout.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/deck/deck_pictures.h"
#include "formats/layout/layout_file.h"
#include "state/deck/deck_history.h"
#include "state/deck/merge/merge.h"

#include <string.h>

const char *deck_layout_setting(const Ini *ini) {
    const char *name = ini_get(ini, "deck", "layout");
    return name != NULL && *name != '\0' ? name : NULL;
}

static bool has_text(const DeckDocument *document) {
    return document->layout.text != NULL && deck_layout_setting(document->ini) != NULL;
}

bool deck_layout_has_errors(const DeckDocument *document) {
    return has_text(document) && document->layout.parsed == NULL;
}

bool deck_problem_is_in_layout(const DeckDocument *document, const Problem *problem) {
    return has_text(document) && problem->where.file != NULL &&
           g_strcmp0(problem->where.file, document->layout.path) == 0;
}

bool deck_layout_is_in_folder(const DeckDocument *document) {
    const char *path = document->layout.path;
    // The file may not be there yet, and its folder may be reached by a link.
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = file_real_path(folder);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = g_build_filename(real_folder, name, NULL);
    return deck_document_has_own_file(document) && !folders_is_shipped(path) &&
           deck_owns_file(document->deck, real);
}

void deck_layout_clear(DeckLayout *layout) {
    g_free(layout->text);
    g_free(layout->path);
    g_free(layout->disk_text);
    layout_unref(layout->parsed);
    g_free(layout->parsed_text);
    g_clear_pointer(&layout->problems, problems_free);
    g_clear_pointer(&layout->lines, ini_free);
    *layout = (DeckLayout){0};
}

char *deck_layout_read_disk(const DeckDocument *document) {
    const char *path = document->layout.path;
    const char *name = deck_layout_setting(document->ini);
    // A deck that has no folder yet has nothing beside it.
    const bool has_place = document->path != NULL || (name != NULL && g_path_is_absolute(name));
    return path != NULL && has_place ? input_read_text(path, INI_MAX_BYTES, NULL) : NULL;
}

// Such as that its encoding was assumed, which matters until the text is the window's own.
static void add_warnings_of_reading(const DeckLayout *layout) {
    if (g_strcmp0(layout->text, layout->disk_text) == 0) {
        g_autoptr(Problems) found = problems_new();
        g_autofree char *text = input_read_text(layout->path, INI_MAX_BYTES, found);
        if (text != NULL) {
            problems_append(layout->problems, found);
        }
    }
}

static void parse(DeckLayout *layout) {
    if (g_strcmp0(layout->text, layout->parsed_text) == 0) {
        return;
    }
    g_clear_pointer(&layout->problems, problems_free);
    g_clear_pointer(&layout->lines, ini_free);
    layout_unref(layout->parsed);
    g_free(layout->parsed_text);
    layout->parsed_text = g_strdup(layout->text);
    layout->problems = problems_new();
    add_warnings_of_reading(layout);
    layout->parsed = layout_from_text(layout->text, layout->path, layout->problems);
    layout->lines = problems_count(layout->problems) > 0 ? ini_parse(layout->text) : NULL;
}

bool deck_layout_follow(DeckDocument *document, const Deck *deck) {
    DeckLayout *layout = &document->layout;
    const bool is_other = g_strcmp0(layout->path, deck->layout_path) != 0;
    if (is_other || layout->text == NULL) {
        g_free(layout->path);
        g_free(layout->disk_text);
        g_clear_pointer(&layout->parsed_text, g_free);
        layout->path = g_strdup(deck->layout_path);
        layout->disk_text = deck_layout_read_disk(document);
        layout->text = layout->text != NULL ? layout->text : g_strdup(layout->disk_text);
        return has_text(document);
    }
    return false;
}

const Layout *deck_layout_for_compiling(DeckDocument *document, const Deck *earlier) {
    DeckLayout *layout = &document->layout;
    if (!has_text(document)) {
        return NULL;
    }
    parse(layout);
    problems_append(document->problems, layout->problems);
    return layout->parsed != NULL ? layout->parsed : earlier->layout;
}

char *deck_layout_spare_name(const char *deck_path, const char *text) {
    g_autofree char *real = file_follow_link(deck_path);
    g_autofree char *folder = g_path_get_dirname(real);
    g_autofree char *base = g_filename_display_basename(real);
    char *dot = strrchr(base, '.');
    if (dot != NULL && dot > base) {
        *dot = '\0';
    }
    g_autofree char *stem = output_safe_name(base);
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, ".layout", NULL)
                                            : g_strdup_printf("%s %d.layout", stem, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *held = text != NULL ? input_read_text(path, INI_MAX_BYTES, NULL) : NULL;
        if (!g_file_test(path, G_FILE_TEST_EXISTS) || (held != NULL && g_str_equal(held, text))) {
            return g_steal_pointer(&name);
        }
    }
}

void step_change_layout(DeckDocument *document, const char *text) {
    if (!has_text(document) || document->layout.parsed == NULL) {
        g_autofree char *name = document->path != NULL
                                    ? deck_layout_spare_name(document->path, NULL)
                                    : g_strdup("deck.layout");
        Ini *ini = step_change_ini(document);
        ini_set(ini, "deck", "layout", name);
        ini_set(ini, "deck", "frame", NULL);
    }
    step_replace_layout(document, g_strdup(text));
}

bool deck_edit_use_layout(DeckDocument *document, const char *path, Problems *problems) {
    char *text = input_read_text(path, INI_MAX_BYTES, problems);
    if (text == NULL || !g_utf8_validate(path, -1, NULL)) {
        g_free(text);
        return problems_error(problems, IN_FILE(path), "a deck cannot hold this name; rename it");
    }
    g_autofree char *written = folders_path_from(
        path, deck_document_has_own_file(document) ? document->deck->folder : NULL);
    step_begin(document, "use a layout file", CARD_NONE);
    Ini *ini = step_change_ini(document);
    ini_set(ini, "deck", "layout", written);
    ini_set(ini, "deck", "frame", NULL);
    step_replace_layout(document, text);
    step_end(document, STEP_SINGLE);
    return true;
}

const char *deck_layout_line(const DeckDocument *document, int index) {
    const Ini *lines = document->layout.lines;
    // Past the limit, the lines are not all there to be written back.
    return lines != NULL && index >= 0 && index < ini_line_count(lines) &&
                   ini_line_count(lines) <= INI_MAX_LINES
               ? ini_line(lines, index)->text
               : NULL;
}

void deck_edit_layout_line(DeckDocument *document, int index, const char *text) {
    g_autoptr(Ini) lines = ini_parse(document->layout.text);
    ini_replace_line(lines, index, text);
    step_begin(document, "correct the layout", CARD_NONE);
    step_replace_layout(document, ini_to_text(lines));
    step_end(document, STEP_SINGLE);
}

char *deck_layout_merge(const DeckDocument *document, const char *on_disk, const Ini *merged,
                        Conflicts *conflicts) {
    const DeckLayout *layout = &document->layout;
    if (!has_text(document) ||
        g_strcmp0(deck_layout_setting(merged), deck_layout_setting(document->ini)) != 0) {
        return NULL;
    }
    if (on_disk == NULL || g_strcmp0(on_disk, layout->disk_text) == 0) {
        return g_strdup(layout->text);
    }
    if (g_strcmp0(layout->text, layout->disk_text) == 0) {
        return g_strdup(on_disk);
    }
    return merge_layouts(layout->disk_text != NULL ? layout->disk_text : "", layout->text, on_disk,
                         conflicts);
}
