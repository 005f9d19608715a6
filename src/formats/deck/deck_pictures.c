#include "formats/deck/deck_pictures.h"

#include "base/folders.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "model/deck_files.h"
#include "model/layout_fields.h"

enum { MAX_LISTED_FOLDERS = 4 };

typedef struct {
    const Deck *deck;
    GArray *uses;
    GHashTable *seen; // the deck's own strings
} Listing;

static void add_once(const Listing *listing, PictureUse use, const char *path) {
    use.path = path;
    if (g_hash_table_add(listing->seen, (char *)path)) {
        g_array_append_val(listing->uses, use);
    }
}

static void add_named(const Listing *listing, PictureUse use, const char *written) {
    if (text_is_nothing(written)) {
        return;
    }
    if (!use.is_font) {
        add_once(listing, use, deck_layout_file(listing->deck, written));
        return;
    }
    const DeckFont *font = deck_font(listing->deck, written);
    if (font->path != NULL && font->files->len == 0) {
        add_once(listing, use, font->path);
    }
    for (guint i = 0; i < font->files->len; i++) {
        add_once(listing, use, ((const FontFile *)font->files->pdata[i])->path);
    }
}

static void add_key(const Listing *listing, const Element *element, const char *key,
                    const char *plain) {
    const Deck *deck = listing->deck;
    const Template *template = element_template(element, key);
    const PictureUse use = {.line = template != NULL ? template->line : element->line,
                            .field = key,
                            .layout = deck_layout_name(deck),
                            .is_font = !g_str_equal(key, "file")};
    add_named(listing, use, plain);
    const bool varies = template != NULL && template_card_field(template) != NULL;
    for (int id = 0; template != NULL && id < (varies ? deck->rules.card_count : 1); id++) {
        if (!varies || (!template_is_empty(template, deck, (CardId)id) &&
                        element_is_wanted(element, deck, (CardId)id))) {
            g_autofree char *written = template_fill(template, deck, (CardId)id, false);
            add_named(listing, use, written);
        }
    }
}

GArray *deck_layout_uses(const Deck *deck) {
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(PictureUse));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const Listing listing = {deck, uses, seen};
    const PictureUse font = {.in_ini = true, .field = "font", .is_font = true};
    add_named(&listing, font, deck->style.title_font);
    add_named(&listing, font, deck->style.label_font);
    add_named(&listing, font, deck->style.text_font);
    for (int i = 0; i < deck->layout->element_count; i++) {
        const Element *element = &deck->layout->elements[i];
        add_key(&listing, element, "file", element->style.file);
        add_key(&listing, element, "font", element->style.font);
        add_key(&listing, element, "label_font", element->style.label_font);
    }
    return uses;
}

GArray *deck_picture_uses(const Deck *deck) {
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(PictureUse));
    for (int id = 0; id < deck->rules.card_count; id++) {
        const PictureUse use = {deck->infos[id].art_path, false, deck->infos[id].line,
                                .field = "art"};
        if (use.path != NULL) {
            g_array_append_val(uses, use);
        }
    }
    for (int i = 0; i < deck->symbol_count + DIE_COUNT; i++) {
        const Emblem *emblem = i < DIE_COUNT ? &deck->dice[i] : &deck->symbols[i - DIE_COUNT];
        const PictureUse use = {emblem->icon_path, true, emblem->icon_line, .field = "icon"};
        if (use.path != NULL && use.line > 0) {
            g_array_append_val(uses, use);
        }
    }
    g_autoptr(GArray) more = deck_layout_uses(deck);
    return g_array_append_vals(uses, more->data, more->len);
}

Where picture_use_place(const PictureUse *use, const char *file, const char *ini) {
    const char *own = use->in_ini ? ini : file;
    return (Where){use->layout != NULL ? use->layout : own, use->line, use->field};
}

void deck_check_pictures(const Deck *deck, const char *file, Problems *problems) {
    g_autofree char *ini = deck_ini_path(file);
    g_autoptr(GArray) uses = deck_picture_uses(deck);
    for (guint i = 0; i < uses->len; i++) {
        const PictureUse *use = &g_array_index(uses, PictureUse, i);
        if (!g_file_test(use->path, G_FILE_TEST_IS_REGULAR)) {
            const char *near =
                deck->folder != NULL ? folders_relative(use->path, deck->folder) : NULL;
            problems_warn(problems, picture_use_place(use, file, ini),
                          "cannot find \"%s\"; paths start at the deck's folder",
                          near != NULL ? near : use->path);
        }
    }
}

static bool really_lies_in(const char *real_path, const char *folder) {
    g_autofree char *real_folder = folder != NULL ? file_real_path(folder) : NULL;
    return real_folder != NULL && folders_relative(real_path, real_folder) != NULL;
}

bool deck_owns_file(const Deck *deck, const char *path) {
    g_autofree char *real = file_real_path(path);
    return folders_is_shipped(path) || really_lies_in(real, deck->folder) ||
           really_lies_in(real, deck->link_folder);
}

GPtrArray *deck_outside_pictures(const Deck *deck, GHashTable *accepted) {
    GPtrArray *outside = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) uses = deck_picture_uses(deck);
    for (guint i = 0; i < uses->len; i++) {
        char *path = (char *)g_array_index(uses, PictureUse, i).path;
        if (g_hash_table_contains(accepted, path) || !g_hash_table_add(seen, path) ||
            !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            continue;
        }
        if (deck_owns_file(deck, path)) {
            g_hash_table_add(accepted, g_strdup(path));
        } else {
            g_ptr_array_add(outside, path);
        }
    }
    return outside;
}

// Where they really are, once each, fit to show.
static GStrv real_names(const GPtrArray *paths) {
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *real = file_real_path(paths->pdata[i]);
        g_autofree char *name = g_filename_display_name(real);
        if (!g_hash_table_contains(seen, name)) {
            g_hash_table_add(seen, name);
            g_ptr_array_add(names, g_steal_pointer(&name));
        }
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

char *deck_summarise_paths(const GPtrArray *paths) {
    g_auto(GStrv) names = real_names(paths);
    struct {
        char *path;
        const char *first;
        int count;
    } folders[MAX_LISTED_FOLDERS + 1] = {0}; // the last counts all the rest
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *folder = g_path_get_dirname(*name);
        int at = 0;
        while (at < MAX_LISTED_FOLDERS && folders[at].count > 0 &&
               !g_str_equal(folders[at].path, folder)) {
            at++;
        }
        if (folders[at].count++ == 0) {
            folders[at].path = g_steal_pointer(&folder);
            folders[at].first = *name;
        }
    }
    GString *text = g_string_new(NULL);
    for (int i = 0; i <= MAX_LISTED_FOLDERS && folders[i].count > 0; i++) {
        g_string_append(text, i > 0 ? "\n" : "");
        if (i == MAX_LISTED_FOLDERS) {
            g_string_append_printf(text, "and %d more", folders[i].count);
        } else if (folders[i].count > 1) {
            g_string_append_printf(text, "%d files in %s", folders[i].count, folders[i].path);
        } else {
            g_string_append(text, folders[i].first);
        }
        g_free(folders[i].path);
    }
    return g_string_free(text, FALSE);
}

void deck_warn_of_outside_pictures(const Deck *deck, GHashTable *accepted, const char *file,
                                   Problems *problems) {
    g_autoptr(GHashTable) none = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) outside = deck_outside_pictures(deck, accepted != NULL ? accepted : none);
    if (outside->len > 0) {
        g_auto(GStrv) names = real_names(outside);
        g_autofree char *list = g_strjoinv(", ", names);
        problems_warn(problems, IN_FILE(file),
                      "the deck uses %u file%s outside its folder; look before you share what it "
                      "prints: %s",
                      g_strv_length(names), names[1] != NULL ? "s" : "", list);
    }
}
