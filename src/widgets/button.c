// Buttons, checkboxes, segmented choices and list rows: things that are simply pressed.
#include "widgets/state.h"

#include <math.h>

enum { PADDING = 14, TIGHT_PADDING = 6, GLYPH_SIZE = 16, KEY_GAP = 12, CHECK_SIZE = 18 };

// An unsteady hand may wander while it presses a button.
static bool was_pressed(Interaction interaction) {
    return interaction.clicked || (interaction.drag_ended && interaction.hovered);
}

static double content_width(Ui *ui, const char *label, Button button) {
    return ui_text_width(ui, label, TEXT_STRONG) + (button.glyph ? GLYPH_SIZE + GAP - 2 : 0);
}

static double hint_width(Ui *ui, Key key) {
    return key ? KEY_GAP + ui_text_width(ui, ui_key_name(ui, key), TEXT_SMALL) : 0;
}

double ui_button_width(Ui *ui, const char *label, Button button) {
    if (button.icon_only) {
        return CONTROL_HEIGHT;
    }
    return ceil(content_width(ui, label, button) + hint_width(ui, button.key)) + 2 * PADDING;
}

typedef struct {
    Colour fill, ink;
} ButtonColours;

static ButtonColours button_colours(Button button, bool hovered) {
    if (button.selected) {
        return (ButtonColours){colour_mix(theme.panel, theme.accent, 0.22), theme.accent};
    }
    if (button.kind == BUTTON_PRIMARY && !button.disabled) {
        return (ButtonColours){theme.accent, theme.on_accent};
    }
    if (button.kind == BUTTON_DANGER) {
        return (ButtonColours){colour_mix(theme.panel, theme.danger, 0.22),
                               colour_mix(theme.danger, theme.text, 0.35)};
    }
    if (button.kind == BUTTON_QUIET) {
        return (ButtonColours){{1, 1, 1, 0}, hovered ? theme.text : theme.muted};
    }
    return (ButtonColours){theme.raised, theme.text};
}

// Returns false if the label or the key had to be left out or cut short.
static bool draw_button_content(Ui *ui, Rect rect, const char *label, Button button, Colour ink,
                                bool key_works) {
    if (button.icon_only) {
        ui_glyph(ui, rect_centred(rect, GLYPH_SIZE, GLYPH_SIZE), button.glyph, ink);
        return false;
    }
    const double content = content_width(ui, label, button);
    const double spare = rect.w - content - hint_width(ui, button.key);
    const bool hinted = button.key && spare >= 2 * TIGHT_PADDING;
    Rect inside = rect_centred(rect, fmin(content, rect.w - 2 * TIGHT_PADDING), rect.h);
    if (hinted) {
        inside = rect_inset(rect, fmin(PADDING, spare / 2), 0);
        const Colour faded = button.kind == BUTTON_QUIET ? theme.faint : colour_faded(ink, 0.72);
        ui_text(ui, inside, key_works ? ui_key_name(ui, button.key) : "",
                flush_right(inked(TEXT_SMALL, faded)));
    }
    const bool whole = inside.w >= content && (hinted || !button.key);
    if (button.glyph) {
        ui_glyph(ui, rect_cut_left(&inside, GLYPH_SIZE, GAP - 2), button.glyph, ink);
    }
    ui_text(ui, inside, label, inked(TEXT_STRONG, ink));
    return whole;
}

bool ui_button(Ui *ui, Rect rect, const char *label, Button button) {
    ui_disable_begin(ui, button.disabled);
    button.disabled = ui->context.disabled;
    // A button with a key stays the same button when its label changes.
    const Control control = {.name = label,
                             .id = button.key ? "key" : NULL,
                             .index = (int)button.key,
                             .autofocus = button.autofocus};
    const Interaction interaction = ui_interact(ui, rect, control);
    const Interaction shown = button.disabled ? (Interaction){0} : interaction;
    const bool pressed = was_pressed(interaction) || ui_key(ui, button.key);
    const ButtonColours colours = button_colours(button, shown.hovered);
    ui_box(ui, rect, RADIUS, colour_reacting(colours.fill, shown));
    if (button.selected) {
        ui_outline(ui, rect, RADIUS, 1, theme.accent);
    }
    // Enter and Space are not promised while they would press another control.
    const bool key_works = interaction.focused || !key_presses_focus(ui, button.key);
    const bool whole = draw_button_content(ui, rect, label, button, colours.ink, key_works);
    ui_disable_end(ui);
    if (!whole && ui_tooltip_wanted(ui)) {
        ui_tooltip(ui, button.key ? ui_format(ui, "%s (%s)", label, ui_key_name(ui, button.key))
                                  : label);
    }
    ui_tooltip(ui, button.help);
    return pressed;
}

bool ui_button_left(Ui *ui, Rect *row, const char *label, Button button) {
    return ui_button(ui, rect_cut_left(row, ui_button_width(ui, label, button), GAP), label,
                     button);
}

bool ui_button_right(Ui *ui, Rect *row, const char *label, Button button) {
    return ui_button(ui, rect_cut_right(row, ui_button_width(ui, label, button), GAP), label,
                     button);
}

int ui_buttons(Ui *ui, Rect *row, ButtonOrder order, const LabelledButton *buttons, int count) {
    int shown = 0;
    for (int i = 0; i < count; i++) {
        shown += buttons[i].label != NULL;
    }
    const double equal = rect_column(*row, 0, shown, GAP).w;
    int pressed = -1;
    for (int i = 0; i < count; i++) {
        const LabelledButton *one = &buttons[i];
        if (one->label) {
            const double width =
                order == BUTTONS_EQUAL ? equal : ui_button_width(ui, one->label, one->button);
            const Rect rect =
                (order == BUTTONS_RIGHT ? rect_cut_right : rect_cut_left)(row, width, GAP);
            pressed = ui_button(ui, rect, one->label, one->button) ? i : pressed;
        }
    }
    return pressed;
}

bool ui_checkbox(Ui *ui, Rect rect, const char *label, bool *value) {
    const double natural = CHECK_SIZE + GAP + ui_text_width(ui, label, TEXT_BODY);
    rect.w = fmin(rect.w, natural + GAP_SMALL);
    const Interaction interaction = ui_interact(ui, rect, (Control){.name = label});
    const bool changed = was_pressed(interaction);
    *value ^= changed;
    const Rect box = rect_fit(rect_cut_left(&rect, CHECK_SIZE, GAP), 1);
    ui_box(ui, box, 4, colour_reacting(*value ? theme.accent : theme.sunken, interaction));
    if (*value) {
        ui_glyph(ui, rect_inset(box, 2, 2), GLYPH_CHECK, theme.on_accent);
    } else {
        ui_outline(ui, box, 4, 1, theme.faint);
    }
    ui_text(ui, rect, label, TEXT_BODY);
    return changed;
}

// Equal segments if the longest label allows, else each with the same room around its label.
static double segment_width(Ui *ui, double width, const char *const *options, int count,
                            int index) {
    double total = 0;
    double longest = 0;
    for (int i = 0; i < count; i++) {
        const double label = ui_text_width(ui, options[i], TEXT_STRONG);
        total += label;
        longest = fmax(longest, label);
    }
    if (longest + 2 * GAP <= width / count) {
        return width / count;
    }
    const double own = ui_text_width(ui, options[index], TEXT_STRONG);
    return total < width ? own + (width - total) / count : own * width / total;
}

bool ui_segmented(Ui *ui, Rect rect, const char *name, const char *const *options, int count,
                  int *chosen) {
    const int before = *chosen;
    const Interaction whole = ui_interact(ui, rect, (Control){.name = name, .arrows_x = true});
    const Placed placed = ui->last;
    if (count > 0 && (whole.step_x || whole.by_keyboard)) {
        *chosen =
            whole.step_x ? CLAMP(*chosen + whole.step_x, 0, count - 1) : (*chosen + 1) % count;
    }
    ui_box(ui, rect, RADIUS, theme.sunken);
    ui_outline(ui, rect, RADIUS, 1, theme.line);
    const Rect track = rect_inset(rect, 3, 3);
    Rect rest = track;
    for (int i = 0; i < count; i++) {
        const Rect segment = rect_cut_left(&rest, segment_width(ui, track.w, options, count, i), 0);
        const Rect target = rect_inset(segment, 0, -3);
        const bool hovered =
            ui_interact(ui, target, (Control){.name = options[i], .passive = true}).hovered;
        if (was_pressed(whole) && !whole.by_keyboard && rect_contains(target, ui->pointer.at)) {
            *chosen = i;
        }
        const bool on = i == *chosen;
        if (on) {
            ui_box(ui, segment, RADIUS - 2, colour_mix(theme.raised, theme.faint, 0.25));
        }
        const bool crowded = ui_text_width(ui, options[i], TEXT_STRONG) > segment.w;
        const TextStyle style = on ? TEXT_STRONG : hovered ? TEXT_BODY : TEXT_MUTED;
        ui_text(ui, rect_inset(segment, crowded ? GAP_SMALL : 0, 0), options[i], centred(style));
    }
    ui->last = placed;
    ui->last_interaction = whole;
    return *chosen != before;
}

Interaction ui_list_row(Ui *ui, Rect rect, Control control, bool selected) {
    const Interaction interaction = ui_interact(ui, rect, control);
    if (selected) {
        ui_box(ui, rect, RADIUS, colour_faded(theme.accent, 0.16));
        ui_box(ui, (Rect){rect.x, rect.y + 6, 3, rect.h - 12}, 1.5, theme.accent);
    } else if (interaction.hovered && !control.disabled) {
        ui_box(ui, rect, RADIUS, colour_faded(theme.text, 0.07));
    }
    return interaction;
}
