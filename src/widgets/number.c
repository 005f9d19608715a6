// Controls that show a number: the stepper, the slider and the progress bar.
#include "widgets/state.h"

#include <math.h>

enum { STEP_BUTTON_WIDTH = 28, KNOB_RADIUS = 8, TRACK_HEIGHT = 4, SLIDER_KEY_STEPS = 20 };
static const double REPEAT_DELAY = 0.4;
static const double REPEAT_INTERVAL = 0.06;

// True on the press, and again and again while it is held.
static bool step_button(Ui *ui, Rect rect, const char *name, Glyph glyph, bool enabled) {
    ui_disable_begin(ui, !enabled);
    const Interaction interaction =
        ui_interact(ui, rect,
                    (Control){.name = ui_format(ui, "%s %s", name, glyph == GLYPH_PLUS ? "+" : "-"),
                              .no_focus = true});
    const bool repeats = interaction.held && interaction.hovered && !interaction.pressed &&
                         ui->time >= ui->pointer.repeat_time;
    if (interaction.pressed || repeats) {
        ui->pointer.repeat_time = ui->time + (repeats ? REPEAT_INTERVAL : REPEAT_DELAY);
    }
    if (interaction.held && interaction.hovered) {
        ui_wake_after(ui, ui->pointer.repeat_time - ui->time);
    }
    ui_box(ui, rect_inset(rect, 3, 3), RADIUS - 2,
           enabled ? colour_reacting(theme.raised, interaction) : theme.raised);
    ui_glyph(ui, rect_centred(rect, 12, 12), glyph, theme.text);
    ui_disable_end(ui);
    return interaction.pressed || repeats;
}

static gint64 read_digits(Ui *ui, Id id, gint64 value, int min) {
    if (input_take_key(ui, SDLK_BACKSPACE)) {
        ui->type_ahead.owner = 0;
        return value / 10;
    }
    const Key key = ui->input.key;
    const bool in_number = (key >= '0' && key <= '9') || (key == '-' && min < 0);
    if (in_number && input_take_key(ui, key)) {
        const gint64 typed = g_ascii_strtoll(type_ahead_append(ui, id, key), NULL, 10);
        return CLAMP(typed, G_MININT, G_MAXINT);
    }
    return value + input_take_key(ui, '+') - input_take_key(ui, '-');
}

bool ui_stepper(Ui *ui, Rect rect, const char *name, int *value, int min, int max) {
    const Interaction whole =
        interact_with(ui, rect, (Control){.name = name, .arrows_x = true}, TRAIT_DIGITS);
    const Placed placed = ui->last;
    gint64 wanted = whole.focused ? read_digits(ui, placed.id, *value, min) : *value;
    ui_box(ui, rect, RADIUS, theme.sunken);
    ui_outline(ui, rect, RADIUS, 1, whole.focused ? theme.focus : theme.line);
    const double side = fmin(STEP_BUTTON_WIDTH, rect.w / 3);
    wanted -= step_button(ui, rect_cut_left(&rect, side, 0), name, GLYPH_MINUS, *value > min);
    wanted += step_button(ui, rect_cut_right(&rect, side, 0), name, GLYPH_PLUS, *value < max);
    wanted += whole.step_x;
    const int before = *value;
    if (wanted != before) {
        *value = (int)CLAMP(wanted, min, max);
    }
    // The first digits of a number may be below the range.
    const bool unfinished = whole.focused && type_ahead_is_open(ui, placed.id) && *value == min;
    if (unfinished) {
        ui_wake_after(ui, ui->type_ahead.until - ui->time);
    }
    ui_text(ui, rect, unfinished ? ui->type_ahead.text : ui_format(ui, "%d", *value),
            centred(TEXT_STRONG));
    ui->last = placed;
    ui->last_interaction = whole;
    ui->last_interaction.hovered = ui_pointer_in(ui, placed.rect);
    return *value != before;
}

bool ui_slider(Ui *ui, Rect rect, const char *name, double *value, SliderRange range) {
    const Interaction interaction =
        ui_interact(ui, rect, (Control){.name = name, .arrows_x = true});
    const Rect track = rect_centred(rect, fmax(1, rect.w - 2 * KNOB_RADIUS), TRACK_HEIGHT);
    const double span = range.max - range.min;
    const double before = *value;
    const bool pointed = interaction.pressed || interaction.moved.x != 0;
    if (pointed || interaction.step_x) {
        const double key_step = range.step > 0 ? range.step : span / SLIDER_KEY_STEPS;
        double offset = pointed ? (ui->pointer.at.x - track.x) / track.w * span
                                : *value - range.min + interaction.step_x * key_step;
        if (range.step > 0) {
            offset = round(offset / range.step) * range.step;
        }
        *value = fmax(range.min, fmin(range.min + offset, range.max));
    }
    Rect filled = track;
    filled.w *= span > 0 ? fmax(0, fmin((*value - range.min) / span, 1)) : 0;
    ui_box(ui, track, TRACK_HEIGHT, theme.line);
    ui_box(ui, filled, TRACK_HEIGHT, theme.accent);
    ui_disc(ui, (Point){rect_right(filled), rect_centre(ui_snap(ui, track)).y},
            interaction.hovered || interaction.held ? KNOB_RADIUS : KNOB_RADIUS - 1, theme.text);
    return *value != before;
}

void ui_progress(Ui *ui, Rect rect, double fraction) {
    rect = rect_centred(rect, rect.w, fmin(rect.h, 8));
    ui_box(ui, rect, rect.h, theme.line);
    Rect bar = rect;
    if (fraction < 0) {
        bar.w /= 4;
        bar.x += (rect.w - bar.w) * (1 - cos(ui->time * 3)) / 2;
        ui_wake_after(ui, 1.0 / 30);
    } else {
        bar.w *= fmin(fraction, 1);
    }
    ui_box(ui, bar, rect.h, theme.accent);
}
