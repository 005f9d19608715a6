// What the App holds, and the calls that the shell's files share. Private to the shell.
#pragma once

#include "app/help.h"
#include "app/shell.h"

#include <stdatomic.h>

#define NO_SCREEN SCREEN_COUNT

// All zero is closed.
typedef struct {
    const Deck *deck;
    CardId card;
    CardSide side;
    double flip_ends;
    Scroll scroll;
} CardZoom;

struct App {
    Desktop desktop;
    Ui *ui;
    Painter *painter;
    const Deck *deck;
    GPtrArray *old_decks; // replaced in this pass, which may still be using them

    Settings settings, saved_settings;
    double save_time; // INFINITY when the settings are saved
    int width, height;
    double display_scale;

    Rng seeds;
    guint64 next_seed;

    void *screens[SCREEN_COUNT]; // NULL until needed
    bool has_recovery[SCREEN_COUNT];
    ScreenId current, wanted, overlay;
    GQueue requests; // of Request, each owning its path
    bool settings_open;
    HelpDialog help;
    CardZoom zoom;

    ChangeFlag stale; // the frame needs painting
    bool has_painted, quit_wanted, has_quit;
};

// frame.c
void shell_frame(Ui *ui, void *data);

// screens.c
void *screen_state(App *app, ScreenId screen);
// Does what screens asked for during the last pass.
void screens_serve(App *app);
void screens_destroy(App *app);

// zoom_dialog.c
void card_zoom_close(CardZoom *zoom);
void card_zoom_dialog(App *app);

// settings_dialog.c
void settings_dialog(App *app);
