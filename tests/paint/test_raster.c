// Every raster format: its colours, transparency, orientation, profile, limits and damage.
#include "paint/canvas.h"
#include "paint/picture.h"
#include "paint/samples.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <SDL_thread.h>
#include <lcms2.h>
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const uint32_t COLOURS[] = {0xffc83c32, 0xff20a040, 0xff3050d0, 0xfff0e0d0};
static const uint32_t GREYS[] = {0xff555555, 0xff000000, 0xffaaaaaa, 0xffffffff};
static const PngKind RGBA_PNG = {.colour_type = PNG_COLOR_TYPE_RGBA, .depth = 8};
enum { FORMAT_COUNT = RASTER_BMP + 1, PNG_AFTER_HEADER = 33 };

static GByteArray *sample_in(RasterFormat format, Sample sample) {
    switch (format) {
    case RASTER_PNG:
        return sample_png(sample, RGBA_PNG);
    case RASTER_JPEG:
        return sample_jpeg(sample);
    case RASTER_WEBP:
        return sample_webp(sample, 0);
    case RASTER_GIF:
        return sample_gif(sample, 0);
    case RASTER_TIFF:
        return sample_tiff(sample, (TiffKind){.packed = true});
    default:
        return sample_bmp(sample, false);
    }
}

// Takes the file, whose name says nothing of its format. `expected` is premultiplied.
static void assert_shows(GByteArray *file, const uint32_t expected[4]) {
    const char *path = scratch_write_bytes("picture.svg", file->data, file->len);
    g_byte_array_unref(file);
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) canvas = canvas_new(64, 64, 1);
    assert_true(paint_picture(painter, canvas, path, (ArtCrop){0.5, 0.5, 1}, (Area){0, 0, 64, 64}));
    for (int i = 0; i < 4; i++) {
        assert_in_range(
            colour_distance(canvas_pixel(canvas, 12 + i % 2 * 40, 12 + i / 2 * 40), expected[i]), 0,
            3);
    }
}

static cairo_surface_t *decode_part(const GByteArray *file, size_t size, int halvings) {
    g_autoptr(GBytes) bytes = g_bytes_new(file->data, size);
    return raster_decode(bytes, halvings);
}

static uint32_t pixel_of(cairo_surface_t *image, int x, int y) {
    assert_non_null(image);
    g_autoptr(cairo_t) cr = cairo_create(image);
    return canvas_pixel(cr, x, y);
}

TEST(every_format_shows_its_colours) {
    const Sample sample = {.quarters = COLOURS};
    for (int format = 0; format < FORMAT_COUNT; format++) {
        assert_shows(sample_in(format, sample), COLOURS);
    }
    assert_shows(sample_bmp(sample, true), COLOURS);
    assert_shows(sample_tiff(sample, (TiffKind){.mode = "wb"}), COLOURS);
    assert_shows(sample_tiff(sample, (TiffKind){.mode = "w8", .tiled = true}), COLOURS);
}

TEST(every_kind_of_png_shows_its_colours_interlaced_or_not) {
    static const int KINDS[][2] = {
        {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},    {PNG_COLOR_TYPE_GRAY, 8},
        {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 8}, {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 16}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(KINDS); i++) {
        const PngKind kind = {KINDS[i / 2][0], KINDS[i / 2][1], .interlaced = i % 2};
        const uint32_t *quarters = kind.colour_type & PNG_COLOR_MASK_COLOR ? COLOURS : GREYS;
        GByteArray *file = sample_png((Sample){quarters, .width = 45, .height = 35}, kind);
        g_autoptr(GBytes) bytes = g_bytes_new(file->data, file->len);
        // The rows on each side of the edge between two quarters are not mixed up.
        g_autoptr(cairo_surface_t) image = raster_decode(bytes, 0);
        assert_int_equal(pixel_of(image, 21, 16), quarters[0]);
        assert_int_equal(pixel_of(image, 22, 17), quarters[3]);
        assert_shows(file, quarters);
    }
}

TEST(transparency_is_kept_in_every_form) {
    const uint32_t half[] = {0x80c83c32, COLOURS[1], 0, COLOURS[3]};
    const uint32_t half_shown[] = {0x80641e19, COLOURS[1], 0, COLOURS[3]};
    const RasterFormat with_alpha[] = {RASTER_PNG, RASTER_WEBP, RASTER_TIFF, RASTER_BMP};
    for (size_t i = 0; i < G_N_ELEMENTS(with_alpha); i++) {
        assert_shows(sample_in(with_alpha[i], (Sample){.quarters = half}), half_shown);
    }
    assert_shows(
        sample_png((Sample){.quarters = half}, (PngKind){PNG_COLOR_TYPE_PALETTE, .depth = 4}),
        half_shown);

    const uint32_t keyed[] = {0x00555555, GREYS[1], GREYS[2], GREYS[3]};
    const uint32_t keyed_shown[] = {0, GREYS[1], GREYS[2], GREYS[3]};
    static const int KINDS[][2] = {{PNG_COLOR_TYPE_GRAY, 2},
                                   {PNG_COLOR_TYPE_GRAY, 16},
                                   {PNG_COLOR_TYPE_RGB, 8},
                                   {PNG_COLOR_TYPE_RGB, 16},
                                   {PNG_COLOR_TYPE_PALETTE, 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        const PngKind kind = {KINDS[i][0], KINDS[i][1], .interlaced = true, .first_is_clear = true};
        assert_shows(sample_png((Sample){.quarters = keyed}, kind), keyed_shown);
    }
    assert_shows(sample_gif((Sample){.quarters = keyed}, 0), keyed_shown);
}

TEST(all_eight_orientations_come_out_upright) {
    static const int UPRIGHT[][4] = {{0, 1, 2, 3}, {1, 0, 3, 2}, {3, 2, 1, 0}, {2, 3, 0, 1},
                                     {0, 2, 1, 3}, {2, 0, 3, 1}, {3, 1, 2, 0}, {1, 3, 0, 2}};
    const RasterFormat formats[] = {RASTER_PNG, RASTER_JPEG, RASTER_WEBP, RASTER_TIFF};
    for (int code = 1; code <= 8; code++) {
        const int *order = UPRIGHT[code - 1];
        const uint32_t expected[] = {COLOURS[order[0]], COLOURS[order[1]], COLOURS[order[2]],
                                     COLOURS[order[3]]};
        for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
            assert_shows(sample_in(formats[i], (Sample){COLOURS, .orientation = code}), expected);
        }
    }
}

TEST(adobe_rgb_is_converted_to_srgb) {
    cmsToneCurve *curve = cmsBuildGamma(NULL, 2.2);
    g_autoptr(GBytes) profile = sample_profile(
        cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1},
                            &(cmsCIExyYTRIPLE){{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}},
                            (cmsToneCurve *[]){curve, curve, curve}));
    cmsFreeToneCurve(curve);
    const Sample opaque = {(const uint32_t[]){0xffad3e36, GREYS[1], GREYS[3], GREYS[3]},
                           .profile = profile};
    for (int format = 0; format < FORMAT_COUNT; format++) {
        if (format != RASTER_GIF) {
            assert_shows(sample_in(format, opaque),
                         (const uint32_t[]){0xffc83c32, GREYS[1], GREYS[3], GREYS[3]});
        }
    }
    // The profile overrules the gamma.
    const Sample clear = {(const uint32_t[]){0x80ad3e36, 0, 0, 0}, .profile = profile};
    assert_shows(sample_png(clear, (PngKind){PNG_COLOR_TYPE_RGBA, 8, .gamma = 1}),
                 (const uint32_t[]){0x80641e19, 0, 0, 0});
}

TEST(linear_greys_are_lightened_by_a_profile_or_a_gamma) {
    cmsToneCurve *curve = cmsBuildGamma(NULL, 1);
    g_autoptr(GBytes) profile = sample_profile(cmsCreateGrayProfile(cmsD50_xyY(), curve));
    cmsFreeToneCurve(curve);
    const uint32_t lighter[] = {0xff9c9c9c, GREYS[1], 0xffd5d5d5, GREYS[3]};
    const Sample sample = {GREYS, .profile = profile};
    assert_shows(sample_png(sample, (PngKind){PNG_COLOR_TYPE_GRAY, .depth = 8}), lighter);
    assert_shows(sample_jpeg(sample), lighter);
    assert_shows(sample_png((Sample){.quarters = GREYS},
                            (PngKind){PNG_COLOR_TYPE_RGB, 16, true, .gamma = 1}),
                 lighter);
    assert_shows(sample_jpeg((Sample){COLOURS, .profile = profile}), COLOURS);
}

TEST(a_cmyk_tiff_shows_its_inks) {
    const Sample sample = {.quarters = (const uint32_t[]){0x0000ffff, 0x00ff0000, 0x80000000, 0}};
    const uint32_t expected[] = {0xffff0000, 0xff00ffff, 0xff7f7f7f, 0xffffffff};
    assert_shows(sample_tiff(sample, (TiffKind){.inks = true}), expected);
    assert_shows(sample_tiff(sample, (TiffKind){.inks = true, .tiled = true}), expected);
    g_autoptr(GBytes) press = sample_grey_press();
    assert_shows(sample_tiff((Sample){sample.quarters, .profile = press}, (TiffKind){.inks = true}),
                 (const uint32_t[]){0xffffffff, 0xff777777, 0xff767676, 0xffffffff});
}

TEST(a_tiff_with_deep_inks_is_refused_by_name) {
    g_autoptr(GByteArray) file =
        sample_tiff((Sample){.quarters = COLOURS}, (TiffKind){.inks = true});
    guint8 *depths = file->data;
    while (memcmp(depths, "\x08\0\x08\0\x08\0\x08", 8) != 0) {
        depths++;
    }
    memcpy(depths, "\x10\0\x10\0\x10\0\x10", 8);
    PictureStore store = picture_store_new(1);
    const Picture *picture =
        picture_get(&store, scratch_write_bytes("deep", file->data, file->len));
    assert_int_equal(picture->state, PICTURE_UNREADABLE_FORMAT);
    assert_string_equal(picture->unreadable_format, "16-bit CMYK TIFF");
    picture_store_free(&store);
}

TEST(an_animation_shows_its_first_frame_in_its_place) {
    const Sample sample = {.quarters = COLOURS};
    GByteArray *const files[] = {sample_gif(sample, 10), sample_webp(sample, 10)};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GByteArray) file = files[i];
        g_autoptr(cairo_surface_t) image = decode_part(file, file->len, 0);
        assert_int_equal(pixel_of(image, 9, 9), 0);
        assert_int_equal(pixel_of(image, 10, 10), COLOURS[0]);
        assert_int_equal(pixel_of(image, SAMPLE_WIDTH + 9, SAMPLE_HEIGHT + 9), COLOURS[3]);
    }
}

TEST(a_large_picture_is_halved_as_it_is_decoded) {
    const uint32_t quarters[] = {0xffff0000, 0x000000ff, COLOURS[2], COLOURS[3]};
    const Sample sample = {quarters, .width = 2003, .height = 2001};
    for (int gamma = 0; gamma <= 1; gamma++) {
        g_autoptr(GByteArray) file =
            sample_png(sample, (PngKind){PNG_COLOR_TYPE_PALETTE, 2, .gamma = gamma});
        g_autoptr(cairo_surface_t) whole = decode_part(file, file->len, 0);
        g_autoptr(cairo_surface_t) half = decode_part(file, file->len, 1);
        assert_int_equal(pixel_of(half, 500, 0), 0x80800000);
        assert_int_equal(pixel_of(half, 1001, 1000), pixel_of(whole, 2002, 2000));
        assert_int_equal(cairo_image_surface_get_width(half), 1002);
        assert_int_equal(cairo_image_surface_get_height(half), 1001);
    }
}

static void claim_huge_height(RasterFormat format, GByteArray *file) {
    static const struct {
        const char *after; // the bytes that lead to a high byte of the height
        int distance;
    } PLACES[] = {[RASTER_PNG] = {"IHDR", 10},         [RASTER_JPEG] = {"\xff\xc0", 5},
                  [RASTER_WEBP] = {"VP8X", 16},        [RASTER_GIF] = {",", 8},
                  [RASTER_TIFF] = {"\x01\x01\x03", 9}, [RASTER_BMP] = {"BM", 23}};
    size_t at = 0;
    while (memcmp(file->data + at, PLACES[format].after, strlen(PLACES[format].after)) != 0) {
        at++;
    }
    file->data[at + PLACES[format].distance] = 0xf0;
    if (format == RASTER_PNG) {
        sample_png_fix_checksums(file);
    }
}

TEST(a_small_file_that_claims_a_huge_size_is_refused_from_its_header) {
    const Sample sample = {.quarters = COLOURS};
    for (int format = 0; format < FORMAT_COUNT; format++) {
        g_autoptr(GByteArray) file =
            format == RASTER_WEBP ? sample_webp(sample, 2) : sample_in(format, sample);
        claim_huge_height(format, file);
        PictureStore store = picture_store_new(1);
        const Picture *picture =
            picture_get(&store, scratch_write_bytes("huge", file->data, file->len));
        assert_int_equal(picture->state, PICTURE_TOO_LARGE);
        picture_store_free(&store);
        assert_null(decode_part(file, file->len, 0));
    }
}

TEST(a_file_that_is_cut_short_or_has_bad_data_is_damaged) {
    for (int format = 0; format < FORMAT_COUNT; format++) {
        g_autoptr(GByteArray) file = sample_in(format, (Sample){.quarters = COLOURS});
        for (size_t size = 0; size + 30 < file->len; size += 1 + size / 16) {
            assert_null(decode_part(file, size, 0));
        }
    }
    g_autoptr(GByteArray) tiff = sample_in(RASTER_TIFF, (Sample){.quarters = COLOURS});
    memset(tiff->data + 10, 0xff, 8);
    assert_null(decode_part(tiff, tiff->len, 0));
    g_autoptr(GByteArray) gif = sample_in(RASTER_GIF, (Sample){.quarters = COLOURS});
    gif->data[50] = 0xfe; // a code that is not yet defined
    assert_null(decode_part(gif, gif->len, 0));
}

TEST(what_follows_the_pixels_does_not_matter) {
    static const guint8 JUNK[] = "\xff\x07 junk that a camera left";
    const Sample sample = {.quarters = COLOURS};
    GByteArray *jpeg = sample_in(RASTER_JPEG, sample);
    GByteArray *png = sample_in(RASTER_PNG, sample);
    g_byte_array_set_size(jpeg, jpeg->len - 2);
    g_byte_array_set_size(png, png->len - 12);
    assert_shows(g_byte_array_append(jpeg, JUNK, sizeof JUNK), COLOURS);
    assert_shows(g_byte_array_append(png, JUNK, sizeof JUNK), COLOURS);
}

// Puts a chunk of four bytes before the first of type `before`, and returns the file.
static GByteArray *with_chunk(GByteArray *png, const char *type, uint32_t value,
                              const char *before) {
    guint at = 8;
    while (memcmp(png->data + at + 4, before, 4) != 0) {
        at += 12 + png_get_uint_32(png->data + at);
    }
    uint8_t chunk[16] = {0, 0, 0, 4};
    memcpy(chunk + 4, type, 4);
    png_save_uint_32(chunk + 8, value);
    g_byte_array_set_size(png, png->len + sizeof chunk);
    memmove(png->data + at + sizeof chunk, png->data + at, png->len - sizeof chunk - at);
    memcpy(png->data + at, chunk, sizeof chunk);
    sample_png_fix_checksums(png);
    return png;
}

TEST(a_png_does_without_a_chunk_that_is_absurd_misplaced_or_damaged) {
    const Sample sample = {.quarters = COLOURS};
    assert_shows(with_chunk(sample_png(sample, RGBA_PNG), "gAMA", 1, "IDAT"), COLOURS);
    assert_shows(with_chunk(sample_png(sample, RGBA_PNG), "gAMA", UINT32_MAX, "IDAT"), COLOURS);
    assert_shows(with_chunk(sample_png(sample, RGBA_PNG), "gAMA", 100000, "IEND"), COLOURS);

    const PngKind palette = {PNG_COLOR_TYPE_PALETTE, .depth = 8};
    GByteArray *file = with_chunk(sample_png(sample, palette), "tEXt", 0, "PLTE");
    memcpy(file->data + PNG_AFTER_HEADER + 4, "tRNS", 4); // which spoils its checksum
    assert_shows(file, COLOURS);
}

TEST(scrambled_files_print_nothing) {
    const char *log = scratch_write("stderr", "");
    FILE *capture = fopen(log, "w");
    const int original = dup(STDERR_FILENO);
    dup2(fileno(capture), STDERR_FILENO);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 300 * FORMAT_COUNT; round++) {
        const RasterFormat format = round % FORMAT_COUNT;
        g_autoptr(GByteArray) file = sample_in(format, (Sample){COLOURS, 16, 16, .orientation = 6});
        file->data[g_rand_int_range(random, 0, (int)file->len)] = (guint8)g_rand_int(random);
        cairo_surface_destroy(decode_part(file, file->len, 0));
    }
    dup2(original, STDERR_FILENO);
    close(original);
    fclose(capture);
    g_autofree char *printed = scratch_read(log);
    assert_string_equal(printed, "");
}

static int count_failures(void *data) {
    const GByteArray *file = data;
    int failures = 0;
    for (int round = 0; round < 100; round++) {
        g_autoptr(cairo_surface_t) whole = decode_part(file, file->len, 0);
        g_autoptr(cairo_surface_t) cut = decode_part(file, file->len / 2, 0);
        failures += whole == NULL || cut != NULL;
    }
    return failures;
}

TEST(threads_decode_at_once) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    SDL_Thread *threads[2 * FORMAT_COUNT];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_ptr_array_add(files, sample_in((RasterFormat)(i / 2), (Sample){.quarters = COLOURS}));
        threads[i] = SDL_CreateThread(count_failures, "decoder", files->pdata[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        int failures = -1;
        SDL_WaitThread(threads[i], &failures);
        assert_int_equal(failures, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_shows_its_colours),
        cmocka_unit_test(every_kind_of_png_shows_its_colours_interlaced_or_not),
        cmocka_unit_test(transparency_is_kept_in_every_form),
        cmocka_unit_test(all_eight_orientations_come_out_upright),
        cmocka_unit_test(adobe_rgb_is_converted_to_srgb),
        cmocka_unit_test(linear_greys_are_lightened_by_a_profile_or_a_gamma),
        cmocka_unit_test(a_cmyk_tiff_shows_its_inks),
        cmocka_unit_test(a_tiff_with_deep_inks_is_refused_by_name),
        cmocka_unit_test(an_animation_shows_its_first_frame_in_its_place),
        cmocka_unit_test(a_large_picture_is_halved_as_it_is_decoded),
        cmocka_unit_test(a_small_file_that_claims_a_huge_size_is_refused_from_its_header),
        cmocka_unit_test(a_file_that_is_cut_short_or_has_bad_data_is_damaged),
        cmocka_unit_test(what_follows_the_pixels_does_not_matter),
        cmocka_unit_test(a_png_does_without_a_chunk_that_is_absurd_misplaced_or_damaged),
        cmocka_unit_test(scrambled_files_print_nothing),
        cmocka_unit_test(threads_decode_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
