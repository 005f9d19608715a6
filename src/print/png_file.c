#include "print/png_file.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <zlib.h>

// Rows are stored as differences from the row above, so most of a card is runs of zeros. Looking
// only for runs is as quick as zlib gets on drawings, and three times quicker on photos.
static unsigned char *deflate_rows(unsigned char *rows, int size, int *deflated_size,
                                   int quality G_GNUC_UNUSED) {
    z_stream stream = {.avail_in = size};
    stream.next_in = rows;
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, 8, Z_RLE) != Z_OK) {
        return NULL;
    }
    // Grown in steps: room for the worst case would be mapped afresh for every image.
    const uInt step = size / 8 + 1024;
    unsigned char *deflated = NULL;
    int status = Z_OK;
    while (status == Z_OK) {
        unsigned char *grown = realloc(deflated, stream.total_out + step);
        if (grown == NULL) {
            break;
        }
        deflated = grown;
        stream.next_out = deflated + stream.total_out;
        stream.avail_out = step;
        status = deflate(&stream, Z_FINISH);
    }
    if (status != Z_STREAM_END) {
        g_clear_pointer(&deflated, free);
    }
    *deflated_size = (int)stream.total_out;
    deflateEnd(&stream);
    return deflated;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS deflate_rows
#define STBIW_CRC32(bytes, size) ((unsigned)crc32(0, bytes, size))
#include <stb_image_write.h>

enum { FILTER_UP = 2, HEADER_END = 33 }; // the signature and IHDR take 33 bytes

void png_file_pack(cairo_surface_t *image, guint8 *rgb, size_t stride) {
    cairo_surface_flush(image);
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const guint32 *pixel = (const void *)cairo_image_surface_get_data(image);
    for (int y = 0; y < height; y++) {
        guint8 *out = rgb + y * stride;
        for (int x = 0; x < width; x++) {
            const guint32 colour = *pixel++;
            *out++ = (guint8)(colour >> 16);
            *out++ = (guint8)(colour >> 8);
            *out++ = (guint8)colour;
        }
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
    append_number(file, (guint32)crc32(0, file->data + start, file->len - start));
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
