#include "widgets/dialog.h"

#include "widgets/state.h"

#include <math.h>

enum { PADDING = 20, TITLE_HEIGHT = 28, TITLE_GAP = 12, ANSWER_HEIGHT = 36, QUESTION_WIDTH = 480 };

Rect ui_dialog_begin(Ui *ui, const char *title, double width, double height, bool *open) {
    context_push_layer(ui, title);
    const Rect room = rect_inset(ui->window, GAP_LARGE, GAP_LARGE);
    const Rect panel = rect_centred(room, fmin(width, room.w), fmin(height, room.h));
    ui_box(ui, ui->window, 0, (Colour){0.02, 0.03, 0.05, 0.66});
    draw_floating(ui, panel, PANEL_RADIUS, theme.panel);
    Rect inside = rect_inset(panel, PADDING, PADDING);
    Rect heading = rect_cut_top(&inside, TITLE_HEIGHT, TITLE_GAP);
    const Rect close = rect_cut_right(&heading, TITLE_HEIGHT, GAP);
    ui_text(ui, heading, title, sized(TEXT_TITLE, 19));
    const Interaction closer = ui_interact(ui, close, (Control){.name = "Close", .no_focus = true});
    ui_box(ui, close, RADIUS, colour_reacting(theme.panel, closer));
    ui_glyph(ui, rect_inset(close, 6, 6), GLYPH_CLOSE, closer.hovered ? theme.text : theme.muted);
    if (closer.clicked) {
        *open = false;
    }
    ui->context.dialog_open = open;
    ui->context.dialog_panel = panel;
    return inside;
}

static bool takes_typing(const Ui *ui) {
    for (guint i = 0; i < ui->placed->len; i++) {
        const Placed *control = &g_array_index(ui->placed, Placed, i);
        if (control->layer == ui->context.layer &&
            (control->traits & (TRAIT_TEXT | TRAIT_DIGITS))) {
            return true;
        }
    }
    return false;
}

// The second half of a double click must not close what the first half opened.
static bool take_press_outside(Ui *ui) {
    return ui->input.kind == INPUT_PRESS && ui->input.clicks < 2 && !ui->pointer.over &&
           !rect_contains(ui->context.dialog_panel, ui->pointer.at) && !takes_typing(ui) &&
           input_take(ui, INPUT_PRESS);
}

void ui_dialog_end(Ui *ui) {
    if (input_take_key(ui, SDLK_ESCAPE) || take_press_outside(ui)) {
        *ui->context.dialog_open = false;
    }
    context_pop(ui);
}

Rect ui_dialog_foot(Ui *ui, Rect *inside) {
    Rect foot = rect_cut_bottom(inside, ANSWER_HEIGHT, TITLE_GAP);
    if (ui_button(ui, rect_cut_right(&foot, 88, GAP), "Done",
                  (Button){.kind = BUTTON_PRIMARY, .autofocus = true})) {
        *ui->context.dialog_open = false;
    }
    return foot;
}

static double answer_width(Ui *ui, const char *label) {
    return label && *label ? fmax(88, ui_button_width(ui, label, (Button){0})) + GAP : 0;
}

static bool answer_button(Ui *ui, Rect *row, const char *label, Button button) {
    const double width = answer_width(ui, label);
    return width > 0 && ui_button(ui, rect_cut_left(row, width - GAP, GAP), label, button);
}

Answer ui_confirm(Ui *ui, Question question) {
    const char *cancel = question.cancel ? question.cancel : "Cancel";
    const double buttons = answer_width(ui, question.accept) + answer_width(ui, question.other) +
                           answer_width(ui, cancel) - GAP;
    const double width = fmax(QUESTION_WIDTH - 2 * PADDING, buttons);
    const TextStyle style = {.wrap = true, .colour = colour_mix(theme.text, theme.muted, 0.4)};
    const double height = TITLE_HEIGHT + TITLE_GAP + PADDING + ANSWER_HEIGHT +
                          ui_text_height(ui, question.message, style, width);
    bool open = true;
    Rect inside =
        ui_dialog_begin(ui, question.title, width + 2 * PADDING, height + 2 * PADDING, &open);
    // No stray click may answer a question.
    ui->context.dialog_panel = ui->window;
    Rect foot = rect_cut_bottom(&inside, ANSWER_HEIGHT, PADDING);
    Rect row = rect_cut_right(&foot, buttons, 0);
    ui_text(ui, inside, question.message, style);

    // Enter alone never destroys anything that could be kept.
    const bool cautious = question.danger && *cancel;
    Answer answer = ANSWER_PENDING;
    if (answer_button(ui, &row, question.other, (Button){0})) {
        answer = ANSWER_OTHER;
    }
    if (answer_button(ui, &row, cancel, (Button){.autofocus = cautious})) {
        answer = ANSWER_CANCEL;
    }
    const Button accept = {.kind = question.danger ? BUTTON_DANGER : BUTTON_PRIMARY,
                           .autofocus = !cautious};
    if (answer_button(ui, &row, question.accept, accept)) {
        answer = ANSWER_ACCEPT;
    }
    ui_dialog_end(ui);
    ui->unsettled |= answer != ANSWER_PENDING;
    return open ? answer : ANSWER_CANCEL;
}
