#include "paint/samples.h"

#include "paint/draw.h"
#include "paint/raster/raster.h"
#include "support/scratch.h"

#include <png.h>
#include <string.h>
#include <tiffio.h>
#include <webp/encode.h>
#include <zlib.h>

static Sample with_size(Sample sample) {
    sample.width = sample.width > 0 ? sample.width : SAMPLE_WIDTH;
    sample.height = sample.height > 0 ? sample.height : SAMPLE_HEIGHT;
    return sample;
}

static int quarter_at(Sample sample, int x, int y) {
    return 2 * (y >= sample.height / 2) + (x >= sample.width / 2);
}

static uint32_t *argb_pixels(Sample sample) {
    uint32_t *pixels = g_new(uint32_t, (size_t)sample.width * sample.height);
    for (int i = 0; i < sample.width * sample.height; i++) {
        pixels[i] = sample.quarters[quarter_at(sample, i % sample.width, i / sample.width)];
    }
    return pixels;
}

static void add_bytes(GByteArray *file, const void *bytes, size_t size) {
    g_byte_array_append(file, bytes, (guint)size);
}

static void add_little_endian(GByteArray *file, uint64_t number, int size) {
    const uint64_t ordered = GUINT64_TO_LE(number);
    add_bytes(file, &ordered, size);
}

static void add_big_endian(GByteArray *file, uint32_t number, int size) {
    add_little_endian(file, GUINT32_SWAP_LE_BE(number) >> (32 - 8 * size), size);
}

static GByteArray *exif_block(int orientation) {
    GByteArray *exif = g_byte_array_new();
    add_bytes(exif, "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", 18);
    add_little_endian(exif, orientation, 8);
    return exif;
}

static void write_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    add_bytes(png_get_io_ptr(png), bytes, size);
}

static png_uint_16 png_level(uint32_t colour, int shift, int depth) {
    return (png_uint_16)((colour >> shift & 0xff) * ((1U << depth) - 1) / 255);
}

static void describe_png(png_structp png, png_infop info, Sample sample, PngKind kind) {
    png_set_IHDR(png, info, sample.width, sample.height, kind.depth, kind.colour_type,
                 kind.interlaced, 0, 0);
    if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[4];
        png_byte alphas[4];
        for (int i = 0; i < 4; i++) {
            const uint32_t colour = sample.quarters[i];
            palette[i] = (png_color){colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff};
            alphas[i] = (png_byte)(colour >> 24);
        }
        png_set_PLTE(png, info, palette, 4);
        png_set_tRNS(png, info, alphas, 4, NULL);
    } else if (kind.first_is_clear) {
        const uint32_t first = sample.quarters[0];
        const png_uint_16 blue = png_level(first, 0, kind.depth);
        png_set_tRNS(png, info, NULL, 0,
                     &(png_color_16){0, png_level(first, 16, kind.depth),
                                     png_level(first, 8, kind.depth), blue, blue});
    }
    if (kind.gamma > 0) {
        png_set_gAMA(png, info, kind.gamma);
    }
    if (sample.profile != NULL) {
        png_set_iCCP(png, info, "sample", 0, g_bytes_get_data(sample.profile, NULL),
                     (png_uint_32)g_bytes_get_size(sample.profile));
    }
}

static void add_png_pixel(GByteArray *row, Sample sample, PngKind kind, int quarter) {
    if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) {
        add_big_endian(row, quarter, 1);
        return;
    }
    const uint32_t colour = sample.quarters[quarter];
    const int size = kind.depth == 16 ? 2 : 1;
    for (int shift = kind.colour_type & PNG_COLOR_MASK_COLOR ? 16 : 0; shift >= 0; shift -= 8) {
        add_big_endian(row, png_level(colour, shift, kind.depth), size);
    }
    if (kind.colour_type & PNG_COLOR_MASK_ALPHA) {
        add_big_endian(row, png_level(colour, 24, kind.depth), size);
    }
}

GByteArray *sample_png(Sample sample, PngKind kind) {
    sample = with_size(sample);
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, write_png_bytes, NULL);
    describe_png(png, info, sample, kind);
    png_write_info(png, info);
    png_set_packing(png);
    const int rows = png_set_interlace_handling(png) * sample.height;
    for (int y = 0; y < rows; y++) {
        g_autoptr(GByteArray) row = g_byte_array_new();
        for (int x = 0; x < sample.width; x++) {
            add_png_pixel(row, sample, kind, quarter_at(sample, x, y % sample.height));
        }
        png_write_row(png, row->data);
    }
    if (sample.orientation > 0) {
        g_autoptr(GByteArray) exif = exif_block(sample.orientation);
        png_write_chunk(png, (png_const_bytep) "eXIf", exif->data, exif->len);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

void sample_png_fix_checksums(GByteArray *png) {
    for (size_t at = 8; at + 12 <= png->len;) {
        const size_t size = png_get_uint_32(png->data + at);
        if (size > png->len - at - 12) {
            return;
        }
        png_save_uint_32(png->data + at + 8 + size,
                         (png_uint_32)crc32_z(0, png->data + at + 4, size + 4));
        at += size + 12;
    }
}

static void add_jpeg_marker(GByteArray *file, int marker, const char *label, size_t label_size,
                            const void *bytes, size_t size) {
    add_big_endian(file, 0xff00 | marker, 2);
    add_big_endian(file, (uint32_t)(2 + label_size + size), 2);
    add_bytes(file, label, label_size);
    add_bytes(file, bytes, size);
}

GByteArray *sample_jpeg(Sample sample) {
    sample = with_size(sample);
    g_autofree uint32_t *pixels = argb_pixels(sample);
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create_for_data(
        (void *)pixels, CAIRO_FORMAT_RGB24, sample.width, sample.height, 4 * sample.width);
    g_autoptr(GByteArray) plain = g_bytes_unref_to_array(raster_encode_jpeg(image));
    GByteArray *file = g_byte_array_append(g_byte_array_new(), plain->data, 2);
    if (sample.orientation > 0) {
        g_autoptr(GByteArray) exif = exif_block(sample.orientation);
        add_jpeg_marker(file, 0xe1, "Exif\0", 6, exif->data, exif->len);
    }
    if (sample.profile != NULL) {
        add_jpeg_marker(file, 0xe2, "ICC_PROFILE\0\1\1", 14, g_bytes_get_data(sample.profile, NULL),
                        g_bytes_get_size(sample.profile));
    }
    return g_byte_array_append(file, plain->data + 2, plain->len - 2);
}

static void describe_tiff(TIFF *tiff, Sample sample, TiffKind kind) {
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, sample.width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, sample.height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 4);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION,
                 kind.packed ? COMPRESSION_ADOBE_DEFLATE : COMPRESSION_NONE);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, kind.inks ? PHOTOMETRIC_SEPARATED : PHOTOMETRIC_RGB);
    if (!kind.inks) {
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &(uint16_t){EXTRASAMPLE_UNASSALPHA});
    }
    if (kind.tiled) {
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, sample.width);
        TIFFSetField(tiff, TIFFTAG_TILELENGTH, sample.height);
    }
    if (sample.orientation > 0) {
        TIFFSetField(tiff, TIFFTAG_ORIENTATION, sample.orientation);
    }
    if (sample.profile != NULL) {
        TIFFSetField(tiff, TIFFTAG_ICCPROFILE, (uint32_t)g_bytes_get_size(sample.profile),
                     g_bytes_get_data(sample.profile, NULL));
    }
}

GByteArray *sample_tiff(Sample sample, TiffKind kind) {
    sample = with_size(sample);
    const char *path = scratch_path("sample.tif");
    TIFF *tiff = TIFFOpen(path, kind.mode != NULL ? kind.mode : "wl");
    describe_tiff(tiff, sample, kind);
    g_autofree uint32_t *pixels = argb_pixels(sample);
    const tmsize_t count = (tmsize_t)sample.width * sample.height;
    for (tmsize_t i = 0; i < count; i++) {
        pixels[i] = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
    }
    (kind.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, 0, pixels, 4 * count);
    TIFFClose(tiff);
    char *bytes = NULL;
    size_t size = 0;
    g_file_get_contents(path, &bytes, &size, NULL);
    return g_byte_array_new_take((guint8 *)bytes, size);
}

GByteArray *sample_bmp(Sample sample, bool top_down) {
    enum { FILE_HEADER = 14, HEADER = 124 };
    sample = with_size(sample);
    const uint32_t pixel_bytes = 4 * sample.width * sample.height;
    size_t profile_size = 0;
    const void *profile =
        sample.profile != NULL ? g_bytes_get_data(sample.profile, &profile_size) : "";
    const uint32_t words[3 + HEADER / 4] = {[2] = FILE_HEADER + HEADER,
                                            HEADER,
                                            sample.width,
                                            top_down ? -sample.height : sample.height,
                                            32 << 16 | 1,
                                            3,
                                            pixel_bytes,
                                            [13] = 0xff0000,
                                            0xff00,
                                            0xff,
                                            0xff000000,
                                            profile_size > 0 ? 0x4d424544 : 0x73524742,
                                            [31] = HEADER + pixel_bytes,
                                            (uint32_t)profile_size};
    GByteArray *file = g_byte_array_new();
    add_bytes(file, "BM", 2);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        add_little_endian(file, words[i], 4);
    }
    for (int i = 0; i < sample.width * sample.height; i++) {
        const int y = top_down ? i / sample.width : sample.height - 1 - i / sample.width;
        add_little_endian(file, sample.quarters[quarter_at(sample, i % sample.width, y)], 4);
    }
    add_bytes(file, profile, profile_size);
    return file;
}

static void add_webp_chunk(GByteArray *file, const char *type, const void *bytes, size_t size) {
    add_bytes(file, type, 4);
    add_little_endian(file, size, 4);
    add_bytes(file, bytes, size);
    add_bytes(file, "", size % 2);
}

static void add_webp_frames(GByteArray *body, Sample sample, int margin) {
    enum { RIFF_HEADER = 12 };
    g_autofree uint32_t *pixels = argb_pixels(sample);
    for (int i = 0; i < sample.width * sample.height; i++) {
        pixels[i] = GUINT32_TO_LE(pixels[i]);
    }
    uint8_t *still = NULL;
    const size_t size = WebPEncodeLosslessBGRA((void *)pixels, sample.width, sample.height,
                                               4 * sample.width, &still);
    if (margin == 0) {
        add_bytes(body, still + RIFF_HEADER, size - RIFF_HEADER);
    } else {
        add_webp_chunk(body, "ANIM", "\0\0\0\0\0", 6);
        for (int inset = margin; inset >= 0; inset -= margin) {
            g_autoptr(GByteArray) frame = g_byte_array_new();
            const int fields[] = {inset / 2, inset / 2, sample.width - 1, sample.height - 1, 100};
            for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
                add_little_endian(frame, fields[i], 3);
            }
            add_bytes(frame, "", 1);
            add_bytes(frame, still + RIFF_HEADER, size - RIFF_HEADER);
            add_webp_chunk(body, "ANMF", frame->data, frame->len);
        }
    }
    WebPFree(still);
}

GByteArray *sample_webp(Sample sample, int margin) {
    enum { ANIMATION = 2, EXIF = 8, ALPHA = 16, PROFILE = 32 };
    sample = with_size(sample);
    g_autoptr(GByteArray) body = g_byte_array_new();
    add_bytes(body, "WEBPVP8X\x0a\0\0", 12);
    add_little_endian(body,
                      ALPHA | (margin > 0 ? ANIMATION : 0) | (sample.orientation > 0 ? EXIF : 0) |
                          (sample.profile != NULL ? PROFILE : 0),
                      4);
    add_little_endian(body, sample.width + margin - 1, 3);
    add_little_endian(body, sample.height + margin - 1, 3);
    if (sample.profile != NULL) {
        add_webp_chunk(body, "ICCP", g_bytes_get_data(sample.profile, NULL),
                       g_bytes_get_size(sample.profile));
    }
    add_webp_frames(body, sample, margin);
    if (sample.orientation > 0) {
        g_autoptr(GByteArray) exif = exif_block(sample.orientation);
        add_webp_chunk(body, "EXIF", exif->data, exif->len);
    }
    GByteArray *file = g_byte_array_new();
    add_webp_chunk(file, "RIFF", body->data, body->len);
    return file;
}

// With 7-bit pixels and a clear code in every block, each code is one byte.
static void add_gif_frame(GByteArray *file, Sample sample, int inset) {
    enum { CLEAR = 128, END, BLOCK = 100 };
    const int fields[] = {inset, inset, sample.width, sample.height, 7 << 8};
    add_bytes(file, ",", 1);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        add_little_endian(file, fields[i], 2);
    }
    const int count = sample.width * sample.height;
    for (int i = 0; i < count; i++) {
        if (i % BLOCK == 0) {
            add_little_endian(file, CLEAR << 8 | (MIN(BLOCK, count - i) + 1), 2);
        }
        add_little_endian(file, quarter_at(sample, i % sample.width, i / sample.width), 1);
    }
    add_little_endian(file, END << 8 | 1, 3);
}

GByteArray *sample_gif(Sample sample, int margin) {
    sample = with_size(sample);
    GByteArray *file = g_byte_array_new();
    add_bytes(file, "GIF89a", 6);
    add_little_endian(file, sample.width + margin, 2);
    add_little_endian(file, sample.height + margin, 2);
    add_bytes(file, "\x81\0", 3);
    for (int i = 0; i < 4; i++) {
        add_big_endian(file, sample.quarters[i], 3);
    }
    if (sample.quarters[0] >> 24 == 0) {
        add_bytes(file, "!\xf9\x04\x01\0\0\0", 8);
    }
    add_gif_frame(file, sample, margin);
    if (margin > 0) {
        add_gif_frame(file, sample, 0);
    }
    add_bytes(file, ";", 1);
    return file;
}

GBytes *sample_profile(cmsHPROFILE profile) {
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, NULL, &size);
    void *bytes = g_malloc(size);
    g_assert_true(cmsSaveProfileToMem(profile, bytes, &size));
    cmsCloseProfile(profile);
    return g_bytes_new_take(bytes, size);
}

static cmsInt32Number grey_press(const cmsUInt16Number inks[], cmsUInt16Number lab[],
                                 void *unused G_GNUC_UNUSED) {
    cmsFloat2LabEncoded(
        lab, &(cmsCIELab){.L = (100 - 50.0 * inks[0] / 0xffff) * (1 - inks[3] / 65535.0)});
    return TRUE;
}

GBytes *sample_grey_press(void) {
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(NULL);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigInputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsPipeline *pipeline = cmsPipelineAlloc(NULL, 4, 3);
    cmsStage *table = cmsStageAllocCLut16bit(NULL, 2, 4, 3, NULL);
    cmsStageSampleCLut16bit(table, grey_press, NULL, 0);
    cmsPipelineInsertStage(pipeline, cmsAT_END, table);
    cmsWriteTag(profile, cmsSigAToB0Tag, pipeline);
    cmsPipelineFree(pipeline);
    return sample_profile(profile);
}
