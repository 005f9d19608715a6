// SDL2_image lets libpng print a complaint about any odd chunk, and reads past the end of a file
// that is cut short. So it is given a copy that has only the pixels, in chunks that are whole.
#include "paint/raster/pixels.h"
#include "paint/raster/profile.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

// A chunk's data comes after its size and its type, and before its checksum.
enum { SIGNATURE_SIZE = 8, FIELD_SIZE = 4, DATA_AT = 2 * FIELD_SIZE, OVERHEAD = 3 * FIELD_SIZE };
enum { HEADER_SIZE = 13, DEPTH_AT = 8, COLOUR_TYPE_AT = 9, GREY = 0, RGB = 2, PALETTE = 3 };
enum { MAX_PROFILE_BYTES = 4 << 20 };

typedef struct {
    const uint8_t *data; // NULL if there is no such chunk
    size_t size;
    bool whole;
} Chunk;

static uint32_t big_endian(const uint8_t *bytes, int count) {
    return GUINT32_SWAP_LE_BE(little_endian(bytes, count)) >> 8 * (4 - count);
}

// The first, if `last` has no data.
static Chunk next_chunk(const RasterFile *file, Chunk last) {
    const size_t at =
        last.data ? (size_t)(last.data - file->bytes) + last.size + FIELD_SIZE : SIGNATURE_SIZE;
    if (at + DATA_AT > file->size) {
        return (Chunk){0};
    }
    const size_t size = big_endian(file->bytes + at, FIELD_SIZE);
    return (Chunk){file->bytes + at + DATA_AT, size, at + OVERHEAD + size <= file->size};
}

static bool has_type(Chunk chunk, const char *type) {
    return memcmp(chunk.data - FIELD_SIZE, type, FIELD_SIZE) == 0;
}

static bool is_sound(Chunk chunk) {
    return chunk.whole && crc32_z(0, chunk.data - FIELD_SIZE, FIELD_SIZE + chunk.size) ==
                              big_endian(chunk.data + chunk.size, FIELD_SIZE);
}

static Chunk find_chunk_before(const RasterFile *file, const char *type, const char *end) {
    for (Chunk chunk = next_chunk(file, (Chunk){0}); chunk.data && !has_type(chunk, end);
         chunk = next_chunk(file, chunk)) {
        if (has_type(chunk, type)) {
            return is_sound(chunk) ? chunk : (Chunk){0};
        }
    }
    return (Chunk){0};
}

// What bears on the pixels counts only if it comes before them.
static Chunk find_chunk(const RasterFile *file, const char *type) {
    return find_chunk_before(file, type, "IDAT");
}

// An embedded profile, or one for a gamma that is not the screen's, or NULL.
static GBytes *read_profile(const RasterFile *file) {
    const Chunk packed = find_chunk(file, "iCCP");
    const uint8_t *name_end = packed.data ? memchr(packed.data, 0, packed.size) : NULL;
    if (name_end && name_end + 2 < packed.data + packed.size) {
        g_autofree uint8_t *profile = g_malloc(MAX_PROFILE_BYTES);
        uLongf size = MAX_PROFILE_BYTES;
        const uLong packed_size = (uLong)(packed.data + packed.size - (name_end + 2));
        if (uncompress(profile, &size, name_end + 2, packed_size) == Z_OK) {
            return g_bytes_new(profile, size);
        }
    }
    const Chunk given = find_chunk(file, "gAMA");
    const uint32_t inverse = given.size == FIELD_SIZE ? big_endian(given.data, FIELD_SIZE) : 0;
    const double gamma = inverse > 0 && !find_chunk(file, "sRGB").data ? 1e5 / inverse : 2.2;
    const bool believable = gamma >= 0.1 && gamma <= 10;
    return believable && fabs(gamma - 2.2) > 0.1 ? profile_of_gamma(gamma) : NULL;
}

static bool read_header(RasterFile *file) {
    const Chunk header = find_chunk(file, "IHDR");
    if (header.size != HEADER_SIZE) {
        return false;
    }
    file->header.width = (int)MIN(big_endian(header.data, FIELD_SIZE), INT_MAX);
    file->header.height = (int)MIN(big_endian(header.data + FIELD_SIZE, FIELD_SIZE), INT_MAX);
    const Chunk exif = find_chunk_before(file, "eXIf", "IEND");
    if (exif.data) {
        file->header.orientation = orientation_from_exif(exif.data, exif.size);
    }
    file->profile = read_profile(file);
    return true;
}

// SDL2_image misreads the one clear colour of a grey or a 16-bit file, so it is set afterwards.
static SDL_Color clear_colour(const RasterFile *file, int depth, int colour_type) {
    const Chunk given = find_chunk(file, "tRNS");
    const size_t step = colour_type == RGB ? 2 : 0;
    if ((colour_type != GREY && colour_type != RGB) || given.size != 2 + 2 * step || depth == 0) {
        return (SDL_Color){0};
    }
    uint8_t channels[3];
    for (size_t i = 0; i < 3; i++) {
        const uint32_t sample = big_endian(given.data + i * step, 2);
        channels[i] = (uint8_t)(depth > 8 ? sample >> 8 : sample * 0xff / ((1U << depth) - 1));
    }
    return (SDL_Color){channels[0], channels[1], channels[2], .a = 0xff};
}

static void append_chunk(GByteArray *copy, Chunk chunk) {
    if (chunk.data) {
        g_byte_array_append(copy, chunk.data - DATA_AT, (guint)chunk.size + OVERHEAD);
    }
}

// The picture can do without opacities that are damaged or outnumber its colours.
static void append_palette(GByteArray *copy, const RasterFile *file) {
    const Chunk palette = find_chunk(file, "PLTE");
    const Chunk opacities = find_chunk(file, "tRNS");
    append_chunk(copy, palette);
    if (opacities.size > 0 && opacities.size <= palette.size / 3) {
        append_chunk(copy, opacities);
    }
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    static const uint8_t END[] = "\0\0\0\0IEND\xae\x42\x60\x82";
    const Chunk header = find_chunk(file, "IHDR");
    if (header.data == NULL) {
        return NULL;
    }
    const int colour_type = header.data[COLOUR_TYPE_AT];
    g_autoptr(GByteArray) copy = g_byte_array_sized_new((guint)file->size + OVERHEAD);
    g_byte_array_append(copy, file->bytes, SIGNATURE_SIZE);
    append_chunk(copy, header);
    if (colour_type == PALETTE) {
        append_palette(copy, file);
    }
    bool has_pixels = false;
    for (Chunk chunk = header; chunk.data && !has_type(chunk, "IEND");
         chunk = next_chunk(file, chunk)) {
        if (has_type(chunk, "IDAT")) {
            if (!is_sound(chunk)) {
                return NULL;
            }
            append_chunk(copy, chunk);
            has_pixels = true;
        }
    }
    g_byte_array_append(copy, END, OVERHEAD);
    Framing framing = framing_of(file, halvings);
    framing.clear = clear_colour(file, header.data[DEPTH_AT], colour_type);
    return has_pixels ? pixels_load(IMG_LoadPNG_RW, copy->data, copy->len, framing) : NULL;
}

const RasterReader PNG_READER = {
    .read_header = read_header, .decode = decode, .max_megapixels = USUAL_MAX_MEGAPIXELS};
