// Pictures painted once and then copied.
#include "widgets/state.h"

#include <math.h>

enum { CAPACITY = 56 << 20, SIDE_MAX = 4096 };

static void free_surface(void *surface) {
    cairo_surface_destroy(surface);
}

Cache *sprite_cache_new(void) {
    return cache_new(CAPACITY, free_surface);
}

static int pixels(const Ui *ui, double length) {
    return (int)fmax(1, fmin(round(length * ui->scale), G_MAXINT / 2));
}

static cairo_surface_t *picture_of(Ui *ui, Sprite sprite) {
    const int width = MIN(pixels(ui, sprite.width), SIDE_MAX);
    const int height = MIN(pixels(ui, sprite.height), SIDE_MAX);
    const int size[] = {width, height};
    const char *key = cache_key(ui, sprite.key, size, G_N_ELEMENTS(size));
    cairo_surface_t *picture = cache_find(ui->sprites, key);
    if (!picture) {
        picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
        cairo_t *cr = cairo_create(picture);
        cairo_scale(cr, width / sprite.width, height / sprite.height);
        sprite.paint(cr, sprite.width, sprite.height, sprite.data);
        cairo_destroy(cr);
        cache_add(ui->sprites, key, picture, (size_t)width * height * 4);
    }
    return picture;
}

void ui_sprite(Ui *ui, Rect rect, Sprite sprite) {
    if (rect.w < 0.25 || rect.h < 0.25 || !draw_is_needed(ui, rect)) {
        return;
    }
    sprite.angle += sprite.tilt;
    if (sprite.width <= 0 || sprite.height <= 0) {
        sprite.width = rect.w;
        sprite.height = rect.h;
    }
    cairo_surface_t *picture = picture_of(ui, sprite);
    const int width = cairo_image_surface_get_width(picture);
    const int height = cairo_image_surface_get_height(picture);
    cairo_t *cr = ui->cr;
    cairo_save(cr);
    Point corner;
    if (device_point(ui, (Point){rect.x, rect.y}, &corner) && sprite.angle == 0 &&
        width == pixels(ui, rect.w) && height == pixels(ui, rect.h)) {
        cairo_identity_matrix(cr);
        cairo_set_source_surface(cr, picture, corner.x, corner.y);
    } else {
        const Point centre = rect_centre(rect);
        cairo_translate(cr, centre.x, centre.y);
        cairo_rotate(cr, sprite.angle);
        cairo_scale(cr, rect.w / width, rect.h / height);
        cairo_set_source_surface(cr, picture, -width / 2.0, -height / 2.0);
        // The default filter is many times slower when it shrinks.
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    }
    cairo_paint_with_alpha(cr, ui->context.opacity);
    cairo_restore(cr);
}
