#include "state/deck/deck_watch.h"

#include "base/folders.h"
#include "base/same_file.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"

enum { PICTURES_A_POLL = 48 };

void deck_watch_clear(DeckWatch *watch) {
    g_clear_pointer(&watch->stamps, g_hash_table_unref);
}

static bool has_changed(DeckWatch *watch, const char *path, bool at_first_look) {
    if (path == NULL || folders_is_shipped(path)) {
        return false;
    }
    char *stamp = file_stamp(path);
    const char *old = g_hash_table_lookup(watch->stamps, path);
    const bool changed = old != NULL ? !g_str_equal(old, stamp) : at_first_look;
    g_hash_table_insert(watch->stamps, g_strdup(path), stamp);
    return changed;
}

DeckChanges deck_watch_poll(DeckWatch *watch, const Deck *deck, CardId shown) {
    if (watch->stamps == NULL) {
        watch->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    }
    DeckChanges changes = {false, false};
    if (deck->path != NULL) {
        g_autofree char *ini = deck_ini_path(deck->path);
        changes.files |= has_changed(watch, deck->path, true);
        changes.files |= has_changed(watch, ini, true);
        changes.files |= has_changed(watch, deck->layout_path, true);
    }
    const int count = deck->rules.card_count;
    changes.pictures = has_changed(watch, deck->infos[CLAMP(shown, 0, count - 1)].art_path, false);
    for (int i = 0; i < MIN(count, PICTURES_A_POLL); i++) {
        watch->next_card = (watch->next_card + 1) % count;
        changes.pictures |= has_changed(watch, deck->infos[watch->next_card].art_path, false);
    }
    for (int i = 0; i < DIE_COUNT + deck->symbol_count; i++) {
        const Emblem *emblem = i < DIE_COUNT ? &deck->dice[i] : &deck->symbols[i - DIE_COUNT];
        changes.pictures |= has_changed(watch, emblem->icon_path, false);
    }
    g_autoptr(GArray) uses = deck_layout_uses(deck);
    for (guint i = 0; i < MIN(uses->len, PICTURES_A_POLL); i++) {
        watch->next_use = (watch->next_use + 1) % uses->len;
        changes.pictures |=
            has_changed(watch, g_array_index(uses, PictureUse, watch->next_use).path, false);
    }
    return changes;
}
