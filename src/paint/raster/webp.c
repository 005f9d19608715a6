#include "paint/raster/pixels.h"

#include <webp/demux.h>

// Lossless WebP is held twice while it is decoded.
enum { WEBP_MAX_MEGAPIXELS = 16 };
enum { LOSSY_FORMAT = 1 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPDemuxer, WebPDemuxDelete)

// NULL if the file is cut short.
static WebPDemuxer *open_chunks(const RasterFile *file) {
    return WebPDemux(&(WebPData){file->bytes, file->size});
}

static bool read_header(RasterFile *file) {
    g_autoptr(WebPDemuxer) chunks = open_chunks(file);
    if (chunks == NULL) {
        return false;
    }
    file->header.width = (int)WebPDemuxGetI(chunks, WEBP_FF_CANVAS_WIDTH);
    file->header.height = (int)WebPDemuxGetI(chunks, WEBP_FF_CANVAS_HEIGHT);
    WebPBitstreamFeatures features;
    file->header.lossy = WebPGetFeatures(file->bytes, file->size, &features) == VP8_STATUS_OK &&
                         features.format == LOSSY_FORMAT;
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(chunks, "EXIF", 1, &found)) {
        file->header.orientation = orientation_from_exif(found.chunk.bytes, found.chunk.size);
        WebPDemuxReleaseChunkIterator(&found);
    }
    if (WebPDemuxGetChunk(chunks, "ICCP", 1, &found)) {
        file->profile = g_bytes_new(found.chunk.bytes, found.chunk.size);
        WebPDemuxReleaseChunkIterator(&found);
    }
    return true;
}

static void put_number(uint8_t *bytes, size_t number, int count) {
    for (int i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

// SDL2_image refuses an animation, so a frame is given a file of its own.
static GByteArray *file_of_frame(const WebPIterator *frame) {
    uint8_t head[30] = "RIFFsizeWEBPVP8X\x0a";
    put_number(head + 4, sizeof head - 8 + frame->fragment.size, 4);
    head[20] = frame->has_alpha ? ALPHA_FLAG : 0;
    put_number(head + 24, frame->width - 1, 3);
    put_number(head + 27, frame->height - 1, 3);
    GByteArray *still = g_byte_array_append(g_byte_array_new(), head, sizeof head);
    return g_byte_array_append(still, frame->fragment.bytes, (guint)frame->fragment.size);
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    Framing framing = framing_of(file, halvings);
    g_autoptr(WebPDemuxer) chunks = open_chunks(file);
    if ((WebPDemuxGetI(chunks, WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG) == 0) {
        return pixels_load(IMG_LoadWEBP_RW, file->bytes, file->size, framing);
    }
    WebPIterator frame;
    if (!WebPDemuxGetFrame(chunks, 1, &frame)) {
        return NULL;
    }
    g_autoptr(GByteArray) still = file_of_frame(&frame);
    framing.left = frame.x_offset;
    framing.top = frame.y_offset;
    WebPDemuxReleaseIterator(&frame);
    return pixels_load(IMG_LoadWEBP_RW, still->data, still->len, framing);
}

const RasterReader WEBP_READER = {
    .read_header = read_header, .decode = decode, .max_megapixels = WEBP_MAX_MEGAPIXELS};
