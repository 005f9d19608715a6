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

static void premultiply(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        uint32_t pixel = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            pixel |= (((pixels[i] >> shift & 0xff) * alpha + 127) / 255) << shift;
        }
        pixels[i] = pixel;
    }
}

cairo_surface_t *decode_png(GBytes *file) {
    png_image image;
    if (!begin_reading(&image, file)) {
        return NULL;
    }
    const bool has_alpha = (image.format & PNG_FORMAT_FLAG_ALPHA) != 0;
    image.format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    // libpng would take 16-bit samples as linear light, which no paint program means.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;

    cairo_surface_t *surface = cairo_image_surface_create(
        has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, (int)image.width, (int)image.height);
    void *pixels = cairo_image_surface_get_data(surface);
    if (pixels == NULL || png_image_finish_read(&image, NULL, pixels, 0, NULL) == 0) {
        png_image_free(&image);
        cairo_surface_destroy(surface);
        return NULL;
    }
    if (has_alpha) {
        premultiply(pixels, (size_t)image.width * image.height);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}
