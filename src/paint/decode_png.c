#include "paint/decode.h"

#include <png.h>
#include <stdint.h>

static bool begin_reading(png_image *image, GBytes *file) {
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    return png_image_begin_read_from_memory(image, g_bytes_get_data(file, NULL),
                                            g_bytes_get_size(file)) != 0;
}

bool decode_png_header(GBytes *file, RasterHeader *header) {
    png_image image;
    if (!begin_reading(&image, file)) {
        return false;
    }
    *header =
        (RasterHeader){.width = (int)image.width, .height = (int)image.height, .orientation = 1};
    png_image_free(&image);
    return true;
}

// Returns true if every pixel is opaque, as in many files that have an alpha channel.
static bool premultiply(uint32_t *pixels, size_t count) {
    bool opaque = true;
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        if (alpha == 0xff) {
            continue;
        }
        opaque = false;
        uint32_t pixel = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            pixel |= (((pixels[i] >> shift & 0xff) * alpha + 127) / 255) << shift;
        }
        pixels[i] = pixel;
    }
    return opaque;
}

cairo_surface_t *decode_png(GBytes *file) {
    png_image image;
    if (!begin_reading(&image, file)) {
        return NULL;
    }
    image.format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    // libpng would take 16-bit samples as linear light, which no paint program means.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;

    const size_t count = (size_t)image.width * image.height;
    void *pixels = g_try_malloc_n(count, 4);
    if (pixels == NULL || png_image_finish_read(&image, NULL, pixels, 0, NULL) == 0) {
        png_image_free(&image);
        g_free(pixels);
        return NULL;
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        pixels, premultiply(pixels, count) ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
        (int)image.width, (int)image.height, 4 * (int)image.width);
    static const cairo_user_data_key_t PIXELS;
    cairo_surface_set_user_data(surface, &PIXELS, pixels, g_free);
    return surface;
}
