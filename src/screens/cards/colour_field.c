// A colour setting: a field for its digits, and a dialog for choosing it by eye.
#include "screens/cards/cards_screen.h"

#include <math.h>
#include <string.h>

enum { SWATCH_COLUMNS = 12, SWATCH_ROWS = 5, DEGREES = 360 };

static double hsv_channel(Hsv hsv, int turn) {
    const double sector = fmod(turn + hsv.hue / 60, 6);
    return hsv.value * (1 - hsv.saturation * CLAMP(fmin(sector, 4 - sector), 0, 1));
}

static Rgb rgb_of_hsv(Hsv hsv) {
    return (Rgb){hsv_channel(hsv, 5), hsv_channel(hsv, 3), hsv_channel(hsv, 1)};
}

static Hsv hsv_of_rgb(Rgb rgb) {
    const double most = fmax(rgb.red, fmax(rgb.green, rgb.blue));
    const double spread = most - fmin(rgb.red, fmin(rgb.green, rgb.blue));
    const double sector = spread == 0         ? 0
                          : most == rgb.red   ? (rgb.green - rgb.blue) / spread
                          : most == rgb.green ? (rgb.blue - rgb.red) / spread + 2
                                              : (rgb.red - rgb.green) / spread + 4;
    return (Hsv){fmod(sector * 60 + DEGREES, DEGREES), most > 0 ? spread / most : 0, most};
}

// Four tones of each hue, above a row of greys.
static Hsv preset(int index) {
    static const double tones[][2] = {{0.14, 0.96}, {0.72, 0.9}, {0.68, 0.62}, {0.5, 0.28}};
    const int row = index / SWATCH_COLUMNS;
    const double column = index % SWATCH_COLUMNS;
    return row == SWATCH_ROWS - 1
               ? (Hsv){0, 0, 1 - column / (SWATCH_COLUMNS - 1)}
               : (Hsv){column / SWATCH_COLUMNS * DEGREES + 10, tones[row][0], tones[row][1]};
}

bool ui_swatch(Ui *ui, Rect rect, Control control, Colour colour) {
    const Interaction input = ui_interact(ui, rect, control);
    ui_box(ui, rect, RADIUS, colour);
    if (colour.alpha == 0) {
        ui_strike_through(ui, rect);
    }
    ui_outline(ui, rect, RADIUS, input.hovered ? 2 : 1, input.hovered ? theme.text : theme.faint);
    return input.clicked;
}

static void ui_colour_dialog(CardsScreen *screen, bool *open) {
    Ui *ui = screen->ui;
    Hsv *hsv = &screen->hsv;
    Rect area = ui_dialog_begin(ui, screen->colour.label, 660, 400, open);
    draw_card(&screen->pieces, rect_fit(rect_cut_right(&area, 200, GAP_LARGE), CARD_ASPECT),
              screen->card, screen->colour.side, POSE_AT_REST);
    const Rect grid = rect_cut_top(&area, SWATCH_ROWS * 32, GAP_LARGE);
    bool changed = false;
    for (int i = 0; i < SWATCH_COLUMNS * SWATCH_ROWS; i++) {
        if (ui_swatch(ui, rect_cell(grid, i, SWATCH_COLUMNS, 28, GAP_SMALL),
                      (Control){"Swatch", .index = i, .no_focus = true},
                      colour_of_rgb(rgb_of_hsv(preset(i))))) {
            *hsv = preset(i);
            changed = true;
        }
    }
    const FormStyle style = {.label_width = 88, .compact = true};
    if (FORM(ui, &area, style, {"Hue", SLIDER(&hsv->hue, 0, DEGREES, 3)},
             {"Saturation", SLIDER(&hsv->saturation, 0, 1, 1.0 / 120)},
             {"Brightness", SLIDER(&hsv->value, 0, 1, 1.0 / 120)}) ||
        changed) {
        screen->colour.use(screen, ui_take(ui, rgb_to_text(rgb_of_hsv(*hsv))));
    }
    Rect foot = ui_dialog_foot(ui, &area);
    if (ui_button_right(ui, &foot, "Use the default", (Button){0})) {
        screen->colour.use(screen, NULL);
        *open = false;
    }
    ui_box(ui, foot, RADIUS, colour_of_rgb(rgb_of_hsv(*hsv)));
    ui_dialog_end(ui);
}

void cards_choose_colour(CardsScreen *screen, ColourChoice choice) {
    screen->colour = choice;
    screen->hsv = hsv_of_rgb(choice.colour);
    cards_open_dialog(screen, ui_colour_dialog);
}

static void set_colour(CardsScreen *screen, const char *text) {
    deck_edit_setting(screen->document, screen->section, screen->colour_key, text);
}

void ui_colour_field(CardsScreen *screen, Rect rect, const char *section, ColourSetting setting) {
    Ui *ui = screen->ui;
    if (ui_swatch(ui, rect_cut_left(&rect, CLAMP(rect.w - 90, 18, rect.h), 2),
                  (Control){.name = ui_format(ui, "Choose %s", setting.key)},
                  colour_of_rgb(setting.colour))) {
        g_free(screen->section);
        screen->section = g_strdup(section);
        screen->colour_key = setting.key;
        const CardSide side = strcmp(setting.key, "back") == 0 ? CARD_BACK : CARD_FRONT;
        cards_choose_colour(screen,
                            (ColourChoice){setting.label, setting.colour, side, set_colour});
    }
    g_autofree char *digits = rgb_to_text(setting.colour);
    const FieldEdit edit = ui_text_field(ui, rect, setting.label, digits, (Field){.max_length = 7});
    // Three digits are a colour too, but not while six are being typed.
    const bool complete =
        edit.committed || (edit.changed && strlen(edit.text) == strlen("#rrggbb"));
    Rgb typed;
    if (complete && rgb_parse(edit.text, &typed)) {
        deck_edit_setting(screen->document, section, setting.key, ui_take(ui, rgb_to_text(typed)));
    } else if (edit.committed) {
        ui_toast(ui, TONE_WARNING, "Write a colour as #rrggbb, or click its swatch.");
    }
}
