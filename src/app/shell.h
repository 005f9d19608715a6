// The App without its window: what the window, and tests that have none, drive it through.
#pragma once

#include "app/run.h"
#include "screens/app.h"
#include "widgets/host.h"

enum { WINDOW_MIN_WIDTH = 1024, WINDOW_MIN_HEIGHT = 640, WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

// What lies outside the App. Any of these may be NULL.
typedef struct {
    // Called from any thread when the App wants to be stepped.
    void (*wake)(void);
    // Shows a file or folder in the desktop's own program.
    bool (*launch)(const char *path);
} Desktop;

// NULL if there is no deck to start with.
App *shell_new(const AppOptions *options, Desktop desktop, GError **error);
void shell_free(App *app);

// The size is in device pixels. `display_scale` is 1 for a display of 96 dots an inch.
void shell_resize(App *app, int width, int height, double display_scale);
void shell_handle(App *app, Input input);
// `point` is in device pixels.
void shell_drop(App *app, const char *path, Point point);
// Moves the clock and does whatever is due. True if the frame needs painting.
bool shell_step(App *app, double seconds);
void shell_paint(App *app, cairo_surface_t *surface);
bool shell_has_quit(const App *app);
