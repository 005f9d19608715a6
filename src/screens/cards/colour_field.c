// A colour setting: a field for its digits, and a dialog for choosing it by eye.
#include "screens/cards/workshop.h"

#include <math.h>
#include <string.h>

enum { SWATCH_COLUMNS = 12, SWATCH_ROWS = 5, DEGREES = 360 };

static double hsv_channel(double hue, double saturation, double value, int turn) {
    const double sector = fmod(turn + hue / 60, 6);
    return value * (1 - saturation * CLAMP(fmin(sector, 4 - sector), 0, 1));
}

static Rgb rgb_of_hsv(double hue, double saturation, double value) {
    return (Rgb){hsv_channel(hue, saturation, value, 5), hsv_channel(hue, saturation, value, 3),
                 hsv_channel(hue, saturation, value, 1)};
}

static void take_colour(ColourChoice *choice, Rgb rgb) {
    const double most = fmax(rgb.red, fmax(rgb.green, rgb.blue));
    const double spread = most - fmin(rgb.red, fmin(rgb.green, rgb.blue));
    const double sector = spread == 0         ? 0
                          : most == rgb.red   ? (rgb.green - rgb.blue) / spread
                          : most == rgb.green ? (rgb.blue - rgb.red) / spread + 2
                                              : (rgb.red - rgb.green) / spread + 4;
    choice->hue = fmod(sector * 60 + DEGREES, DEGREES);
    choice->saturation = most > 0 ? spread / most : 0;
    choice->value = most;
}

static void store(Workshop *shop, const char *section, const char *key, Rgb colour) {
    g_autofree char *text = rgb_to_text(colour);
    deck_edit_setting(shop->document, section, key, text);
}

static bool ui_swatch(Ui *ui, Rect rect, Control control, Rgb colour) {
    const Interaction input = ui_interact(ui, rect, control);
    ui_box(ui, rect, RADIUS, colour_of_rgb(colour));
    ui_outline(ui, rect, RADIUS, input.hovered ? 2 : 1, input.hovered ? theme.text : theme.faint);
    return input.clicked;
}

void ui_colour_field(Workshop *shop, Rect rect, ColourSetting setting) {
    Ui *ui = shop->ui;
    const Control swatch = {.name = ui_format(ui, "Choose %s", setting.key)};
    if (ui_swatch(ui, rect_cut_left(&rect, CLAMP(rect.w - 90, 18, rect.h), 2), swatch,
                  setting.colour)) {
        ColourChoice *choice = &shop->colour;
        g_free(choice->section);
        g_free(choice->title);
        *choice = (ColourChoice){.section = g_strdup(setting.section),
                                 .key = setting.key,
                                 .title = g_strdup(setting.label)};
        take_colour(choice, setting.colour);
        workshop_open_dialog(shop, DIALOG_COLOUR);
    }
    g_autofree char *digits = rgb_to_text(setting.colour);
    const FieldEdit edit = ui_text_field(ui, rect, setting.label, digits, (Field){.max_length = 7});
    // Three digits are a colour too, but not while six are being typed.
    const bool complete =
        edit.committed || (edit.changed && strlen(edit.text) == strlen("#rrggbb"));
    Rgb typed;
    if (complete && rgb_parse(edit.text, &typed)) {
        store(shop, setting.section, setting.key, typed);
    } else if (edit.committed) {
        ui_toast(ui, TONE_WARNING, "Write a colour as #rrggbb, or click its swatch.");
    }
}

// Four tones of each hue, above a row of greys.
static Rgb preset(int index) {
    static const double tones[][2] = {{0.14, 0.96}, {0.72, 0.9}, {0.68, 0.62}, {0.5, 0.28}};
    const int row = index / SWATCH_COLUMNS;
    const double along = (double)(index % SWATCH_COLUMNS) / SWATCH_COLUMNS;
    if (row == SWATCH_ROWS - 1) {
        return rgb_of_hsv(0, 0, 1 - along * SWATCH_COLUMNS / (SWATCH_COLUMNS - 1));
    }
    return rgb_of_hsv(along * DEGREES + 10, tones[row][0], tones[row][1]);
}

static bool ui_colour_slider(Ui *ui, Rect *area, const char *name, double *value, double max) {
    const Rect rect = ui_form_row(ui, area, name, (FormRow){.label_width = 88, .height = 24});
    return ui_slider(ui, rect, name, value, (SliderRange){0, max, max / 120});
}

void ui_colour_dialog(Workshop *shop, bool *open) {
    Ui *ui = shop->ui;
    ColourChoice *choice = &shop->colour;
    Rect area = ui_dialog_begin(ui, choice->title, 660, 400, open);
    const Rect preview = rect_cut_right(&area, 200, GAP_LARGE);
    draw_card(&shop->pieces, rect_fit(preview, CARD_ASPECT), shop->card,
              strcmp(choice->key, "back") == 0 ? CARD_BACK : CARD_FRONT, POSE_AT_REST);
    const Rect grid = rect_cut_top(&area, SWATCH_ROWS * 32, GAP_LARGE);
    bool changed = false;
    for (int i = 0; i < SWATCH_COLUMNS * SWATCH_ROWS; i++) {
        const Rect cell = rect_cell(grid, i, SWATCH_COLUMNS, 28, GAP_SMALL);
        if (ui_swatch(ui, cell, (Control){.name = "Swatch", .index = i, .no_focus = true},
                      preset(i))) {
            take_colour(choice, preset(i));
            changed = true;
        }
    }
    changed |= ui_colour_slider(ui, &area, "Hue", &choice->hue, DEGREES);
    changed |= ui_colour_slider(ui, &area, "Saturation", &choice->saturation, 1);
    changed |= ui_colour_slider(ui, &area, "Brightness", &choice->value, 1);
    const Rgb colour = rgb_of_hsv(choice->hue, choice->saturation, choice->value);
    if (changed) {
        store(shop, choice->section, choice->key, colour);
    }
    Rect row = rect_cut_bottom(&area, CONTROL_HEIGHT, 0);
    if (ui_button_right(ui, &row, "Done", (Button){.kind = BUTTON_PRIMARY})) {
        *open = false;
    }
    if (ui_button_right(ui, &row, "Use the default", (Button){0})) {
        deck_edit_setting(shop->document, choice->section, choice->key, NULL);
        *open = false;
    }
    ui_box(ui, row, RADIUS, colour_of_rgb(colour));
    ui_dialog_end(ui);
}
