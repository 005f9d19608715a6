// Boxes, outlines and lines: filled rectangles, with small white textures for whatever is curved.
#include "media/canvas_state.h"

#include "paint/draw.h"

#include <math.h>

// The four corners of an outline, side by side.
static Texture *corner_texture(Canvas *canvas, int side, int radius, int thickness) {
    char key[64];
    g_snprintf(key, sizeof key, "corners %d %d", radius, thickness);
    Texture *texture = cache_find(canvas->textures, key);
    if (texture) {
        return texture;
    }
    cairo_t *cr = texture_begin_painting(2 * side, 2 * side);
    const int hole = 2 * (side - thickness);
    draw_rounded(cr, (Area){0, 0, 2 * side, 2 * side}, radius);
    if (hole > 0) {
        draw_circle(cr, (Area){thickness, thickness, hole, hole});
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    draw_fill(cr, RGB_WHITE);
    return texture_add_painted(canvas, key, cr);
}

// A thickness of 0 fills it.
static void draw_frame(Canvas *canvas, SDL_Rect rect, double wanted_radius, int thickness,
                       Colour colour) {
    const int half = MIN(rect.w, rect.h) / 2;
    const int radius = (int)fmax(0, fmin(round(wanted_radius), half));
    const bool filled = thickness == 0 || thickness >= half;
    const int band = filled ? radius : thickness;
    const int side = MAX(radius, band);
    const int right = rect.x + rect.w;
    const int bottom = rect.y + rect.h;
    const int across = rect.w - 2 * side;
    const int down = rect.h - 2 * side;
    canvas_fill(canvas, (SDL_Rect){rect.x + side, rect.y, across, band}, colour);
    canvas_fill(canvas, (SDL_Rect){rect.x + side, bottom - band, across, band}, colour);
    canvas_fill(canvas, (SDL_Rect){rect.x, rect.y + side, filled ? rect.w : band, down}, colour);
    canvas_fill(canvas, (SDL_Rect){right - band, rect.y + side, filled ? 0 : band, down}, colour);
    Texture *corners = side > 0 ? corner_texture(canvas, side, radius, band) : NULL;
    for (int i = 0; corners && i < 4; i++) {
        const SDL_Rect part = {i % 2 * side, i / 2 * side, side, side};
        const SDL_Rect place = {part.x ? right - side : rect.x, part.y ? bottom - side : rect.y,
                                side, side};
        canvas_copy(canvas, corners, part, place, 0, colour);
    }
}

void canvas_box(Canvas *canvas, Rect rect, double radius, Colour colour) {
    draw_frame(canvas, pixels_of(rect), radius, 0, colour);
}

void canvas_outline(Canvas *canvas, Rect rect, double radius, int thickness, Colour colour) {
    draw_frame(canvas, pixels_of(rect), radius, thickness, colour);
}

// The renderer's own lines and triangles have jagged edges.
void canvas_line(Canvas *canvas, Point from, Point to, double thickness, Colour colour) {
    enum { STEPS = 4 }; // to a pixel
    const Rect ends = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x),
                       fabs(to.y - from.y)};
    const SDL_Rect reach = pixels_of(rect_inset(ends, -thickness / 2 - 1, -thickness / 2 - 1));
    SDL_Rect place;
    if (!SDL_IntersectRect(&reach, &canvas->bounds, &place)) {
        return;
    }
    const long steps[] = {lround((from.x - place.x) * STEPS), lround((from.y - place.y) * STEPS),
                          lround((to.x - place.x) * STEPS), lround((to.y - place.y) * STEPS),
                          lround(thickness * STEPS)};
    g_autofree char *key = g_strdup_printf("line %d %d %ld %ld %ld %ld %ld", place.w, place.h,
                                           steps[0], steps[1], steps[2], steps[3], steps[4]);
    Texture *texture = cache_find(canvas->textures, key);
    if (!texture) {
        cairo_t *cr = texture_begin_painting(place.w, place.h);
        cairo_scale(cr, 1.0 / STEPS, 1.0 / STEPS);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(cr, (double)steps[0], (double)steps[1]);
        cairo_line_to(cr, (double)steps[2], (double)steps[3]);
        draw_stroke(cr, RGB_WHITE, (double)steps[4]);
        texture = texture_add_painted(canvas, key, cr);
    }
    canvas_copy(canvas, texture, (SDL_Rect){0, 0, place.w, place.h}, place, 0, colour);
}
