// Uses the program as a person would, finding controls by their names. driver_headless runs it in
// this process on a virtual clock; window/window.h runs the real one. Whatever goes wrong fails the
// test and lists what was on screen.
#pragma once

#include "app/shell.h"

typedef struct Driver Driver;

typedef struct {
    const char *path;   // a deck or a save to open
    const char *screen; // "battle", "cards" and so on
    guint64 seed;       // default 1
    int width, height;  // default 1280 by 720
    double scale;       // default 1
    // Keeps the settings, autosaves and documents of the last driver, as after a restart.
    bool keep_home;
} DriverOptions;

Driver *driver_headless(DriverOptions options);
// Runs a frame function alone, with no shell, to test widgets.
Driver *driver_of_frame(UiFrame frame, void *data, DriverOptions options);
// Ends the program without asking about unsaved work; the real one is killed outright.
void driver_free(Driver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Driver, driver_free)

// The scratch folder that is the program's home. Choosers stay inside the scratch folder.
const char *driver_home(void);

// Each returns once the program has handled the input and painted. Points are in device pixels.
// Those that take a name wait for a usable control of that name, or else use a text that matches.
void driver_click(Driver *driver, const char *name);
void driver_click_at(Driver *driver, Point point);
void driver_double_click(Driver *driver, Point point);
void driver_right_click(Driver *driver, Point point);
void driver_move(Driver *driver, Point point);
void driver_button(Driver *driver, bool down);
void driver_drag(Driver *driver, Point from, Point to);
// Positive is away from the user.
void driver_wheel(Driver *driver, int notches);
// X11 key names, split by spaces: "ctrl+a Tab shift+Left Return space Escape F1 Page_Down".
void driver_keys(Driver *driver, const char *keys);
void driver_type(Driver *driver, const char *text);
// Clicks a field and replaces its text.
void driver_fill(Driver *driver, const char *name, const char *text);
// Presses Tab until the control has the focus.
void driver_tab_to(Driver *driver, const char *name);
void driver_resize(Driver *driver, int width, int height);
void driver_wait(Driver *driver, double seconds);

// Waits until some text on screen contains `part`, letting animations and background work run.
void driver_expect(Driver *driver, const char *part);
void driver_expect_gone(Driver *driver, const char *part);
bool driver_sees(Driver *driver, const char *part);
// The last usable control of that name as things stand, or NULL. It lasts until the next action.
const ShownItem *driver_control(Driver *driver, const char *name);
// Waits for the control or text, and returns its centre.
Point driver_find(Driver *driver, const char *name);
// The name of the focused control, or "".
const char *driver_focus(Driver *driver);
const ShownItem *driver_shown_items(Driver *driver, int *count);
// All that is on screen, a line each, for the caller to g_free.
char *driver_describe(Driver *driver);

// Headless drivers only.
Shell *driver_shell(Driver *driver);
App *driver_app(Driver *driver);
void driver_input(Driver *driver, Input input);
void driver_drop(Driver *driver, const char *path, Point point);
// The frame last painted, as 0xRRGGBB, to compare with g_bytes_equal.
GBytes *driver_pixels(Driver *driver);
// True if the program has asked for no further frame.
bool driver_is_idle(Driver *driver);
// The same, once background work has had its last frame. The clock stands still meanwhile, so an
// animation that is still running makes it false.
bool driver_comes_to_rest(Driver *driver);
