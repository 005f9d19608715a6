// Starts the window.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *path;   // a deck or a save, or NULL
    const char *rival;  // a deck, or NULL
    const char *screen; // "battle", "cards" and so on, or NULL
    bool has_seed;
    guint64 seed;
    int width, height; // in pixels; 0 chooses
} AppOptions;

// Opens the window and returns when it is closed. False if it could not open.
bool app_run(const AppOptions *options, GError **error);
