#include "screens/tables/form.h"

PanelAreas panel_areas(Rect area) {
    PanelAreas areas;
    areas.setup = rect_cut_left(&area, CLAMP(area.w * 0.27, 276, 380), GAP);
    areas.dice = rect_cut_bottom(&area, CLAMP(area.h * 0.33, 168, 250), GAP);
    areas.table = area;
    return areas;
}

Rect panel_box(Ui *ui, Rect rect) {
    ui_box(ui, rect, PANEL_RADIUS, theme.panel);
    return rect_inset(rect, BOX_PADDING + 2, BOX_PADDING);
}

const char *for_this_pass(Ui *ui, char *text) {
    const char *copy = text ? ui_format(ui, "%s", text) : NULL;
    g_free(text);
    return copy;
}

Rect form_row(Rect *area) {
    return rect_cut_top(area, ROW_HEIGHT, GAP_SMALL);
}

Rect form_labelled(Ui *ui, Rect *area, const char *label, double width) {
    Rect row = form_row(area);
    const Rect control = rect_cut_right(&row, width, GAP);
    ui_text(ui, row, label, (TextStyle){0});
    return control;
}

void form_heading(Ui *ui, Rect *area, const char *text, Colour colour) {
    ui_text(ui, rect_cut_top(area, LINE_HEIGHT, 2), text,
            (TextStyle){.font = FONT_CAPTION, .colour = colour});
}

void form_note(Ui *ui, Rect *area, const char *text, Colour colour) {
    ui_paragraph(ui, area, text, (TextStyle){.font = FONT_SMALL, .colour = colour, .wrap = true},
                 GAP_SMALL);
}

bool form_stepper(Ui *ui, Rect *area, const char *label, int *value, int min, int max,
                  const char *help) {
    const Rect label_rect = {area->x, area->y, area->w - STEPPER_WIDTH, ROW_HEIGHT};
    if (help) {
        ui_tooltip_at(ui, label_rect, help);
    }
    const Rect control = form_labelled(ui, area, label, STEPPER_WIDTH);
    const bool changed = ui_stepper(ui, control, label, value, min, max);
    if (help) {
        ui_tooltip(ui, help);
    }
    return changed;
}

bool form_checkbox(Ui *ui, Rect *area, const char *label, bool *value, const char *help) {
    const bool changed = ui_checkbox(ui, rect_cut_top(area, ROW_HEIGHT - 4, 2), label, value);
    if (help) {
        ui_tooltip(ui, help);
    }
    return changed;
}

void form_side_name(Ui *ui, Rect *area, Desk *desk, CombatSystem system, SideNames *names,
                    Side side) {
    Rect row = form_row(area);
    ui_box(ui, rect_cut_left(&row, 5, 6), 2, theme.sides[side]);
    const FieldEdit edit = ui_text_field(ui, row, "Name", names->of[side],
                                         (Field){.placeholder = "Name", .max_length = 30});
    if (edit.changed) {
        forces_set_name(names->of[side], edit.text);
        desk_edited(desk, system, names->of[side]);
    }
    if (edit.entered) {
        ui_focus_clear(ui);
    }
}

FieldEdit power_field(Ui *ui, Rect rect, const char *name, const Desk *desk, PowerDraft *draft,
                      Decimal *power) {
    if (draft->reloads != desk->reloads || decimal_compare(draft->shown, *power) != 0) {
        const DecimalText stored = decimal_text(*power);
        *draft = (PowerDraft){.shown = *power, .reloads = desk->reloads};
        g_strlcpy(draft->text, stored.text, sizeof draft->text);
    }
    FieldEdit edit = ui_text_field(ui, rect, name, draft->text,
                                   (Field){.placeholder = "Power",
                                           .invalid = draft->status != DECIMAL_OK,
                                           .max_length = POWER_LENGTH});
    if (edit.changed) {
        g_strlcpy(draft->text, edit.text, sizeof draft->text);
        draft->status = decimal_parse(draft->text, power);
        edit.changed = decimal_compare(draft->shown, *power) != 0;
        draft->shown = *power;
    }
    if (edit.entered && draft->status == DECIMAL_OK) {
        ui_focus_clear(ui);
    }
    return edit;
}

void power_message(Ui *ui, Rect *area, const PowerDraft *draft) {
    const char *problem = power_problem(draft->status);
    if (problem) {
        form_note(ui, area, ui_format(ui, "%c%s.", g_ascii_toupper(*problem), problem + 1),
                  theme.danger);
    }
}
