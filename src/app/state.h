// What the Shell holds, and the calls that its files share. Private to this folder.
#pragma once

#include "app/shell.h"
#include "widgets/widgets.h"

typedef struct {
    bool open;
    int page;
    Scroll scroll;
} HelpDialog;

typedef struct {
    double flip_ends;
    Scroll scroll;
} ZoomDialog;

struct Shell {
    App *app;
    Ui *ui;
    Settings saved_settings;
    double save_time; // INFINITY when the settings are saved
    int width, height;
    double display_scale;

    void *screens[SCREEN_COUNT]; // NULL until needed
    bool has_recovery[SCREEN_COUNT];
    bool tables_open; // over the battle
    bool settings_open;
    HelpDialog help;
    ZoomDialog zoom;
    bool has_painted, has_quit;
};

typedef struct {
    const char *title;
    const ScreenType *type;
} Tab;

// screens.c
extern const Tab TABS[SCREEN_COUNT];
void *screen_state(Shell *shell, ScreenId screen);
// Does what screens asked for during the last pass.
void screens_serve(Shell *shell);

// frame.c
void shell_frame(Ui *ui, void *data);

// Each dialog has a file of its own, and does nothing while it is closed.
void help_dialog(Shell *shell);
void settings_dialog(Shell *shell);
void zoom_dialog(Shell *shell);
void zoom_dialog_close(Shell *shell);
