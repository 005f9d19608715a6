// SDL2_image takes a GIF that is cut short for a whole one, and overruns its memory on bad codes,
// so it is given only a first frame that has been checked.
#include "paint/raster/pixels.h"

enum { SCREEN_SIZE = 13, DESCRIPTOR_SIZE = 9, MAX_CODE_BITS = 12, MAX_CODES = 1 << MAX_CODE_BITS };
enum { EXTENSION = '!', FRAME = ',', TRAILER = ';', CONTROL_LABEL = 0xf9, CONTROL_SIZE = 4 };

typedef struct {
    int left, top, width, height;
    size_t data_at;
} Frame;

static size_t palette_size(uint8_t flags) {
    return (flags & 0x80) != 0 ? 3U << ((flags & 7) + 1) : 0;
}

// Data comes in blocks that each start with their length, up to an empty one.
static size_t skip_blocks(const RasterFile *file, size_t at) {
    while (at < file->size && file->bytes[at] != 0) {
        at += 1 + file->bytes[at];
    }
    return at + 1;
}

static bool find_first_frame(const RasterFile *file, Frame *frame) {
    const uint8_t *bytes = file->bytes;
    if (file->size < SCREEN_SIZE) {
        return false;
    }
    size_t at = SCREEN_SIZE + palette_size(bytes[10]);
    while (at + DESCRIPTOR_SIZE < file->size && bytes[at] != TRAILER) {
        const uint8_t kind = bytes[at++];
        if (kind == FRAME) {
            *frame = (Frame){.left = (int)little_endian(bytes + at, 2),
                             .top = (int)little_endian(bytes + at + 2, 2),
                             .width = (int)little_endian(bytes + at + 4, 2),
                             .height = (int)little_endian(bytes + at + 6, 2),
                             .data_at = at + DESCRIPTOR_SIZE + palette_size(bytes[at + 8])};
            return frame->width > 0 && frame->height > 0 && frame->data_at < file->size;
        }
        if (kind == EXTENSION) {
            if (bytes[at] == CONTROL_LABEL && bytes[at + 1] != CONTROL_SIZE) {
                return false;
            }
            at = skip_blocks(file, at + 1);
        }
    }
    return false;
}

// As in a browser, the picture grows to hold a first frame that sticks out of it.
static bool read_header(RasterFile *file) {
    Frame frame;
    if (!find_first_frame(file, &frame)) {
        return false;
    }
    file->header.width = MAX((int)little_endian(file->bytes + 6, 2), frame.left + frame.width);
    file->header.height = MAX((int)little_endian(file->bytes + 8, 2), frame.top + frame.height);
    return true;
}

// Reads from blocks that are known to be whole.
typedef struct {
    const uint8_t *next;
    int left_in_block;
    uint32_t bits;
    int bit_count;
} CodeReader;

// -1 at the end of the data.
static int read_code(CodeReader *reader, int width) {
    int blocks_begun = 0;
    while (reader->bit_count < width) {
        if (reader->left_in_block == 0) {
            reader->left_in_block = *reader->next++;
            // SDL2_image misreads a code that needs two new blocks.
            if (reader->left_in_block == 0 || ++blocks_begun > 1) {
                return -1;
            }
        }
        reader->bits |= (uint32_t)*reader->next++ << reader->bit_count;
        reader->bit_count += 8;
        reader->left_in_block--;
    }
    const int code = (int)(reader->bits & ((1U << width) - 1));
    reader->bits >>= width;
    reader->bit_count -= width;
    return code;
}

// Follows the LZW codes, keeping only how many pixels each one stands for.
static bool codes_fill_frame(const uint8_t *data, int64_t pixels) {
    const int pixel_bits = data[0];
    if (pixel_bits < 2 || pixel_bits > 8) {
        return false;
    }
    const int clear = 1 << pixel_bits;
    const int end = clear + 1;
    CodeReader reader = {.next = data + 1};
    int lengths[MAX_CODES] = {0};
    int code_count = end + 1;
    int last_length = 0;
    for (int64_t filled = 0; filled < pixels; filled += last_length) {
        const int code = read_code(&reader, MIN((int)g_bit_storage(code_count), MAX_CODE_BITS));
        if (code == clear) {
            // SDL2_image takes a second clear code for a pixel, except at the start.
            if (last_length == 0 && filled > 0) {
                return false;
            }
            code_count = end + 1;
            last_length = 0;
            continue;
        }
        if (last_length > 0 && code_count < MAX_CODES) {
            lengths[code_count++] = last_length + 1;
        }
        if (code < 0 || code == end || code >= code_count) {
            return false;
        }
        last_length = code < clear ? 1 : lengths[code];
    }
    return true;
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    Frame frame;
    if (!find_first_frame(file, &frame)) {
        return NULL;
    }
    const size_t end = skip_blocks(file, frame.data_at + 1);
    if (end > file->size ||
        !codes_fill_frame(file->bytes + frame.data_at, (int64_t)frame.width * frame.height)) {
        return NULL;
    }
    Framing framing = framing_of(file, halvings);
    framing.left = frame.left;
    framing.top = frame.top;
    return pixels_load(IMG_LoadGIF_RW, file->bytes, end, framing);
}

const RasterReader GIF_READER = {
    .read_header = read_header, .decode = decode, .max_megapixels = USUAL_MAX_MEGAPIXELS};
