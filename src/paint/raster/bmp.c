#include "paint/raster/pixels.h"

#include <string.h>

// The picture's header follows the file's. Its length tells its version, and places count from it.
enum { FILE_HEADER_SIZE = 14, OS2_HEADER_SIZE = 12, VERSION_5_HEADER_SIZE = 124 };
enum { COLOUR_SPACE_AT = 56, PROFILE_START_AT = 112, PROFILE_SIZE_AT = 116 };

static GBytes *read_profile(const uint8_t *header, size_t size) {
    const size_t start = little_endian(header + PROFILE_START_AT, 4);
    const size_t length = little_endian(header + PROFILE_SIZE_AT, 4);
    const bool embedded = memcmp(header + COLOUR_SPACE_AT, "DEBM", 4) == 0;
    return embedded && start < size && length <= size - start ? g_bytes_new(header + start, length)
                                                              : NULL;
}

static bool read_header(RasterFile *file) {
    if (file->size < FILE_HEADER_SIZE + OS2_HEADER_SIZE) {
        return false;
    }
    const uint8_t *header = file->bytes + FILE_HEADER_SIZE;
    const size_t size = file->size - FILE_HEADER_SIZE;
    const uint32_t header_size = little_endian(header, 4);
    const int number_size = header_size == OS2_HEADER_SIZE ? 2 : 4;
    const int32_t height = (int32_t)little_endian(header + 4 + number_size, number_size);
    if (header_size > MIN(size, VERSION_5_HEADER_SIZE) || height == INT32_MIN) {
        return false;
    }
    file->header.width = (int32_t)little_endian(header + 4, number_size);
    file->header.height = ABS(height); // negative if the top row comes first
    if (header_size == VERSION_5_HEADER_SIZE) {
        file->profile = read_profile(header, size);
    }
    return true;
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    return pixels_load(IMG_LoadBMP_RW, file->bytes, file->size, framing_of(file, halvings));
}

const RasterReader BMP_READER = {
    .read_header = read_header, .decode = decode, .max_megapixels = USUAL_MAX_MEGAPIXELS};
