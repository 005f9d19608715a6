#include "paint/raster/pixels.h"

#include "base/colour.h"

#include <string.h>

Framing framing_of(const RasterFile *file, int halvings) {
    return (Framing){file->header.width, file->header.height, .halvings = halvings};
}

// Many files have an alpha channel and make no use of it.
static cairo_surface_t *image_taking(uint32_t *pixels, int width, int height) {
    uint32_t common_bits = UINT32_MAX;
    for (size_t i = 0; i < (size_t)width * height; i++) {
        common_bits &= pixels[i];
    }
    const cairo_format_t format =
        common_bits >> 24 == 0xff ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((void *)pixels, format, width, height, 4 * width);
    static const cairo_user_data_key_t PIXELS;
    cairo_surface_set_user_data(image, &PIXELS, pixels, g_free);
    return image;
}

// Averages each block of four, two channels at a time. An odd last column counts twice.
static void halve_rows(const uint32_t *upper, const uint32_t *lower, int width, uint32_t *half) {
    const uint32_t mask = 0x00ff00ff;
    for (int left = 0; left < width; left += 2) {
        const int right = MIN(left + 1, width - 1);
        const uint32_t block[] = {upper[left], upper[right], lower[left], lower[right]};
        uint32_t even = 0x00020002;
        uint32_t odd = 0x00020002;
        for (int i = 0; i < 4; i++) {
            even += block[i] & mask;
            odd += block[i] >> 8 & mask;
        }
        half[left / 2] = (even >> 2 & mask) | (odd >> 2 & mask) << 8;
    }
}

// Works two rows at a time, so that a picture to be halved is never copied whole.
static cairo_surface_t *image_from_frame(SDL_Surface *frame, Framing framing) {
    const int width = (framing.width + framing.halvings) >> framing.halvings;
    const int height = (framing.height + framing.halvings) >> framing.halvings;
    g_autofree uint32_t *pixels = g_try_new0(uint32_t, (size_t)width * height);
    SDL_Surface *rows =
        SDL_CreateRGBSurfaceWithFormat(0, framing.width, 2, 32, SDL_PIXELFORMAT_ARGB8888);
    bool copied = pixels != NULL && rows != NULL;
    SDL_SetSurfaceBlendMode(frame, SDL_BLENDMODE_NONE);
    if (framing.clear.a != 0) {
        const SDL_Color clear = framing.clear;
        SDL_SetColorKey(frame, SDL_TRUE, SDL_MapRGB(frame->format, clear.r, clear.g, clear.b));
    }
    for (int y = 0; copied && y < framing.height; y += 2) {
        uint32_t *upper = rows->pixels;
        const size_t count = (size_t)framing.width * MIN(2, framing.height - y);
        memset(upper, 0, count * sizeof *upper);
        SDL_Rect place = {.x = framing.left, .y = framing.top - y};
        copied = SDL_BlitSurface(frame, NULL, rows, &place) == 0;
        if (!framing.premultiplied) {
            pixels_premultiply(upper, count);
        }
        uint32_t *target = pixels + (size_t)(y >> framing.halvings) * width;
        if (framing.halvings == 0) {
            memcpy(target, upper, count * sizeof *upper);
        } else {
            halve_rows(upper, upper + count - framing.width, framing.width, target);
        }
    }
    SDL_FreeSurface(rows);
    return copied ? image_taking(g_steal_pointer(&pixels), width, height) : NULL;
}

static cairo_surface_t *image_taking_frame(SDL_Surface *frame, Framing framing) {
    cairo_surface_t *image = frame != NULL ? image_from_frame(frame, framing) : NULL;
    SDL_FreeSurface(frame);
    return image;
}

cairo_surface_t *pixels_load(ImageLoader *load, const uint8_t *bytes, size_t size,
                             Framing framing) {
    // Left to itself, SDL2_image starts each decoder at its first use, with no lock.
    static gsize started;
    if (g_once_init_enter(&started)) {
        IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP | IMG_INIT_TIF);
        g_once_init_leave(&started, 1);
    }
    SDL_RWops *source = SDL_RWFromConstMem(bytes, (int)size);
    if (source == NULL) {
        return NULL;
    }
    SDL_Surface *frame = load(source);
    SDL_RWclose(source);
    return image_taking_frame(frame, framing);
}

cairo_surface_t *pixels_finish(uint32_t *pixels, Framing framing) {
    cairo_surface_t *image = image_taking_frame(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, framing.width, framing.height, 32,
                                           4 * framing.width, SDL_PIXELFORMAT_ARGB8888),
        framing);
    g_free(pixels);
    return image;
}
