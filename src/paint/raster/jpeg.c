// libjpeg does what SDL2_image cannot: it reduces a photo while decoding it, gives the inks of
// CMYK, reports damage, and writes.
#include "paint/raster/pixels.h"
#include "paint/raster/profile.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

// cairo's order of bytes.
#define JPEG_PIXEL (G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB)

enum { JPEG_MAX_MEGAPIXELS = 65 };
enum { EXIF_MARKER = JPEG_APP0 + 1, PROFILE_MARKER = JPEG_APP0 + 2, MAX_SCANS = 100 };

// libjpeg fails by longjmp, so all that must then be freed is kept here.
typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    cairo_surface_t *image;
} Reader;

static void give_up(j_common_ptr jpeg) {
    longjmp(((Reader *)jpeg->client_data)->escape, 1);
}

// libjpeg only warns of a file that is cut short, and fills the rest with grey.
static void judge_warning(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER)) {
        give_up(jpeg);
    }
}

// Each scan is a pass over the whole picture, and a small file can hold thousands.
static void limit_scans(j_common_ptr jpeg) {
    if (((Reader *)jpeg->client_data)->jpeg.input_scan_number > MAX_SCANS) {
        give_up(jpeg);
    }
}

static void start_reading(Reader *reader, const RasterFile *file) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg->err = jpeg_std_error(&reader->errors);
    jpeg->client_data = reader;
    reader->errors.error_exit = give_up;
    reader->errors.emit_message = judge_warning;
    reader->progress.progress_monitor = limit_scans;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, file->bytes, (unsigned long)file->size);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    jpeg_save_markers(jpeg, PROFILE_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
}

static bool try_header(Reader *reader, RasterFile *file) {
    if (setjmp(reader->escape) != 0) {
        return false;
    }
    start_reading(reader, file);
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    RasterHeader *header = &file->header;
    header->width = (int)jpeg->image_width;
    header->height = (int)jpeg->image_height;
    header->lossy = true;
    // A file with EXIF is not plain: it may say where a photo was taken.
    header->plain =
        jpeg->jpeg_color_space == JCS_YCbCr && !jpeg->arith_code && jpeg->marker_list == NULL;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length > 4 && memcmp(marker->data, "Exif", 4) == 0) {
            header->orientation = orientation_from_exif(marker->data, marker->data_length);
        }
    }
    JOCTET *profile = NULL;
    unsigned size = 0;
    if (jpeg_read_icc_profile(jpeg, &profile, &size)) {
        file->profile = g_bytes_new_with_free_func(profile, size, free, profile);
    }
    return true;
}

static bool read_header(RasterFile *file) {
    Reader reader = {0};
    const bool read = try_header(&reader, file);
    jpeg_destroy_decompress(&reader.jpeg);
    return read;
}

static bool try_pixels(Reader *reader, const RasterFile *file, int halvings) {
    if (setjmp(reader->escape) != 0) {
        return false;
    }
    start_reading(reader, file);
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JPEG_PIXEL;
    jpeg->scale_num = 1;
    jpeg->scale_denom = 1U << halvings;
    jpeg_start_decompress(jpeg);

    reader->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)jpeg->output_width,
                                               (int)jpeg->output_height);
    unsigned char *pixels = cairo_image_surface_get_data(reader->image);
    if (pixels == NULL) {
        return false;
    }
    const size_t stride = cairo_image_surface_get_stride(reader->image);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = pixels + jpeg->output_scanline * stride;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (jpeg->out_color_space == JCS_CMYK) {
        // Adobe stores inks inverted.
        profile_convert_inks(file->profile, (void *)pixels,
                             (size_t)jpeg->output_width * jpeg->output_height,
                             jpeg->saw_Adobe_marker);
    }
    cairo_surface_mark_dirty(reader->image);
    return true;
}

static cairo_surface_t *decode_with_libjpeg(const RasterFile *file, int halvings) {
    Reader reader = {0};
    if (!try_pixels(&reader, file, halvings)) {
        g_clear_pointer(&reader.image, cairo_surface_destroy);
    }
    jpeg_destroy_decompress(&reader.jpeg);
    return reader.image;
}

// How many bytes hold the pixels, or 0 if they are damaged or CMYK. Decoding at the smallest size
// shows that soonest. SDL2_image would refuse a picture for a bad marker after them.
static size_t size_for_sdl(const RasterFile *file) {
    Reader reader = {0};
    size_t size = 0;
    if (try_pixels(&reader, file, JPEG_MAX_HALVINGS) && reader.jpeg.out_color_space != JCS_CMYK) {
        size = file->size - reader.jpeg.src->bytes_in_buffer - (reader.jpeg.unread_marker ? 2 : 0);
    }
    cairo_surface_destroy(reader.image);
    jpeg_destroy_decompress(&reader.jpeg);
    return size;
}

static cairo_surface_t *decode(const RasterFile *file, int halvings) {
    const size_t size = halvings == 0 && !raster_is_large(&file->header) ? size_for_sdl(file) : 0;
    return size > 0 ? pixels_load(IMG_LoadJPG_RW, file->bytes, size, framing_of(file, 0))
                    : decode_with_libjpeg(file, halvings);
}

const RasterReader JPEG_READER = {
    .read_header = read_header, .decode = decode, .max_megapixels = JPEG_MAX_MEGAPIXELS};

GBytes *raster_encode_jpeg(cairo_surface_t *image) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *file = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &size);
    jpeg.image_width = cairo_image_surface_get_width(image);
    jpeg.image_height = cairo_image_surface_get_height(image);
    jpeg.input_components = 4;
    jpeg.in_color_space = JPEG_PIXEL;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 92, TRUE);
    // Colour at full resolution keeps the edges in paintings clean.
    jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
    const size_t stride = cairo_image_surface_get_stride(image);
    while (jpeg.next_scanline < jpeg.image_height) {
        JSAMPROW row = cairo_image_surface_get_data(image) + jpeg.next_scanline * stride;
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return g_bytes_new_with_free_func(file, size, free, file);
}
