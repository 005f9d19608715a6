// The shell around the screens, and the services that it gives them. UI thread only.
#pragma once

#include "files/deck/deck.h"
#include "files/settings.h"
#include "paint/painter.h"
#include "ui/pieces/zoom.h"
#include "ui/screen.h"

typedef struct {
    const char *path;   // a deck or a save, or NULL
    const char *screen; // "battle", "cards" and so on, or NULL
    bool has_seed;
    guint64 seed;
    int width, height; // in pixels; 0 chooses
} AppOptions;

// Opens the window and returns when it is closed. False if it could not open.
bool app_run(const AppOptions *options, GError **error);

Ui *app_ui(App *app);
Painter *app_painter(App *app);
CardZoom *app_card_zoom(App *app);

// Never NULL. It may be replaced between any two passes: take a reference to keep it, and compare
// `serial` to notice a change.
const Deck *app_deck(App *app);
// Takes its own reference. A deck with a path is remembered as the last and a recent one.
void app_set_deck(App *app, const Deck *deck);

// Change the fields freely: the shell saves whatever has changed.
Settings *app_settings(App *app);
// A new seed each time; under --seed, that seed and then a fixed sequence.
guint64 app_fresh_seed(App *app);

// Copies the request. After this pass its screen comes to the front and receives it.
void app_request(App *app, Request request);
// Opens a deck, save or picture as if it had been dropped on the window.
void app_open_path(App *app, const char *path);
void app_show(App *app, ScreenId screen);
ScreenId app_current_screen(const App *app);
// NULL if the program was built without it.
const ScreenType *app_screen_type(ScreenId screen);
const char *app_screen_title(ScreenId screen);
// The keys that work on every screen; ends with an empty entry.
const KeyHelp *app_keys(void);
// Shows that screen's `overlay` over the current one. The shell does so for T on the battle screen.
void app_open_overlay(App *app, ScreenId screen);

// Shows a file or folder in the desktop's own program, or a toast if that fails.
void app_launch(App *app, const char *path);
// Asks each screen's `may_quit`, then closes the window.
void app_quit(App *app);

// GLib's default main context runs between passes, whichever screen is in front, so timeouts and
// file monitors work. A callback that changes what is shown calls this. Safe from any thread.
void app_redraw(App *app);
