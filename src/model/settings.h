// The user's preferences.
#pragma once

#include "model/player.h"

enum { SETTINGS_RECENT_MAX = 8 };

typedef struct {
    double scale;           // 1 to 4; 0 follows the display and the window
    double animation_speed; // 0.25 to 4; 1 is normal
    double volume;          // 0 to 100
    bool muted;
    bool reduced_motion;
    bool show_odds;
    bool show_hint;
    bool hints_between_people; // otherwise only against the computer
    bool offer_guide;          // until it is taken or declined, or a battle is played
    bool regroup;              // these two are for new games
    bool use_budget;
    bool full_screen;
    Player players[SIDE_COUNT];
    char *recent_decks[SETTINGS_RECENT_MAX + 1]; // newest first, ending in NULL
    char *rival_deck;                            // the second side's own; or NULL
} Settings;

Settings settings_default(void);
Settings settings_copy(const Settings *settings);
void settings_clear(Settings *settings);
bool settings_equal(const Settings *a, const Settings *b);

bool settings_same_recent_decks(const Settings *a, const Settings *b);
void settings_add_recent_deck(Settings *settings, const char *path);
