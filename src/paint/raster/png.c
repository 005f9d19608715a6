// SDL2_image lets libpng print its complaints, and reads past the end of a file that is cut short.
// So it is given only faultless files. libpng reads the header, and the few files that are left.
#include "paint/raster/pixels.h"
#include "paint/raster/png_chunks.h"

#include <math.h>
#include <png.h>
#include <string.h>

#define SCREEN_GAMMA 2.2
// Each text chunk may unpack to 8 MB.
enum { MAX_TEXT_CHUNKS = 8 };

// libpng fails by longjmp, so all that must then be freed is kept here.
typedef struct {
    const RasterFile *file;
    size_t at;
    png_structp png;
    png_infop info;
    bool warned;
    uint32_t *pixels;
} Reader;

static void clear_reader(Reader *reader) {
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    g_free(reader->pixels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static void give_up(png_structp png, const char *message G_GNUC_UNUSED) {
    png_longjmp(png, 1);
}

static void note_warning(png_structp png, const char *message G_GNUC_UNUSED) {
    ((Reader *)png_get_error_ptr(png))->warned = true;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t size) {
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->file->size - reader->at) {
        png_error(png, "cut short");
    }
    memcpy(bytes, reader->file->bytes + reader->at, size);
    reader->at += size;
}

static bool try_header(Reader *reader) {
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, give_up, note_warning);
    reader->info = png_create_info_struct(reader->png);
    if (reader->info == NULL) {
        return false;
    }
    if (setjmp(png_jmpbuf(reader->png)) != 0) {
        return false;
    }
    png_set_read_fn(reader->png, reader, read_bytes);
    png_set_chunk_cache_max(reader->png, MAX_TEXT_CHUNKS);
    png_read_info(reader->png, reader->info);
    return true;
}

static bool read_header(RasterFile *file) {
    g_auto(Reader) reader = {.file = file};
    if (!try_header(&reader)) {
        return false;
    }
    file->header.width = (int)png_get_image_width(reader.png, reader.info);
    file->header.height = (int)png_get_image_height(reader.png, reader.info);
    // Some programs put it after the pixels.
    const PngChunk exif = png_chunks_find(file, "eXIf");
    if (exif.data != NULL) {
        file->header.orientation = orientation_from_exif(exif.data, exif.size);
    }
    png_bytep profile = NULL;
    png_uint_32 size = 0;
    if (png_get_iCCP(reader.png, reader.info, &(png_charp){0}, &(int){0}, &profile, &size) != 0) {
        file->profile = g_bytes_new(profile, size);
    }
    return true;
}

// The file's gamma if it is not the screen's and no profile overrules it, or else 0.
static double unusual_gamma(const Reader *reader) {
    double gamma = 0;
    const bool given =
        reader->file->profile == NULL && png_get_gAMA(reader->png, reader->info, &gamma) != 0;
    return given && fabs(gamma * SCREEN_GAMMA - 1) > PNG_GAMMA_THRESHOLD ? gamma : 0;
}

// SDL2_image ignores gamma, and misreads a transparent colour except in a palette or 8-bit RGB.
static bool suits_sdl(const Reader *reader) {
    const int depth = png_get_bit_depth(reader->png, reader->info);
    const int type = png_get_color_type(reader->png, reader->info);
    const bool misread = png_get_valid(reader->png, reader->info, PNG_INFO_tRNS) != 0 &&
                         (type == PNG_COLOR_TYPE_GRAY || depth == 16);
    const bool interlaced = png_get_interlace_type(reader->png, reader->info) != PNG_INTERLACE_NONE;
    return !reader->warned && !misread && unusual_gamma(reader) == 0 &&
           png_chunks_are_faultless(
               reader->file, depth * png_get_channels(reader->png, reader->info), interlaced);
}

static void ask_for_argb(const Reader *reader) {
    png_structp png = reader->png;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN) {
        png_set_bgr(png);
        png_set_filler(png, 0xff, PNG_FILLER_AFTER);
    } else {
        png_set_swap_alpha(png);
        png_set_filler(png, 0xff, PNG_FILLER_BEFORE);
    }
    if (unusual_gamma(reader) != 0) {
        png_set_gamma(png, SCREEN_GAMMA, unusual_gamma(reader));
    }
}

static void read_rows(const Reader *reader) {
    const RasterHeader *header = &reader->file->header;
    for (int passes = png_set_interlace_handling(reader->png); passes > 0; passes--) {
        for (int y = 0; y < header->height; y++) {
            png_read_row(reader->png, (png_bytep)(reader->pixels + (size_t)y * header->width),
                         NULL);
        }
    }
}

static bool try_pixels(Reader *reader) {
    const RasterHeader *header = &reader->file->header;
    reader->pixels = g_try_new0(uint32_t, (size_t)header->width * header->height);
    if (reader->pixels == NULL) {
        return false;
    }
    if (setjmp(png_jmpbuf(reader->png)) != 0) {
        return false;
    }
    ask_for_argb(reader);
    read_rows(reader);
    return true;
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    g_auto(Reader) reader = {.file = file};
    if (!try_header(&reader)) {
        return NULL;
    }
    const Framing framing = framing_of(file, halvings);
    // Through SDL2_image, a large picture at its full size would be held twice.
    if ((halvings > 0 || !raster_is_large(&file->header)) && suits_sdl(&reader)) {
        return pixels_load(IMG_LoadPNG_RW, file->bytes, file->size, framing);
    }
    return try_pixels(&reader) ? pixels_finish(g_steal_pointer(&reader.pixels), framing) : NULL;
}

static bool passes_quick_check(const RasterFile *file) {
    g_auto(Reader) reader = {.file = file};
    return try_header(&reader) && suits_sdl(&reader);
}

const RasterReader PNG_READER = {.read_header = read_header,
                                 .decode = decode,
                                 .max_megapixels = USUAL_MAX_MEGAPIXELS,
                                 .passes_quick_check = passes_quick_check};
