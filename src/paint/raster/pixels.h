// Decoding with SDL2_image, and the way from its pixels to cairo's.
#pragma once

#include "paint/raster/readers.h"

#include <SDL_image.h>

// How a decoded frame becomes the picture.
typedef struct {
    int width, height; // of the picture; what the frame does not cover is clear
    int left, top;     // of the frame, which in an animation may be smaller
    int halvings;      // 0 or 1
    bool premultiplied;
    SDL_Color clear; // unless its alpha is 0, pixels of this colour are transparent
} Framing;

Framing framing_of(const RasterFile *file, int halvings);

typedef SDL_Surface *ImageLoader(SDL_RWops *source);
// `load` is one of SDL2_image's, such as IMG_LoadPNG_RW. NULL if it fails.
cairo_surface_t *pixels_load(ImageLoader *load, const uint8_t *bytes, size_t size, Framing framing);

// Takes over a whole picture of 0xAARRGGBB from g_malloc, and makes an image of it as pixels_load
// would.
cairo_surface_t *pixels_finish(uint32_t *pixels, Framing framing);
