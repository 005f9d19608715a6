// Panels and dividers: what arranges the controls.
#include "widgets/controls.h"

enum { TITLE_HEIGHT = 24 };

Rect ui_panel(Ui *ui, Rect rect, const char *title) {
    ui_box(ui, rect, PANEL_RADIUS, theme.panel);
    Rect inside = rect_inset(rect, PANEL_PADDING, PANEL_PADDING);
    if (title) {
        ui_text(ui, rect_moved(rect_cut_top(&inside, TITLE_HEIGHT, GAP), 0, -2), title,
                TEXT_HEADING);
    }
    return inside;
}

void ui_divider(Ui *ui, Rect rect) {
    const Rect line =
        rect.w >= rect.h ? rect_centred(rect, rect.w, 0) : rect_centred(rect, 0, rect.h);
    ui_line(ui, (Point){line.x, line.y}, (Point){rect_right(line), rect_bottom(line)}, 1,
            theme.line);
}
