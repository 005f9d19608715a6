// Panels, dividers and form rows: what arranges the controls.
#include "widgets/controls.h"

enum { TITLE_HEIGHT = 24, LABEL_HEIGHT = 16 };

Rect ui_panel(Ui *ui, Rect rect, const char *title) {
    ui_box(ui, rect, PANEL_RADIUS, theme.panel);
    Rect inside = rect_inset(rect, PANEL_PADDING, PANEL_PADDING);
    if (title) {
        ui_text(ui, rect_moved(rect_cut_top(&inside, TITLE_HEIGHT, GAP), 0, -2), title,
                (TextStyle){.font = FONT_HEADING});
    }
    return inside;
}

void ui_divider(Ui *ui, Rect rect) {
    const Rect line =
        rect.w >= rect.h ? rect_centred(rect, rect.w, 0) : rect_centred(rect, 0, rect.h);
    ui_line(ui, (Point){line.x, line.y}, (Point){rect_right(line), rect_bottom(line)}, 1,
            theme.line);
}

Rect ui_form_row(Ui *ui, Rect *area, const char *label, FormRow row) {
    const bool beside = row.label_width > 0;
    if (!beside) {
        ui_text(ui, rect_cut_top(area, LABEL_HEIGHT, GAP_SMALL), label,
                (TextStyle){.font = FONT_CAPTION, .colour = theme.muted});
    }
    Rect control = rect_cut_top(area, row.height > 0 ? row.height : CONTROL_HEIGHT,
                                row.error ? GAP_SMALL : GAP);
    if (beside) {
        Rect place = rect_cut_left(&control, row.label_width, 0);
        place.h = MIN(place.h, BUTTON_HEIGHT);
        place.w -= GAP_SMALL;
        ui_text(ui, place, label, (TextStyle){.colour = theme.muted});
    }
    if (row.error) {
        const TextStyle style = {.font = FONT_SMALL, .colour = theme.danger, .wrap = true};
        const double height = ui_text_height(ui, row.error, style, control.w);
        ui_text(ui, (Rect){control.x, area->y, control.w, height}, row.error, style);
        rect_cut_top(area, height, GAP);
    }
    return control;
}
