#include "state/lab/baseline.h"

void baseline_clear(Baseline *baseline) {
    watched_deck_free(baseline->chosen);
    watched_deck_free(baseline->saved);
    deck_unref(baseline->deck);
    deck_unref(baseline->earlier);
    g_clear_pointer(&baseline->diff, deck_diff_free);
}

bool baseline_choose(Baseline *baseline, const char *path, Problems *problems) {
    WatchedDeck *chosen =
        path != NULL ? watched_deck_open(path, baseline->changes, problems) : NULL;
    if (path != NULL && chosen == NULL) {
        return false;
    }
    watched_deck_free(baseline->chosen);
    baseline->chosen = chosen;
    return true;
}

static void follow_path(Baseline *baseline, const char *path) {
    g_autofree char *full = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    if (baseline->saved == NULL ||
        g_strcmp0(watched_deck_latest(baseline->saved)->path, full) != 0) {
        watched_deck_free(baseline->saved);
        baseline->saved = full != NULL ? watched_deck_open(full, baseline->changes, NULL) : NULL;
    }
}

void baseline_follow(Baseline *baseline, const Deck *deck) {
    const bool is_edited = baseline->deck != deck;
    if (is_edited) {
        deck_replace(&baseline->deck, deck);
        follow_path(baseline, deck->path);
    }
    const Deck *saved = watched_deck_latest(baseline->saved);
    const Deck *earlier = baseline->chosen != NULL ? watched_deck_latest(baseline->chosen)
                          : saved != NULL && !deck_plays_alike(saved, deck) ? saved
                                                                            : NULL;
    if (is_edited || earlier != baseline->earlier) {
        deck_replace(&baseline->earlier, earlier);
        g_clear_pointer(&baseline->diff, deck_diff_free);
        baseline->diff = earlier != NULL ? deck_diff(earlier, deck) : NULL;
    }
}

const CardChange *baseline_change(const Baseline *baseline, CardId card) {
    const GArray *changed = baseline->diff->changed;
    for (guint i = 0; i < changed->len; i++) {
        if (g_array_index(changed, CardChange, i).after == card) {
            return &g_array_index(changed, CardChange, i);
        }
    }
    return NULL;
}

bool baseline_lacks(const Baseline *baseline, CardId card) {
    return deck_find_card(baseline->earlier, baseline->deck->infos[card].name) == CARD_NONE;
}
