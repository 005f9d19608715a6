#include "state/deck/watched_deck.h"

#include "formats/deck/deck_file.h"
#include "state/deck/deck_watch.h"

enum { POLL_MILLISECONDS = 500 };

struct WatchedDeck {
    const Deck *deck;
    DeckWatch watch;
    guint timer;
    ChangeFlag *changes;
    char *warning;
};

static gboolean read_if_changed(gpointer data) {
    WatchedDeck *watched = data;
    const DeckChanges changes = deck_watch_poll(&watched->watch, watched->deck, 0);
    if (!changes.files && !changes.pictures) {
        return G_SOURCE_CONTINUE;
    }
    g_autoptr(DeckRef) deck = deck_load(watched->deck->path, NULL);
    g_clear_pointer(&watched->warning, g_free);
    if (deck != NULL) {
        deck_replace(&watched->deck, deck);
    } else {
        g_autofree char *name = g_filename_display_basename(watched->deck->path);
        watched->warning =
            g_strdup_printf("%s has gone or has errors, so it is used as it was before.", name);
    }
    change_flag_raise(watched->changes);
    return G_SOURCE_CONTINUE;
}

WatchedDeck *watched_deck_open(const char *path, ChangeFlag *changes, Problems *problems) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    const Deck *deck = deck_load(full, problems);
    if (deck == NULL) {
        return NULL;
    }
    WatchedDeck *watched = g_new(WatchedDeck, 1);
    *watched = (WatchedDeck){deck, .changes = changes};
    deck_watch_poll(&watched->watch, deck, 0);
    watched->timer = g_timeout_add(POLL_MILLISECONDS, read_if_changed, watched);
    return watched;
}

void watched_deck_free(WatchedDeck *watched) {
    if (watched != NULL) {
        g_source_remove(watched->timer);
        deck_watch_clear(&watched->watch);
        deck_unref(watched->deck);
        g_free(watched->warning);
        g_free(watched);
    }
}

const Deck *watched_deck_latest(const WatchedDeck *watched) {
    return watched != NULL ? watched->deck : NULL;
}

char *watched_deck_take_warning(WatchedDeck *watched) {
    return watched != NULL ? g_steal_pointer(&watched->warning) : NULL;
}
