#include "paint/raster/png_chunks.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <png.h>
#include <string.h>

// A chunk's data comes after its size and its type, and before its checksum.
enum { SIGNATURE_SIZE = 8, FIELD_SIZE = 4, CHUNK_OVERHEAD = 3 * FIELD_SIZE };

static PngChunk chunk_at(const RasterFile *file, size_t at) {
    if (at + CHUNK_OVERHEAD > file->size) {
        return (PngChunk){0};
    }
    const size_t size = png_get_uint_32(file->bytes + at);
    const bool whole = size <= file->size - at - CHUNK_OVERHEAD;
    return whole ? (PngChunk){file->bytes + at + FIELD_SIZE + FIELD_SIZE, size} : (PngChunk){0};
}

static PngChunk chunk_after(const RasterFile *file, PngChunk chunk) {
    return chunk_at(file, (size_t)(chunk.data - file->bytes) + chunk.size + FIELD_SIZE);
}

static bool has_type(PngChunk chunk, const char *type) {
    return chunk.data != NULL && memcmp(chunk.data - FIELD_SIZE, type, FIELD_SIZE) == 0;
}

static bool has_right_checksum(PngChunk chunk) {
    return crc32_gzip_refl(0, chunk.data - FIELD_SIZE, FIELD_SIZE + chunk.size) ==
           png_get_uint_32(chunk.data + chunk.size);
}

PngChunk png_chunks_find(const RasterFile *file, const char *type) {
    PngChunk chunk = chunk_at(file, SIGNATURE_SIZE);
    while (chunk.data != NULL && !has_type(chunk, type)) {
        chunk = chunk_after(file, chunk);
    }
    return chunk;
}

typedef struct {
    const RasterFile *file;
    PngChunk next_chunk;
    struct inflate_state stream;
    size_t start, end; // which of the unpacked bytes are in the buffer
    uint8_t buffer[1 << 18];
} Unpacker;

// False if the data ends or goes wrong before that byte.
static bool unpack_to(Unpacker *unpacker, size_t place) {
    struct inflate_state *stream = &unpacker->stream;
    while (place >= unpacker->end) {
        if (stream->block_state == ISAL_BLOCK_FINISH) {
            return false;
        }
        // A full buffer may have more behind it, with no more input.
        if (stream->avail_in == 0 && unpacker->end - unpacker->start < sizeof unpacker->buffer) {
            const PngChunk chunk = unpacker->next_chunk;
            if (!has_type(chunk, "IDAT") || !has_right_checksum(chunk)) {
                return false;
            }
            stream->next_in = (uint8_t *)chunk.data;
            stream->avail_in = (uint32_t)chunk.size;
            unpacker->next_chunk = chunk_after(unpacker->file, chunk);
        }
        stream->next_out = unpacker->buffer;
        stream->avail_out = sizeof unpacker->buffer;
        if (isal_inflate(stream) != ISAL_DECOMP_OK) {
            stream->block_state = ISAL_BLOCK_NEW_HDR; // a wrong checksum counts as finished
            return false;
        }
        unpacker->start = unpacker->end;
        unpacker->end += sizeof unpacker->buffer - stream->avail_out;
    }
    return true;
}

bool png_chunks_are_faultless(const RasterFile *file, int pixel_bits, bool interlaced) {
    g_autofree Unpacker *unpacker = g_new0(Unpacker, 1);
    unpacker->file = file;
    unpacker->next_chunk = png_chunks_find(file, "IDAT");
    struct inflate_state *stream = &unpacker->stream;
    isal_inflate_init(stream);
    stream->crc_flag = ISAL_ZLIB;

    const RasterHeader *header = &file->header;
    size_t place = 0;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        const size_t columns = interlaced ? PNG_PASS_COLS(header->width, pass) : header->width;
        const int rows = interlaced ? PNG_PASS_ROWS(header->height, pass) : header->height;
        for (int row = 0; row < rows && columns > 0; row++) {
            // Each row starts with the number of its filter.
            if (!unpack_to(unpacker, place) ||
                unpacker->buffer[place - unpacker->start] >= PNG_FILTER_VALUE_LAST) {
                return false;
            }
            place += 1 + (columns * pixel_bits + 7) / 8;
        }
    }
    const bool nothing_more = !unpack_to(unpacker, place) && unpacker->end == place;
    return nothing_more && stream->block_state == ISAL_BLOCK_FINISH && stream->avail_in == 0 &&
           stream->read_in_length < 8;
}
