// Boxes, lines, clipping and fading.
#include "widgets/state.h"

#include "paint/draw.h"

#include <math.h>

static double snap(const Ui *ui, double length) {
    return round(length * ui->scale) / ui->scale;
}

static double snap_thickness(const Ui *ui, double thickness) {
    return fmax(1, floor(thickness * ui->scale + 0.25)) / ui->scale;
}

Rect ui_snap(const Ui *ui, Rect rect) {
    const double x = snap(ui, rect.x);
    const double y = snap(ui, rect.y);
    return (Rect){x, y, snap(ui, rect_right(rect)) - x, snap(ui, rect_bottom(rect)) - y};
}

cairo_t *ui_cairo(Ui *ui) {
    return ui->cr;
}

void ui_set_colour(Ui *ui, Colour colour) {
    if (ui->cr) {
        cairo_set_source_rgba(ui->cr, colour.red, colour.green, colour.blue,
                              colour.alpha * ui->context.opacity);
    }
}

bool device_point(const Ui *ui, Point point, Point *device) {
    cairo_matrix_t matrix;
    cairo_get_matrix(ui->cr, &matrix);
    cairo_matrix_transform_point(&matrix, &point.x, &point.y);
    *device = (Point){round(point.x), round(point.y)};
    return matrix.xx == ui->scale && matrix.yy == ui->scale && matrix.xy == 0 && matrix.yx == 0;
}

bool draw_is_needed(const Ui *ui, Rect rect) {
    if (!ui->cr || rect_is_empty(rect) || ui->context.opacity <= 0) {
        return false;
    }
    // Asks cairo, since a screen may have set a transform.
    double left, top, right, bottom;
    cairo_clip_extents(ui->cr, &left, &top, &right, &bottom);
    return !rect_is_empty(rect_intersection(rect, (Rect){left, top, right - left, bottom - top}));
}

static void add_rounded(cairo_t *cr, Rect rect, double radius) {
    radius = fmin(radius, fmin(rect.w, rect.h) / 2);
    if (radius <= 0) {
        cairo_rectangle(cr, rect.x, rect.y, rect.w, rect.h);
        return;
    }
    draw_rounded(cr, (Area){rect.x, rect.y, rect.w, rect.h}, radius);
}

void ui_box(Ui *ui, Rect rect, double radius, Colour colour) {
    if (colour.alpha > 0 && draw_is_needed(ui, rect)) {
        ui_set_colour(ui, colour);
        add_rounded(ui->cr, ui_snap(ui, rect), radius);
        cairo_fill(ui->cr);
    }
}

void ui_outline(Ui *ui, Rect rect, double radius, double thickness, Colour colour) {
    if (!draw_is_needed(ui, rect)) {
        return;
    }
    rect = ui_snap(ui, rect);
    thickness = snap_thickness(ui, thickness);
    ui_set_colour(ui, colour);
    add_rounded(ui->cr, rect, radius);
    add_rounded(ui->cr, rect_inset(rect, thickness, thickness), radius - thickness);
    cairo_set_fill_rule(ui->cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(ui->cr);
    cairo_set_fill_rule(ui->cr, CAIRO_FILL_RULE_WINDING);
}

void ui_line(Ui *ui, Point from, Point to, double thickness, Colour colour) {
    if (!ui->cr) {
        return;
    }
    const double even = snap_thickness(ui, thickness);
    if (from.y == to.y) {
        const double top = snap(ui, from.y - even / 2);
        ui_box(ui, (Rect){fmin(from.x, to.x), top, fabs(to.x - from.x), even}, 0, colour);
    } else if (from.x == to.x) {
        const double left = snap(ui, from.x - even / 2);
        ui_box(ui, (Rect){left, fmin(from.y, to.y), even, fabs(to.y - from.y)}, 0, colour);
    } else {
        cairo_save(ui->cr);
        ui_set_colour(ui, colour);
        cairo_set_line_width(ui->cr, thickness);
        cairo_set_line_cap(ui->cr, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(ui->cr, from.x, from.y);
        cairo_line_to(ui->cr, to.x, to.y);
        cairo_stroke(ui->cr);
        cairo_restore(ui->cr);
    }
}

void ui_disc(Ui *ui, Point centre, double radius, Colour colour) {
    if (ui->cr && radius > 0) {
        ui_set_colour(ui, colour);
        cairo_new_sub_path(ui->cr);
        cairo_arc(ui->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
        cairo_fill(ui->cr);
    }
}

void ui_shadow(Ui *ui, Rect rect, double radius) {
    enum { RINGS = 5, RING_WIDTH = 2, DROP = 3 };
    // Rings rather than boxes: the middle is about to be covered.
    for (int ring = 0; ring < RINGS; ring++) {
        const double spread = (ring + 1) * RING_WIDTH;
        ui_outline(ui, rect_moved(rect_inset(rect, -spread, -spread), 0, DROP), radius + spread,
                   spread + DROP + 1, (Colour){.alpha = 0.07 - 0.008 * ring});
    }
}

void draw_floating(Ui *ui, Rect rect, double radius, Colour colour) {
    ui_shadow(ui, rect, radius);
    ui_box(ui, rect, radius, colour);
    ui_outline(ui, rect, radius, 1, colour_mix(theme.line, theme.faint, 0.25));
}

Colour colour_reacting(Colour colour, Interaction interaction) {
    if (interaction.held) {
        return colour_mix(colour, (Colour){.alpha = 1}, 0.14);
    }
    return interaction.hovered ? colour_mix(colour, (Colour){1, 1, 1, 1}, 0.09) : colour;
}

void ui_clip_begin(Ui *ui, Rect rect) {
    context_push(ui);
    ui->context.clip = rect_intersection(ui->context.clip, rect);
    if (ui->cr) {
        const Rect clip = ui_snap(ui, rect);
        cairo_save(ui->cr);
        cairo_rectangle(ui->cr, clip.x, clip.y, clip.w, clip.h);
        cairo_clip(ui->cr);
    }
}

void ui_clip_end(Ui *ui) {
    if (ui->cr) {
        cairo_restore(ui->cr);
    }
    context_pop(ui);
}

void ui_fade_begin(Ui *ui, double opacity) {
    context_push(ui);
    ui->context.opacity *= CLAMP(opacity, 0, 1);
}

void ui_fade_end(Ui *ui) {
    context_pop(ui);
}

void ui_polygon(Ui *ui, const Point *corners, int count, Colour colour) {
    for (int i = 0; ui->cr && i < count; i++) {
        cairo_line_to(ui->cr, corners[i].x, corners[i].y);
    }
    if (ui->cr) {
        ui_set_colour(ui, colour);
        cairo_fill(ui->cr);
    }
}
