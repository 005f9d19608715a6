// The Settings dialog. Each change applies at once.
#include "app/state.h"

#include <math.h>

enum { WIDTH = 520, HEIGHT = 556, LABEL_WIDTH = 140, CHOICE_COUNT = 4 };

static int nearest_choice(const double values[CHOICE_COUNT], double value) {
    int nearest = 0;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        nearest = fabs(values[i] - value) < fabs(values[nearest] - value) ? i : nearest;
    }
    return nearest;
}

void settings_dialog(Shell *shell) {
    static const char *const SCALE_NAMES[] = {"Auto", "100%", "150%", "200%"};
    static const double SCALES[] = {0, 1, 1.5, 2};
    static const char *const SPEED_NAMES[] = {"Slow", "Normal", "Fast", "Fastest"};
    static const double SPEEDS[] = {0.5, 1, 2, 4};
    if (!shell->settings_open) {
        return;
    }
    Ui *ui = shell->ui;
    Settings *settings = &shell->app->settings;
    int scale = nearest_choice(SCALES, settings->scale);
    int speed = nearest_choice(SPEEDS, settings->animation_speed);
    Rect area = ui_dialog_begin(ui, "Settings", WIDTH, HEIGHT, &shell->settings_open);
    const FormItem *changed =
        FORM(ui, &area, FORM_BESIDE(LABEL_WIDTH),
             {"Window", .kind = ITEM_HEADING, .colour = theme.accent},
             {"Interface size", SEGMENTS(&scale, SCALE_NAMES, CHOICE_COUNT)},
             {"Full screen", CHECKBOX(&settings->full_screen)}, {.kind = ITEM_DIVIDER},
             {"Battles", .kind = ITEM_HEADING, .colour = theme.accent},
             {"Animation speed", SEGMENTS(&speed, SPEED_NAMES, CHOICE_COUNT)},
             {"Reduce motion", CHECKBOX(&settings->reduced_motion)},
             {"Show the odds bar", CHECKBOX(&settings->show_odds)},
             {"Offer hints while building a stack", CHECKBOX(&settings->show_hint)},
             {"Even between two people", CHECKBOX(&settings->hints_between_people),
              .disabled = !settings->show_hint},
             {.kind = ITEM_DIVIDER}, {"Sound", .kind = ITEM_HEADING, .colour = theme.accent},
             {"Volume", SLIDER(&settings->volume, 0, 100, 5), .disabled = settings->muted},
             {"Mute", CHECKBOX(&settings->muted), .help = "M, during a battle"});
    // The file may hold a value between the choices, which stays until one is made.
    if (changed && changed->number == &scale) {
        settings->scale = SCALES[scale];
    } else if (changed && changed->number == &speed) {
        settings->animation_speed = SPEEDS[speed];
    } else if (changed && changed->amount == &settings->volume) {
        app_play(shell->app, (SoundCue){SOUND_BOUNCE, .strength = 1});
    }
    const Rect foot = ui_dialog_foot(ui, &area);
    if (settings->scale > ui_scale(ui)) {
        ui_text(ui, foot,
                ui_format(ui, "This window has room for %d%%. Enlarge it for more.",
                          (int)(ui_scale(ui) * 100)),
                inked(TEXT_SMALL, theme.warning));
    }
    ui_dialog_end(ui);
}
