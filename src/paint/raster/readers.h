// What each format adds to SDL2_image: a look at the header, and a check for damage, which
// SDL2_image often takes for a picture.
#pragma once

#include "paint/raster/raster.h"

#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
    RasterHeader header;
    GBytes *profile; // ICC, or NULL
} RasterFile;

typedef struct {
    // Fills in the header and the profile. False on damage.
    bool (*read_header)(RasterFile *file);
    // The pixels, in the colours of the file's profile unless that is one of inks. NULL on damage.
    cairo_surface_t *(*decode)(const RasterFile *file, int halvings);
    int max_megapixels;
} RasterReader;

extern const RasterReader PNG_READER, JPEG_READER, WEBP_READER, GIF_READER, TIFF_READER, BMP_READER;

enum { USUAL_MAX_MEGAPIXELS = 25, JPEG_MAX_HALVINGS = 3 };

// The orientation in a block of EXIF data, or 1 if it gives none.
int orientation_from_exif(const uint8_t *exif, size_t size);

static inline uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++) {
        number |= (uint32_t)bytes[i] << 8 * i;
    }
    return number;
}
