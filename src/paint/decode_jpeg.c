#include "paint/decode.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>
#include <lcms2.h>
#include <libexif/exif-data.h>

// cairo's order of bytes, as each library names it.
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define JPEG_PIXEL JCS_EXT_BGRX
#define LCMS_PIXEL TYPE_BGRA_8
#else
#define JPEG_PIXEL JCS_EXT_XRGB
#define LCMS_PIXEL TYPE_ARGB_8
#endif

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

static void read_header(Reader *reader, GBytes *file) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg->err = jpeg_std_error(&reader->errors);
    jpeg->client_data = reader;
    reader->errors.error_exit = give_up;
    reader->errors.emit_message = judge_warning;
    reader->progress.progress_monitor = limit_scans;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    jpeg_save_markers(jpeg, PROFILE_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
}

static int exif_orientation(jpeg_saved_marker_ptr marker) {
    ExifData *exif = exif_data_new_from_data(marker->data, marker->data_length);
    if (exif == NULL) {
        return 1;
    }
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int code = 1;
    if (entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
        code = exif_get_short(entry->data, exif_data_get_byte_order(exif));
    }
    exif_data_unref(exif);
    return code >= 1 && code <= 8 ? code : 1;
}

static bool try_header(Reader *reader, GBytes *file) {
    if (setjmp(reader->escape) != 0) {
        return false;
    }
    read_header(reader, file);
    return true;
}

bool decode_jpeg_header(GBytes *file, RasterHeader *header) {
    Reader reader = {0};
    const bool read = try_header(&reader, file);
    if (read) {
        const struct jpeg_decompress_struct *jpeg = &reader.jpeg;
        *header = (RasterHeader){.width = (int)jpeg->image_width,
                                 .height = (int)jpeg->image_height,
                                 .orientation = 1,
                                 .plain = jpeg->jpeg_color_space == JCS_YCbCr && !jpeg->arith_code};
        // A file with EXIF is not plain: it may say where a photo was taken.
        for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
            header->plain = false;
            if (marker->data_length > 4 && memcmp(marker->data, "Exif", 4) == 0) {
                header->orientation = exif_orientation(marker);
            }
        }
    }
    jpeg_destroy_decompress(&reader.jpeg);
    return read;
}

// NULL if the file has no profile, or one that does not suit its pixels.
static cmsHTRANSFORM profile_transform(struct jpeg_decompress_struct *jpeg) {
    JOCTET *data = NULL;
    unsigned size = 0;
    if (!jpeg_read_icc_profile(jpeg, &data, &size)) {
        return NULL;
    }
    cmsHPROFILE profile = cmsOpenProfileFromMem(data, size);
    free(data);
    if (profile == NULL) {
        return NULL;
    }
    const cmsUInt32Number inks = jpeg->saw_Adobe_marker ? TYPE_CMYK_8_REV : TYPE_CMYK_8;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(profile, jpeg->out_color_space == JCS_CMYK ? inks : LCMS_PIXEL, srgb,
                           LCMS_PIXEL, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(srgb);
    cmsCloseProfile(profile);
    return transform;
}

// With no profile to say otherwise, each ink takes away its opposite. Adobe stores inks inverted.
static void inks_to_rgb(uint32_t *pixels, size_t count, bool inverted) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t stored = inverted ? pixels[i] : ~pixels[i];
        uint8_t light[4];
        memcpy(light, &stored, sizeof light);
        pixels[i] = 0xff;
        for (int ink = 0; ink < 3; ink++) {
            pixels[i] = pixels[i] << 8 | (light[ink] * light[3] + 127U) / 255;
        }
    }
}

static void convert_to_srgb(Reader *reader) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    uint32_t *pixels = (void *)cairo_image_surface_get_data(reader->image);
    const size_t count = (size_t)jpeg->output_width * jpeg->output_height;
    cmsHTRANSFORM transform = profile_transform(jpeg);
    if (transform != NULL) {
        cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
        cmsDeleteTransform(transform);
    } else if (jpeg->out_color_space == JCS_CMYK) {
        inks_to_rgb(pixels, count, jpeg->saw_Adobe_marker);
    }
}

static bool try_pixels(Reader *reader, GBytes *file, int halvings) {
    if (setjmp(reader->escape) != 0) {
        return false;
    }
    read_header(reader, file);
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
    convert_to_srgb(reader);
    cairo_surface_mark_dirty(reader->image);
    return true;
}

cairo_surface_t *decode_jpeg(GBytes *file, int halvings) {
    Reader reader = {0};
    if (!try_pixels(&reader, file, halvings)) {
        g_clear_pointer(&reader.image, cairo_surface_destroy);
    }
    jpeg_destroy_decompress(&reader.jpeg);
    return reader.image;
}

GBytes *encode_jpeg(cairo_surface_t *image) {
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
