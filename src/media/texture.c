// Textures, and the sprites that cairo paints into them.
#include "media/canvas_state.h"

#include <math.h>

enum { TEXTURE_OVERHEAD = 1024 };
// A clear border, in pixels, that smooths a sprite's edges when it is turned or stretched.
enum { BORDER = 1 };

static void texture_clear(void *texture) {
    g_clear_pointer(&((Texture *)texture)->handle, SDL_DestroyTexture);
}

void texture_release(void *texture) {
    g_rc_box_release_full(texture, texture_clear);
}

Texture *texture_add(Canvas *canvas, const char *key, const void *pixels, int width, int height,
                     int pitch) {
    Texture *texture = g_rc_box_new(Texture);
    *texture = (Texture){.width = width, .height = height, .serial = ++canvas->textures_made};
    // Added first, so that the memory of the textures that make way is free for this one.
    cache_add(canvas->textures, key, texture, TEXTURE_OVERHEAD + (size_t)width * height * 4);
    if (pixels) {
        texture->handle = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, width, height);
        SDL_UpdateTexture(texture->handle, NULL, pixels, pitch);
        SDL_SetTextureBlendMode(texture->handle, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture->handle, SDL_ScaleModeLinear);
    }
    return texture;
}

cairo_t *texture_begin_painting(int width, int height) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    return cr;
}

Texture *texture_add_painted(Canvas *canvas, const char *key, cairo_t *cr) {
    cairo_surface_t *image = cairo_get_target(cr);
    cairo_surface_flush(image);
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    if (pixels) {
        // The software renderer cannot blend premultiplied pixels.
        pixels_unpremultiply(pixels, (size_t)width * height);
    }
    Texture *texture = texture_add(canvas, key, pixels, width, height, width * 4);
    cairo_destroy(cr);
    return texture;
}

// `upright` is the sprite's own size in pixels, and `tilted` that of the picture which holds it.
static Texture *sprite_texture(Canvas *canvas, const Sprite *sprite, SDL_Point upright,
                               SDL_Point tilted) {
    g_autofree char *key = g_strdup_printf("%d %d %ld %s", upright.x, upright.y,
                                           lround(sprite->tilt * 1000), sprite->key);
    Texture *texture = cache_find(canvas->textures, key);
    if (texture) {
        return texture;
    }
    const int width = MIN(tilted.x, canvas->side_max - 2 * BORDER);
    const int height = MIN(tilted.y, canvas->side_max - 2 * BORDER);
    cairo_t *cr = texture_begin_painting(width + 2 * BORDER, height + 2 * BORDER);
    cairo_rectangle(cr, BORDER, BORDER, width, height);
    cairo_clip(cr);
    cairo_translate(cr, BORDER + width / 2.0, BORDER + height / 2.0);
    cairo_scale(cr, (double)width / tilted.x, (double)height / tilted.y);
    cairo_rotate(cr, sprite->tilt);
    cairo_translate(cr, -upright.x / 2.0, -upright.y / 2.0);
    cairo_scale(cr, upright.x / sprite->width, upright.y / sprite->height);
    sprite->paint(cr, sprite->width, sprite->height, sprite->data);
    return texture_add_painted(canvas, key, cr);
}

static SDL_Point whole_size(Rect rect) {
    const SDL_Rect pixels = pixels_of((Rect){0, 0, rect.w, rect.h});
    return (SDL_Point){MAX(pixels.w, 1), MAX(pixels.h, 1)};
}

Texture *texture_of_sprite(Canvas *canvas, const Sprite *sprite, double scale) {
    const Rect painted = {0, 0, sprite->width * scale, sprite->height * scale};
    return sprite_texture(canvas, sprite, whole_size(painted),
                          whole_size(rect_turned(painted, sprite->tilt)));
}

SDL_FPoint texture_spot(const Texture *texture, Point spot) {
    // A pixel further in, so that the clear border is never sampled.
    const double margin = BORDER + 1;
    return (SDL_FPoint){
        (float)((margin + spot.x * (texture->width - 2 * margin)) / texture->width),
        (float)((margin + spot.y * (texture->height - 2 * margin)) / texture->height)};
}

void canvas_sprite(Canvas *canvas, Rect rect, Sprite sprite, double scale, Colour tint) {
    Texture *texture = texture_of_sprite(canvas, &sprite, scale);
    // Rounded by its size rather than its edges, so that a sprite at rest is never stretched.
    const Rect tilted = rect_turned(rect, sprite.tilt);
    const SDL_Point size = whole_size(tilted);
    const SDL_Rect corner = pixels_of(tilted);
    const Rect bordered =
        rect_inset((Rect){corner.x, corner.y, size.x, size.y},
                   -BORDER * (double)size.x / MAX(texture->width - 2 * BORDER, 1),
                   -BORDER * (double)size.y / MAX(texture->height - 2 * BORDER, 1));
    canvas_copy(canvas, texture, (SDL_Rect){0, 0, texture->width, texture->height},
                pixels_of(bordered), sprite.angle, tint);
}
