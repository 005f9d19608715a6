// The user's preferences, kept in settings.ini in their configuration folder.
#pragma once

#include "base/problems.h"
#include "model/player.h"

enum { SETTINGS_RECENT_MAX = 8 };

typedef struct {
    double scale;           // 1 to 4; 0 follows the display and the window
    double animation_speed; // 0.25 to 4; 1 is normal
    bool reduced_motion;
    bool show_odds;
    bool show_hint;
    bool full_screen;
    Player players[SIDE_COUNT];
    char *recent_decks[SETTINGS_RECENT_MAX + 1]; // newest first, ending in NULL
} Settings;

// Never fails: whatever is missing or damaged takes its default.
Settings settings_load(void);
Settings settings_copy(const Settings *settings);
void settings_clear(Settings *settings);
bool settings_equal(const Settings *a, const Settings *b);
// Atomically writes what differs from `before`, so that changes made meanwhile by another copy of
// the program are kept.
bool settings_save(const Settings *settings, const Settings *before, Problems *problems);

void settings_add_recent_deck(Settings *settings, const char *path);
