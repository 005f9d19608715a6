// The Settings dialog. Each change applies at once.
#include "app/state.h"

#include "widgets/widgets.h"

#include <math.h>

enum { WIDTH = 520, HEIGHT = 416, CHOICE_COUNT = 4 };

static void number_choice(Ui *ui, Rect *area, const char *label,
                          const char *const names[CHOICE_COUNT], const double values[CHOICE_COUNT],
                          double *value) {
    int chosen = 0;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        if (fabs(values[i] - *value) < fabs(values[chosen] - *value)) {
            chosen = i;
        }
    }
    const Rect rect = ui_form_row(ui, area, label, (FormRow){.label_width = 140});
    if (ui_segmented(ui, rect, label, names, CHOICE_COUNT, &chosen)) {
        *value = values[chosen];
    }
}

static void heading(Ui *ui, Rect *area, const char *text) {
    ui_text(ui, rect_cut_top(area, LINE_HEIGHT, GAP_SMALL), text, (TextStyle){.font = FONT_STRONG});
}

static void option(Ui *ui, Rect *area, const char *label, bool *value) {
    ui_checkbox(ui, rect_cut_top(area, 28, GAP_SMALL), label, value);
}

void settings_dialog(App *app) {
    static const char *const SCALE_NAMES[] = {"Auto", "100%", "150%", "200%"};
    static const double SCALES[] = {0, 1, 1.5, 2};
    static const char *const SPEED_NAMES[] = {"Slow", "Normal", "Fast", "Fastest"};
    static const double SPEEDS[] = {0.5, 1, 2, 4};
    Ui *ui = app->ui;
    Settings *settings = &app->settings;
    Rect area = ui_dialog_begin(ui, "Settings", WIDTH, HEIGHT, &app->settings_open);

    heading(ui, &area, "Window");
    number_choice(ui, &area, "Interface size", SCALE_NAMES, SCALES, &settings->scale);
    option(ui, &area, "Full screen", &settings->full_screen);
    ui_divider(ui, rect_cut_top(&area, GAP_LARGE, GAP_SMALL));

    heading(ui, &area, "Battles");
    number_choice(ui, &area, "Animation speed", SPEED_NAMES, SPEEDS, &settings->animation_speed);
    option(ui, &area, "Reduce motion", &settings->reduced_motion);
    option(ui, &area, "Show the odds bar", &settings->show_odds);
    option(ui, &area, "Offer a hint while building a stack", &settings->show_hint);

    Rect foot = rect_cut_bottom(&area, 36, 0);
    if (ui_button(ui, rect_cut_right(&foot, 88, GAP), "Done",
                  (Button){.kind = BUTTON_PRIMARY, .autofocus = true})) {
        app->settings_open = false;
    }
    if (settings->scale > ui_scale(ui)) {
        ui_text(ui, foot,
                ui_format(ui, "This window has room for %d%%. Enlarge it for more.",
                          (int)(ui_scale(ui) * 100)),
                (TextStyle){.font = FONT_SMALL, .colour = theme.warning});
    }
    ui_dialog_end(ui);
}
