#include "screens/campaign/icons.h"

#include <math.h>

void draw_map_icon(Ui *ui, Rect rect, MapIconKind kind, Side side) {
    const MapIcon icon = {kind, side, theme.sides[side]};
    ui_sprite(ui, rect,
              (Sprite){ui_format(ui, "map icon %d %d", kind, side), paint_map_icon, .data = &icon});
}

void draw_stack_limit(Ui *ui, Rect rect, int limit) {
    // The digit is centred on the pixels that its card really covers.
    const Rect top = ui_snap(ui, (Rect){rect.x, rect.y, rect.w - 2, rect.h - 2});
    ui_box(ui, rect_moved(top, 2, 2), 2, theme.muted);
    ui_box(ui, top, 2, theme.text);
    ui_text(ui, rect_inset(top, -4, -2), ui_format(ui, "%d", limit),
            (TextStyle){FONT_CAPTION, theme.background, ALIGN_CENTRE,
                        .size = round((rect.h - 2) * 0.8)});
}

void draw_map_arrow(Ui *ui, Point from, Point to, double thickness) {
    const MapArrow arrow = {{round(to.x - from.x), round(to.y - from.y)}, thickness, theme.text};
    const Rect ends = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(arrow.span.x),
                       fabs(arrow.span.y)};
    const char *key = ui_format(ui, "map arrow %g %g %.1f", arrow.span.x, arrow.span.y, thickness);
    ui_sprite(ui, rect_inset(ends, -2 * thickness, -2 * thickness),
              (Sprite){key, paint_map_arrow, .data = &arrow});
}
