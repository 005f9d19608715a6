// libtiff, which SDL2_image also uses, reads the header, reports damage and gives the inks of CMYK.
#include "paint/raster/pixels.h"
#include "paint/raster/profile.h"

#include <string.h>
#include <tiffio.h>

// A strip or tile is unpacked whole, and can claim any size. This is the largest picture in RGB.
enum { MAX_BLOCK_BYTES = 3 * USUAL_MAX_MEGAPIXELS * 1000 * 1000 };

// SDL2_image carries on past a strip that cannot be read; only the error handlers learn of it.
static _Thread_local bool pixels_damaged;

// libtiff also complains, and carries on, about tags that do not matter here.
static void note_error(const char *function, const char *format G_GNUC_UNUSED,
                       va_list arguments G_GNUC_UNUSED) {
    static const char *const ABOUT_TAGS[] = {"_TIFFVSetField", "TIFFFetchNormalTag",
                                             "TIFFReadDirectory", NULL};
    pixels_damaged |= function == NULL || !g_strv_contains(ABOUT_TAGS, function);
}

static tmsize_t read_source(thandle_t source, void *bytes, tmsize_t size) {
    return (tmsize_t)SDL_RWread(source, bytes, 1, size);
}

static toff_t seek_source(thandle_t source, toff_t offset, int origin) {
    return SDL_RWseek(source, (Sint64)offset, origin);
}

static toff_t size_of_source(thandle_t source) {
    return SDL_RWsize(source);
}

static int keep_source(thandle_t source G_GNUC_UNUSED) {
    return 0;
}

static void close_tiff(TIFF *tiff) {
    SDL_RWops *source = TIFFClientdata(tiff);
    TIFFClose(tiff);
    SDL_RWclose(source);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TIFF, close_tiff)

static TIFF *open_tiff(const RasterFile *file) {
    // libtiff's own handlers print to standard error.
    static gsize silenced;
    if (g_once_init_enter(&silenced)) {
        TIFFSetWarningHandler(NULL);
        TIFFSetErrorHandler(note_error);
        g_once_init_leave(&silenced, 1);
    }
    SDL_RWops *source = SDL_RWFromConstMem(file->bytes, (int)file->size);
    if (source == NULL) {
        return NULL;
    }
    TIFF *tiff = TIFFClientOpen("picture", "rm", source, read_source, read_source, seek_source,
                                keep_source, size_of_source, NULL, NULL);
    if (tiff == NULL) {
        SDL_RWclose(source);
    }
    return tiff;
}

static int short_tag(TIFF *tiff, uint32_t tag) {
    uint16_t value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

static int length_tag(TIFF *tiff, uint32_t tag) {
    uint32_t value = 0;
    TIFFGetField(tiff, tag, &value);
    return (int)MIN(value, INT_MAX);
}

// libtiff mirrors the pixels as it decodes them, but never exchanges rows and columns.
static int orientation_left_to_do(int orientation) {
    switch (orientation) {
    case ORIENTATION_LEFTTOP:
    case ORIENTATION_RIGHTBOT:
        return ORIENTATION_LEFTTOP;
    case ORIENTATION_RIGHTTOP:
    case ORIENTATION_LEFTBOT:
        return ORIENTATION_RIGHTBOT;
    default:
        return ORIENTATION_TOPLEFT;
    }
}

static bool read_header(RasterFile *file) {
    g_autoptr(TIFF) tiff = open_tiff(file);
    if (tiff == NULL) {
        return false;
    }
    file->header.width = length_tag(tiff, TIFFTAG_IMAGEWIDTH);
    file->header.height = length_tag(tiff, TIFFTAG_IMAGELENGTH);
    file->header.orientation = orientation_left_to_do(short_tag(tiff, TIFFTAG_ORIENTATION));
    file->header.lossy = short_tag(tiff, TIFFTAG_COMPRESSION) == COMPRESSION_JPEG;
    if (short_tag(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP) {
        file->header.unreadable = "floating-point TIFF";
    } else if (short_tag(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_SEPARATED &&
               short_tag(tiff, TIFFTAG_BITSPERSAMPLE) == 16) {
        file->header.unreadable = "16-bit CMYK TIFF";
    }
    uint32_t size = 0;
    const void *profile = NULL;
    if (TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &size, &profile)) {
        file->profile = g_bytes_new(profile, size);
    }
    return true;
}

static bool has_planes(TIFF *tiff) {
    return short_tag(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
}

static bool blocks_fit_in_memory(TIFF *tiff) {
    const uint64_t size = TIFFIsTiled(tiff) ? TIFFTileSize64(tiff) : TIFFStripSize64(tiff);
    return size <= MAX_BLOCK_BYTES / (has_planes(tiff) ? 4 : 1);
}

// libtiff premultiplies colours, but leaves greys as the file has them.
static bool comes_premultiplied(TIFF *tiff) {
    uint16_t count = 0;
    const uint16_t *kinds = NULL;
    TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return short_tag(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_RGB || has_planes(tiff) ||
           (count > 0 && kinds[0] == EXTRASAMPLE_ASSOCALPHA);
}

// Stands in for libtiff's own conversion of inks, which knows no profiles.
static void copy_inks(TIFFRGBAImage *reader, uint32_t *to, uint32_t x G_GNUC_UNUSED,
                      uint32_t y G_GNUC_UNUSED, uint32_t width, uint32_t height, int32_t from_skip,
                      int32_t to_skip,
                      unsigned char *from) { // NOLINT(readability-non-const-parameter)
    for (ptrdiff_t row = 0; row < (ptrdiff_t)height; row++) {
        uint32_t *pixels = to + row * ((ptrdiff_t)width + to_skip);
        const uint8_t *inks = from + row * ((ptrdiff_t)width + from_skip) * reader->samplesperpixel;
        for (size_t column = 0; column < width; column++) {
            memcpy(&pixels[column], inks + column * reader->samplesperpixel, 4);
        }
    }
}

static cairo_surface_t *decode_inks(TIFF *tiff, const RasterFile *file, int halvings) {
    TIFFRGBAImage reader;
    char message[1024];
    // This refuses all but four inks of eight bits.
    if (!TIFFRGBAImageBegin(&reader, tiff, true, message)) {
        return NULL;
    }
    reader.req_orientation = ORIENTATION_TOPLEFT;
    reader.put.contig = copy_inks;
    g_autofree uint32_t *inks = g_try_new0(uint32_t, (size_t)reader.width * reader.height);
    const bool read = inks != NULL && TIFFRGBAImageGet(&reader, inks, reader.width, reader.height);
    TIFFRGBAImageEnd(&reader);
    if (!read) {
        return NULL;
    }
    profile_convert_inks(file->profile, inks, (size_t)file->header.width * file->header.height,
                         false);
    return pixels_finish(g_steal_pointer(&inks), framing_of(file, halvings));
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    g_autoptr(TIFF) tiff = open_tiff(file);
    if (tiff == NULL || !blocks_fit_in_memory(tiff)) {
        return NULL;
    }
    if (short_tag(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_SEPARATED && !has_planes(tiff)) {
        return decode_inks(tiff, file, halvings);
    }
    Framing framing = framing_of(file, halvings);
    framing.premultiplied = comes_premultiplied(tiff);
    pixels_damaged = false;
    cairo_surface_t *image = pixels_load(IMG_LoadTIF_RW, file->bytes, file->size, framing);
    if (pixels_damaged) {
        g_clear_pointer(&image, cairo_surface_destroy);
    }
    return image;
}

const RasterReader TIFF_READER = {
    .read_header = read_header, .decode = decode, .max_megapixels = USUAL_MAX_MEGAPIXELS};
