#include "model/settings.h"

#include <glib.h>
#include <string.h>

Settings settings_default(void) {
    return (Settings){
        .animation_speed = 1,
        .volume = 70,
        .show_odds = true,
        .show_hint = true,
        .offer_guide = true,
        .players = {player_named("West", PLAYER_HUMAN), player_named("East", PLAYER_HUMAN)},
    };
}

Settings settings_copy(const Settings *settings) {
    Settings copy = *settings;
    for (int i = 0; i < SETTINGS_RECENT_MAX; i++) {
        copy.recent_decks[i] = g_strdup(settings->recent_decks[i]);
    }
    copy.rival_deck = g_strdup(settings->rival_deck);
    return copy;
}

void settings_clear(Settings *settings) {
    g_clear_pointer(&settings->rival_deck, g_free);
    for (int i = 0; i < SETTINGS_RECENT_MAX; i++) {
        g_clear_pointer(&settings->recent_decks[i], g_free);
    }
}

bool settings_equal(const Settings *a, const Settings *b) {
    return a->scale == b->scale && a->animation_speed == b->animation_speed &&
           a->volume == b->volume && a->muted == b->muted &&
           a->reduced_motion == b->reduced_motion && a->show_odds == b->show_odds &&
           a->hints_between_people == b->hints_between_people && a->show_hint == b->show_hint &&
           a->offer_guide == b->offer_guide && a->regroup == b->regroup &&
           a->use_budget == b->use_budget && a->full_screen == b->full_screen &&
           player_equal(&a->players[SIDE_A], &b->players[SIDE_A]) &&
           player_equal(&a->players[SIDE_B], &b->players[SIDE_B]) &&
           g_strcmp0(a->rival_deck, b->rival_deck) == 0 && settings_same_recent_decks(a, b);
}

bool settings_same_recent_decks(const Settings *a, const Settings *b) {
    return g_strv_equal((const char *const *)a->recent_decks, (const char *const *)b->recent_decks);
}

void settings_add_recent_deck(Settings *settings, const char *path) {
    char *full = g_canonicalize_filename(path, NULL);
    char **decks = settings->recent_decks;
    int replaced = 0;
    while (replaced < SETTINGS_RECENT_MAX - 1 && g_strcmp0(decks[replaced], full) != 0) {
        replaced++;
    }
    g_free(decks[replaced]);
    memmove(&decks[1], &decks[0], replaced * sizeof *decks);
    decks[0] = full;
}
