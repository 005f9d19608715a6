// Boxes, lines, sprites, clipping and fading.
#include "widgets/state.h"

#include <math.h>

static double snap(const Ui *ui, double length) {
    return round(length * ui->scale) / ui->scale;
}

static int whole_thickness(const Ui *ui, double thickness) {
    return (int)fmax(1, floor(thickness * ui->scale + 0.25));
}

Rect ui_snap(const Ui *ui, Rect rect) {
    const double x = snap(ui, rect.x);
    const double y = snap(ui, rect.y);
    return (Rect){x, y, snap(ui, rect_right(rect)) - x, snap(ui, rect_bottom(rect)) - y};
}

Point device_point(const Ui *ui, Point point) {
    return (Point){point.x * ui->scale, point.y * ui->scale};
}

Rect device_rect(const Ui *ui, Rect rect) {
    return (Rect){rect.x * ui->scale, rect.y * ui->scale, rect.w * ui->scale, rect.h * ui->scale};
}

Colour draw_colour(const Ui *ui, Colour colour) {
    return colour_faded(colour, ui->context.opacity);
}

bool draw_prepare(Ui *ui, Rect rect) {
    if (!ui->painting || ui->context.opacity <= 0 ||
        rect_is_empty(rect_intersection(rect, ui->context.clip))) {
        return false;
    }
    canvas_clip(ui->canvas, device_rect(ui, ui->context.clip));
    return true;
}

// With each edge rounded alone, a thin line would vary with its place, or vanish.
static double even_if_thin(const Ui *ui, double length) {
    return length >= 1 && length <= 2 ? whole_thickness(ui, length) / ui->scale : length;
}

void ui_box(Ui *ui, Rect rect, double radius, Colour colour) {
    rect.w = even_if_thin(ui, rect.w);
    rect.h = even_if_thin(ui, rect.h);
    if (draw_prepare(ui, rect)) {
        canvas_box(ui->canvas, device_rect(ui, rect), radius * ui->scale, draw_colour(ui, colour));
    }
}

void ui_outline(Ui *ui, Rect rect, double radius, double thickness, Colour colour) {
    if (draw_prepare(ui, rect)) {
        canvas_outline(ui->canvas, device_rect(ui, rect), radius * ui->scale,
                       whole_thickness(ui, thickness), draw_colour(ui, colour));
    }
}

static void smooth_line(Ui *ui, Point from, Point to, double thickness, Colour colour) {
    if (thickness > 0 && draw_prepare(ui, ui->window)) {
        canvas_line(ui->canvas, device_point(ui, from), device_point(ui, to), thickness * ui->scale,
                    draw_colour(ui, colour));
    }
}

void ui_line(Ui *ui, Point from, Point to, double thickness, Colour colour) {
    const double even = whole_thickness(ui, thickness) / ui->scale;
    if (from.y == to.y) {
        const double top = snap(ui, from.y - even / 2);
        ui_box(ui, (Rect){fmin(from.x, to.x), top, fabs(to.x - from.x), even}, 0, colour);
    } else if (from.x == to.x) {
        const double left = snap(ui, from.x - even / 2);
        ui_box(ui, (Rect){left, fmin(from.y, to.y), even, fabs(to.y - from.y)}, 0, colour);
    } else {
        smooth_line(ui, from, to, thickness, colour);
    }
}

void ui_disc(Ui *ui, Point centre, double radius, Colour colour) {
    smooth_line(ui, centre, centre, 2 * radius, colour);
}

void ui_polygon(Ui *ui, const Point *corners, int count, Colour colour) {
    for (int i = 2; i < count && draw_prepare(ui, ui->window); i++) {
        canvas_triangle(ui->canvas, device_point(ui, corners[0]), device_point(ui, corners[i - 1]),
                        device_point(ui, corners[i]), draw_colour(ui, colour));
    }
}

void draw_tinted(Ui *ui, Rect rect, Sprite sprite, Colour tint) {
    if (sprite.width <= 0 || sprite.height <= 0) {
        sprite.width = rect.w;
        sprite.height = rect.h;
    }
    if (rect.w >= 0.25 && rect.h >= 0.25 && draw_prepare(ui, rect)) {
        canvas_sprite(ui->canvas, device_rect(ui, rect), sprite, ui->scale, draw_colour(ui, tint));
    }
}

void ui_sprite(Ui *ui, Rect rect, Sprite sprite) {
    draw_tinted(ui, rect, sprite, (Colour){1, 1, 1, 1});
}

void ui_mesh(Ui *ui, const Mesh *mesh) {
    if (draw_prepare(ui, ui->window)) {
        canvas_mesh(ui->canvas, mesh, ui->scale, draw_colour(ui, (Colour){1, 1, 1, 1}));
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
}

void ui_clip_end(Ui *ui) {
    context_pop(ui);
}

void ui_fade_begin(Ui *ui, double opacity) {
    context_push(ui);
    ui->context.opacity *= CLAMP(opacity, 0, 1);
}

void ui_fade_end(Ui *ui) {
    context_pop(ui);
}
