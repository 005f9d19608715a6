#include "print/png_file.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// ISA-L rather than zlib, whose quickest setting took six times as long on a card, for a larger
// file. Starting with no history, ISA-L hashes its own address along with the first bytes, and its
// output then varies from run to run. So the first byte is stored here, and given as history.
static unsigned char *deflate_rows(unsigned char *rows, int size, int *deflated_size,
                                   int quality G_GNUC_UNUSED) {
    const guint8 opening[] = {0x78, 0x01, 0, 1, 0, 0xfe, 0xff, rows[0]};
    const guint32 checksum = GUINT32_TO_BE(isal_adler32(1, rows, size));
    g_autofree struct isal_zstream *stream = g_new0(struct isal_zstream, 1);
    g_autofree guint8 *work = g_malloc0(ISAL_DEF_LVL1_DEFAULT);
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = work;
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->end_of_stream = 1;
    isal_deflate_set_dict(stream, rows, 1);
    stream->next_in = rows + 1;
    stream->avail_in = size - 1;

    // Grown in steps: room for the worst case would be mapped afresh for every image.
    const uint32_t step = size / 8 + 1024;
    unsigned char *deflated = NULL;
    size_t used = sizeof opening;
    do {
        unsigned char *grown = realloc(deflated, used + step + sizeof checksum);
        if (grown != NULL) {
            deflated = grown;
            stream->next_out = deflated + used;
            stream->avail_out = step;
        }
        if (grown == NULL || isal_deflate(stream) != COMP_OK) {
            free(deflated);
            return NULL;
        }
        used = sizeof opening + stream->total_out;
    } while (stream->internal_state.state != ZSTATE_END);
    memcpy(deflated, opening, sizeof opening);
    memcpy(deflated + used, &checksum, sizeof checksum);
    *deflated_size = (int)(used + sizeof checksum);
    return deflated;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS deflate_rows
#define STBIW_CRC32(bytes, size) crc32_gzip_refl(0, bytes, size)
#include <stb_image_write.h>

enum { FILTER_UP = 2, HEADER_END = 33 }; // the signature and IHDR take 33 bytes

void png_file_pack(cairo_surface_t *image, guint8 *rgb, size_t stride) {
    cairo_surface_flush(image);
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const guint32 *pixel = (const void *)cairo_image_surface_get_data(image);
    for (int y = 0; y < height; y++) {
        guint8 *out = rgb + y * stride;
        // Four bytes are stored for each three, which is quicker, but not past the end of the row.
        for (int x = 1; x < width; x++, out += 3) {
            const guint32 bytes = GUINT32_TO_BE(*pixel << 8);
            pixel++;
            memcpy(out, &bytes, sizeof bytes);
        }
        const guint32 last = GUINT32_TO_BE(*pixel << 8);
        pixel++;
        memcpy(out, &last, 3);
    }
}

static void append_number(GByteArray *file, guint32 number) {
    const guint32 stored = GUINT32_TO_BE(number);
    g_byte_array_append(file, (const guint8 *)&stored, sizeof stored);
}

static void append_resolution(GByteArray *file, double dpi) {
    enum { SIZE = 9, METRES = 1 };
    const guint32 per_metre = (guint32)lround(dpi / 0.0254);
    append_number(file, SIZE);
    const guint start = file->len;
    g_byte_array_append(file, (const guint8 *)"pHYs", 4);
    append_number(file, per_metre);
    append_number(file, per_metre);
    g_byte_array_append(file, &(guint8){METRES}, 1);
    append_number(file, crc32_gzip_refl(0, file->data + start, file->len - start));
}

static gpointer choose_filter(gpointer unused G_GNUC_UNUSED) {
    stbi_write_force_png_filter = FILTER_UP;
    return NULL;
}

GBytes *png_file_encode(const guint8 *rgb, int width, int height, double dpi) {
    static GOnce chosen = G_ONCE_INIT;
    g_once(&chosen, choose_filter, NULL);
    int size = 0;
    const bool exists = rgb != NULL && 3 * width > 0 && height > 0;
    guint8 *plain = exists ? stbi_write_png_to_mem(rgb, 3 * width, width, height, 3, &size) : NULL;
    GByteArray *file = g_byte_array_new();
    if (plain != NULL) {
        g_byte_array_append(file, plain, HEADER_END);
        append_resolution(file, dpi);
        g_byte_array_append(file, plain + HEADER_END, size - HEADER_END);
        free(plain);
    }
    return g_byte_array_free_to_bytes(file);
}
