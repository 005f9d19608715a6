#include "paint/raster/raster.h"

#include "paint/raster/profile.h"
#include "paint/raster/readers.h"

static const RasterReader *const READERS[] = {
    [RASTER_PNG] = &PNG_READER, [RASTER_JPEG] = &JPEG_READER, [RASTER_WEBP] = &WEBP_READER,
    [RASTER_GIF] = &GIF_READER, [RASTER_TIFF] = &TIFF_READER, [RASTER_BMP] = &BMP_READER,
};

// In a signature, ? stands for any byte.
static bool has_signature(GBytes *file, const char *signature) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    for (size_t i = 0; signature[i] != '\0'; i++) {
        if (i == size || (signature[i] != '?' && signature[i] != bytes[i])) {
            return false;
        }
    }
    return true;
}

static bool find_format(GBytes *file, RasterFormat *format) {
    static const struct {
        const char *signature;
        RasterFormat format;
    } KNOWN[] = {
        {"\x89PNG\r\n\x1a\n", RASTER_PNG},
        {"\xff\xd8", RASTER_JPEG},
        {"RIFF????WEBP", RASTER_WEBP},
        {"GIF8", RASTER_GIF},
        {"II*", RASTER_TIFF},
        {"MM?*", RASTER_TIFF},
        {"II+", RASTER_TIFF},
        {"MM?+", RASTER_TIFF},
        {"BM", RASTER_BMP},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        if (has_signature(file, KNOWN[i].signature)) {
            *format = KNOWN[i].format;
            return true;
        }
    }
    return false;
}

bool raster_is_known(GBytes *file) {
    return find_format(file, &(RasterFormat){0});
}

const char *raster_unreadable_format(GBytes *file) {
    static const struct {
        const char *signature, *name;
    } UNREADABLE[] = {
        {"????ftyphe", "HEIC"},  {"????ftypm?f1", "HEIF"}, {"????ftypavi", "AVIF"},
        {"\xff\x0a", "JPEG XL"}, {"????JXL ", "JPEG XL"},  {"????jP  ", "JPEG 2000"},
        {"8BPS", "Photoshop"},   {"%PDF", "PDF"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(UNREADABLE); i++) {
        if (has_signature(file, UNREADABLE[i].signature)) {
            return UNREADABLE[i].name;
        }
    }
    return NULL;
}

static void clear_file(RasterFile *file) {
    g_clear_pointer(&file->profile, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RasterFile, clear_file)

static bool open_file(GBytes *bytes, RasterFile *file) {
    file->bytes = g_bytes_get_data(bytes, &file->size);
    RasterHeader *header = &file->header;
    header->orientation = 1;
    return find_format(bytes, &header->format) && READERS[header->format]->read_header(file) &&
           header->width > 0 && header->height > 0;
}

bool raster_read_header(GBytes *file, RasterHeader *header) {
    g_auto(RasterFile) opened = {0};
    const bool read = open_file(file, &opened);
    *header = opened.header;
    return read;
}

int raster_max_megapixels(RasterFormat format) {
    return READERS[format]->max_megapixels;
}

static double megapixels(const RasterHeader *header) {
    return (double)header->width * header->height / 1e6;
}

bool raster_exceeds_limits(const RasterHeader *header) {
    return megapixels(header) > raster_max_megapixels(header->format) ||
           MAX(header->width, header->height) > RASTER_MAX_SIDE;
}

bool raster_is_large(const RasterHeader *header) {
    return megapixels(header) > 4;
}

int raster_max_halvings(const RasterHeader *header) {
    if (header->format == RASTER_JPEG) {
        return JPEG_MAX_HALVINGS;
    }
    // Halving SDL's pixels on their way to cairo saves holding them twice.
    return raster_is_large(header) ? 1 : 0;
}

cairo_surface_t *raster_decode(GBytes *file, int halvings) {
    g_auto(RasterFile) opened = {0};
    if (!open_file(file, &opened) || raster_exceeds_limits(&opened.header) ||
        halvings > raster_max_halvings(&opened.header)) {
        return NULL;
    }
    cairo_surface_t *image = READERS[opened.header.format]->decode(&opened, halvings);
    if (image != NULL && opened.profile != NULL) {
        profile_convert_image(opened.profile, image);
    }
    return image;
}
