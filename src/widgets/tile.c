#include "widgets/tile.h"

#include "widgets/state.h"

Interaction ui_tile(Ui *ui, Rect rect, Control control, bool chosen) {
    const Interaction interaction = ui_interact(ui, rect, control);
    const double radius = control.radius > 0 ? control.radius : RADIUS;
    if (chosen) {
        ui_box(ui, rect, radius, colour_faded(theme.accent, 0.22));
        ui_outline(ui, rect, radius, radius > RADIUS ? 2 : 1.5, theme.accent);
    } else if (interaction.hovered) {
        ui_box(ui, rect, radius, theme.raised);
    }
    return interaction;
}

void ui_strike_through(Ui *ui, Rect square) {
    const Rect slash = rect_inset(square, square.w * 0.14, square.w * 0.14);
    ui_line(ui, (Point){slash.x, rect_bottom(slash)}, (Point){rect_right(slash), slash.y}, 1.5,
            theme.muted);
}

bool ui_is_pointed_at(const Ui *ui, Rect rect, Interaction input) {
    return ui->pointer.resting ? input.focus_shown : ui_pointer_in(ui, rect);
}
