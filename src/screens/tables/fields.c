// What the panels share: their box, and the fields that edit a set-up.
#include "formats/power_text.h"
#include "screens/tables/view.h"

Rect panel_box(Ui *ui, Rect rect) {
    ui_box(ui, rect, PANEL_RADIUS, theme.panel);
    return rect_inset(rect, BOX_PADDING + 2, BOX_PADDING);
}

void record_edit(TablesView *view, Ui *ui, const FormItem *changed) {
    if (changed && changed->kind == ITEM_STEPPER) {
        tables_typed(&view->tables, view->system, changed->number, ui_time(ui));
    } else if (changed) {
        tables_edited(&view->tables, view->system);
    }
}

bool name_field(TablesView *view, Ui *ui, Rect rect, char name[CRT_NAME_SIZE], Field field) {
    const FieldEdit edit = ui_text_field(ui, rect, "Name", name, field);
    if (edit.changed) {
        forces_set_name(name, edit.text);
        tables_typed(&view->tables, view->system, name, ui_time(ui));
    }
    if (edit.entered) {
        ui_focus_clear(ui);
    }
    return edit.entered;
}

bool power_field(TablesView *view, Ui *ui, Rect rect, const char *name, PowerDraft *draft,
                 Decimal *power) {
    const DecimalText stored = decimal_text(*power);
    const Field field = {
        .placeholder = "Power", .invalid = draft->status != DECIMAL_OK, .max_length = POWER_LENGTH};
    const FieldEdit edit =
        ui_text_field(ui, rect, name, draft->typed ? draft->text : stored.text, field);
    if (edit.changed) {
        tables_type_power(&view->tables, view->system, draft, power, edit.text, ui_time(ui));
    }
    if (edit.entered && draft->status == DECIMAL_OK) {
        ui_focus_clear(ui);
    }
    return edit.entered;
}

void power_message(Ui *ui, Rect *area, const PowerDraft *draft) {
    const char *problem = power_problem(draft->status);
    if (problem) {
        ui_paragraph(ui, area, ui_format(ui, "%c%s.", g_ascii_toupper(*problem), problem + 1),
                     inked(TEXT_SMALL, theme.danger), GAP_SMALL);
    }
    g_autofree char *doubt = power_doubt(draft->text);
    if (doubt) {
        ui_paragraph(ui, area, ui_format(ui, "%s.", doubt), inked(TEXT_SMALL, theme.warning),
                     GAP_SMALL);
    }
}
