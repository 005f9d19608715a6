#include "formats/settings_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/lock.h"
#include "base/output.h"
#include "base/text.h"
#include "formats/ini.h"

#include <glib/gstdio.h>
#include <stddef.h>

static const char FILE_NAME[] = "settings.ini";
static const char *const PLAYER_SECTIONS[SIDE_COUNT] = {"player 1", "player 2"};
static const char RECENT_SECTION[] = "recent decks";

static const struct {
    const char *section, *key;
    size_t offset;
} SWITCHES[] = {
    {"window", "full_screen", offsetof(Settings, full_screen)},
    {"play", "reduced_motion", offsetof(Settings, reduced_motion)},
    {"play", "show_odds", offsetof(Settings, show_odds)},
    {"play", "show_hint", offsetof(Settings, show_hint)},
    {"play", "hints_between_people", offsetof(Settings, hints_between_people)},
    {"play", "offer_guide", offsetof(Settings, offer_guide)},
    {"play", "regroup", offsetof(Settings, regroup)},
    {"play", "use_budget", offsetof(Settings, use_budget)},
    {"sound", "muted", offsetof(Settings, muted)},
};

static bool switch_value(const Settings *settings, size_t index) {
    return *(const bool *)((const char *)settings + SWITCHES[index].offset);
}

static Ini *read_ini(void) {
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, FILE_NAME);
    g_autofree char *text = input_read_text(path, INI_MAX_BYTES, NULL);
    return ini_parse(text ? text : "");
}

static const char *entry(const Ini *ini, const char *section, const char *key) {
    const char *value = ini_get(ini, section, key);
    return value ? value : "";
}

static double number_or(const char *text, double min, double max, double fallback) {
    double value = 0;
    return text_parse_number(text, &value) && value >= min && value <= max ? value : fallback;
}

static Player read_player(const Ini *ini, Side side, const Player *fallback) {
    const char *name = entry(ini, PLAYER_SECTIONS[side], "name");
    const int kind = text_find_key(entry(ini, PLAYER_SECTIONS[side], "kind"), PLAYER_KIND_KEYS);
    return player_named(text_is_blank(name) ? fallback->name : name,
                        kind < 0 ? fallback->kind : (PlayerKind)kind);
}

// Decks are stored as file URIs, since a path need not be text.
static void read_recent_decks(const Ini *ini, Settings *settings) {
    for (int i = SETTINGS_RECENT_MAX; i > 0; i--) {
        g_autofree char *key = g_strdup_printf("%d", i);
        g_autofree char *path = g_filename_from_uri(entry(ini, RECENT_SECTION, key), NULL, NULL);
        if (path) {
            settings_add_recent_deck(settings, path);
        }
    }
}

Settings settings_load(void) {
    g_autoptr(Ini) ini = read_ini();
    Settings settings = settings_default();
    settings.scale = number_or(entry(ini, "window", "scale"), 1, 4, settings.scale);
    settings.animation_speed =
        number_or(entry(ini, "play", "animation_speed"), 0.25, 4, settings.animation_speed);
    settings.volume = number_or(entry(ini, "sound", "volume"), 0, 100, settings.volume);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        settings.players[side] = read_player(ini, side, &settings.players[side]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SWITCHES); i++) {
        text_parse_yes_no(entry(ini, SWITCHES[i].section, SWITCHES[i].key),
                          (bool *)((char *)&settings + SWITCHES[i].offset));
    }
    read_recent_decks(ini, &settings);
    settings.rival_deck = g_filename_from_uri(entry(ini, "play", "rival_deck"), NULL, NULL);
    return settings;
}

// Puts the decks used here since `before` ahead of those in the file now.
static void write_recent_decks(Ini *ini, const Settings *settings, const Settings *before) {
    Settings merged = {0};
    read_recent_decks(ini, &merged);
    for (int i = SETTINGS_RECENT_MAX - 1; i >= 0; i--) {
        const char *path = settings->recent_decks[i];
        if (path && (i == 0 || !g_strv_contains((const char *const *)before->recent_decks, path))) {
            settings_add_recent_deck(&merged, path);
        }
    }
    for (int i = 0; i < SETTINGS_RECENT_MAX; i++) {
        const char *path = merged.recent_decks[i];
        g_autofree char *key = g_strdup_printf("%d", i + 1);
        g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
        ini_set(ini, RECENT_SECTION, key, uri);
    }
    settings_clear(&merged);
}

static void write_changes(Ini *ini, const Settings *settings, const Settings *before) {
    if (settings->scale != before->scale) {
        g_autofree char *scale = text_from_number(settings->scale);
        ini_set(ini, "window", "scale", settings->scale > 0 ? scale : "auto");
    }
    if (settings->animation_speed != before->animation_speed) {
        g_autofree char *speed = text_from_number(settings->animation_speed);
        ini_set(ini, "play", "animation_speed", speed);
    }
    if (settings->volume != before->volume) {
        g_autofree char *volume = text_from_number(settings->volume);
        ini_set(ini, "sound", "volume", volume);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SWITCHES); i++) {
        const bool on = switch_value(settings, i);
        if (on != switch_value(before, i)) {
            ini_set(ini, SWITCHES[i].section, SWITCHES[i].key, on ? "yes" : "no");
        }
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Player *player = &settings->players[side];
        if (!player_equal(player, &before->players[side])) {
            ini_set(ini, PLAYER_SECTIONS[side], "name", player->name);
            ini_set(ini, PLAYER_SECTIONS[side], "kind", PLAYER_KIND_KEYS[player->kind]);
        }
    }
    if (g_strcmp0(settings->rival_deck, before->rival_deck) != 0) {
        const char *path = settings->rival_deck;
        g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
        ini_set(ini, "play", "rival_deck", uri);
    }
    if (!settings_same_recent_decks(settings, before)) {
        write_recent_decks(ini, settings, before);
    }
}

// Another copy holds the lock only while it writes. Without one, the file is still never torn.
static int wait_for_lock(void) {
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, "settings.lock");
    return lock_wait(path);
}

bool settings_save(const Settings *settings, const Settings *before, Problems *problems) {
    g_autofree char *folder = folders_user_path(FOLDER_CONFIG, NULL);
    if (!output_make_folder(folder, problems)) {
        return false;
    }
    const int lock = wait_for_lock();
    g_autoptr(Ini) ini = read_ini();
    ini_set(ini, "settings", "version", "1");
    write_changes(ini, settings, before);
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, FILE_NAME);
    g_autofree char *text = ini_to_text(ini);
    const bool written = output_write_text(path, text, problems);
    if (lock >= 0) {
        g_close(lock, NULL);
    }
    return written;
}
