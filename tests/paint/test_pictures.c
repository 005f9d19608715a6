// Pictures as people have them: turned, in CMYK, clear, damaged, vast and changing.
#include "paint/canvas.h"
#include "paint/placement.h"
#include "paint/samples.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#define RED 0xffff0000
#define GREEN 0xff00ff00
#define BLUE 0xff0000ff
#define WHITE 0xffffffff
#define assert_colour(actual, expected) assert_in_range(colour_distance(actual, expected), 0, 12)

enum { WIDTH = 64, HEIGHT = 32 };
static const ArtCrop CENTRED = {0.5, 0.5, 1};

typedef struct {
    J_COLOR_SPACE stored_as;
    int orientation;
    GBytes *profile;
} JpegKind;

static void write_jpeg_markers(struct jpeg_compress_struct *jpeg, JpegKind kind) {
    const JOCTET exif[] = {
        'E', 'x', 'i', 'f', 0,  0, 'M', 'M', 0, 42, 0, 0, 0,
        8,   0,   1,   1,   18, 0, 3,   0,   0, 0,  1, 0, (JOCTET)kind.orientation,
        0,   0,   0,   0,   0,  0};
    if (kind.orientation > 0) {
        jpeg_write_marker(jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    }
    if (kind.profile != NULL) {
        jpeg_write_icc_profile(jpeg, g_bytes_get_data(kind.profile, NULL),
                               (unsigned)g_bytes_get_size(kind.profile));
    }
}

// Quarters of red, green, blue and white, in reading order. With no black ink, Adobe's inverted
// CMYK has the same numbers as RGB.
static GBytes *quartered_jpeg(JpegKind kind) {
    static const JSAMPLE QUARTERS[4][4] = {
        {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *file = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 4;
    jpeg.in_color_space = kind.stored_as == JCS_YCbCr ? JCS_EXT_RGBX : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, kind.stored_as);
    jpeg_start_compress(&jpeg, TRUE);
    write_jpeg_markers(&jpeg, kind);
    for (int y = 0; y < HEIGHT; y++) {
        JSAMPLE row[WIDTH][4];
        for (int x = 0; x < WIDTH; x++) {
            memcpy(row[x], QUARTERS[2 * (y >= HEIGHT / 2) + (x >= WIDTH / 2)], 4);
        }
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row[0]}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return g_bytes_new_with_free_func(file, size, free, file);
}

static const char *save_jpeg(const char *name, JpegKind kind) {
    g_autoptr(GBytes) file = quartered_jpeg(kind);
    return scratch_write_bytes(name, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

static cairo_t *show(Painter *painter, const char *path, ArtCrop crop) {
    cairo_t *canvas = canvas_new(40, 40, 1);
    assert_true(paint_picture(painter, canvas, path, crop, (Area){0, 0, 40, 40}));
    return canvas;
}

TEST(photos_come_out_upright_in_all_eight_orientations) {
    // The upright picture's top left and top right.
    static const uint32_t TOPS[][2] = {{RED, GREEN}, {GREEN, RED}, {WHITE, BLUE},  {BLUE, WHITE},
                                       {RED, BLUE},  {BLUE, RED},  {WHITE, GREEN}, {GREEN, WHITE}};
    for (int code = 1; code <= 8; code++) {
        g_autoptr(Painter) painter = painter_new();
        const char *path = save_jpeg("turned.jpg", (JpegKind){JCS_YCbCr, .orientation = code});
        g_autoptr(cairo_t) canvas = show(painter, path, CENTRED);
        assert_colour(canvas_pixel(canvas, 6, 6), TOPS[code - 1][0]);
        assert_colour(canvas_pixel(canvas, 34, 6), TOPS[code - 1][1]);
        const Area whole = place_picture(painter, path, CENTRED, (Area){0, 0, 40, 40});
        assert_near(whole.width / whole.height, code <= 4 ? 2 : 0.5, 1e-9);
    }
}

TEST(cmyk_comes_out_in_its_own_colours) {
    const J_COLOR_SPACE spaces[] = {JCS_CMYK, JCS_YCCK};
    for (size_t i = 0; i < G_N_ELEMENTS(spaces); i++) {
        g_autoptr(Painter) painter = painter_new();
        g_autoptr(cairo_t) canvas =
            show(painter, save_jpeg("inks.jpg", (JpegKind){.stored_as = spaces[i]}), CENTRED);
        assert_colour(canvas_pixel(canvas, 6, 6), RED);
        assert_colour(canvas_pixel(canvas, 6, 34), BLUE);
        assert_colour(canvas_pixel(canvas, 34, 34), WHITE);
    }
}

TEST(an_embedded_profile_decides_what_the_inks_look_like) {
    g_autoptr(GBytes) profile = sample_grey_press();
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) canvas =
        show(painter, save_jpeg("press.jpg", (JpegKind){JCS_CMYK, .profile = profile}), CENTRED);
    assert_colour(canvas_pixel(canvas, 6, 6), WHITE);
    assert_colour(canvas_pixel(canvas, 34, 6), 0xff777777);
}

TEST(the_crop_slides_and_zooms) {
    g_autoptr(Painter) painter = painter_new();
    const char *path = save_jpeg("crop.jpg", (JpegKind){.stored_as = JCS_YCbCr});
    g_autoptr(cairo_t) right = show(painter, path, (ArtCrop){1, 0.5, 1});
    assert_colour(canvas_pixel(right, 10, 6), GREEN);
    g_autoptr(cairo_t) corner = show(painter, path, (ArtCrop){0, 1, 3});
    assert_colour(canvas_pixel(corner, 34, 6), BLUE);
}

static const char *save_png(const char *name, cairo_format_t format, int side, double alpha) {
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(format, side, side);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_set_source_rgba(cr, 1, 0, 0, alpha);
    cairo_paint(cr);
    assert_int_equal(cairo_surface_write_to_png(image, scratch_path(name)), CAIRO_STATUS_SUCCESS);
    return scratch_path(name);
}

TEST(transparency_is_kept) {
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) canvas =
        show(painter, save_png("half.png", CAIRO_FORMAT_ARGB32, 301, 0.5), CENTRED);
    assert_colour(canvas_pixel(canvas, 20, 20), 0x80800000);
    assert_colour(canvas_pixel(canvas, 39, 39), 0x80800000);
}

static const char *save_svg(const char *name, const char *size, const char *body) {
    g_autofree char *text =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' %s>%s</svg>", size, body);
    return scratch_write(name, text);
}

TEST(an_svg_fills_its_frame_however_it_gives_its_size) {
    const char *const sizes[] = {
        "viewBox='0 0 96 96'",        "width='96' height='96'",
        "width='1in' height='1in'",   "",
        "width='100%' height='100%'", "width='100%' height='100%' viewBox='0 0 96 96'"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Painter) painter = painter_new();
        const char *path =
            save_svg("sized.svg", sizes[i], "<path d='M48 48H96V96H48Z' fill='#00f'/>");
        g_autoptr(cairo_t) canvas = show(painter, path, CENTRED);
        assert_colour(canvas_pixel(canvas, 18, 18), 0);
        assert_colour(canvas_pixel(canvas, 22, 22), BLUE);
        assert_colour(canvas_pixel(canvas, 39, 39), BLUE);
    }
}

TEST(a_changed_file_is_read_again) {
    g_autoptr(Painter) painter = painter_new();
    const char *path =
        save_svg("live.svg", "viewBox='0 0 1 1'", "<path d='M0 0H1V1H0' fill='red'/>");
    g_autoptr(cairo_t) before = show(painter, path, CENTRED);
    save_svg("live.svg", "viewBox='0 0 1 1'", "<path d='M0 0H1V1H0' fill='blue'/>");
    g_autoptr(cairo_t) after = show(painter, path, CENTRED);
    assert_colour(canvas_pixel(before, 20, 20), RED);
    assert_colour(canvas_pixel(after, 20, 20), BLUE);
}

TEST(an_icon_of_any_colour_is_tinted_on_an_image_and_in_a_recording) {
    g_autofree char *path = g_strdup(
        save_svg("ring.svg", "viewBox='0 0 40 40'",
                 "<circle cx='20' cy='20' r='15' style='fill:none;stroke:red;stroke-width:8'/>"));
    const Emblem emblem = {.icon_path = path};
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_surface_t) recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr(cairo_t) recorder = cairo_create(recording);
    g_autoptr(cairo_t) canvas = canvas_new(80, 40, 1);
    paint_icon(painter, canvas, &emblem, (Rgb){0, 0, 1}, (Area){0, 0, 40, 40});
    paint_icon(painter, recorder, &emblem, (Rgb){0, 0, 1}, (Area){40, 0, 40, 40});
    cairo_set_source_surface(canvas, recording, 0, 0);
    cairo_paint(canvas);
    for (int left = 0; left <= 40; left += 40) {
        assert_colour(canvas_pixel(canvas, left + 5, 20), BLUE);
        assert_colour(canvas_pixel(canvas, left + 20, 20), 0);
    }
}

// What the check says of a card with this art, which must also paint.
static char *flaws_of_art(const char *path) {
    g_autofree char *csv = g_strdup_printf("name,attack,art\nA,melee,%s", path);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) canvas = canvas_of_card(painter, deck, 0, CARD_FRONT);
    assert_int_equal(cairo_status(canvas), CAIRO_STATUS_SUCCESS);
    return flaws_of_card(painter, deck, 0);
}

TEST(bad_art_is_named_with_its_cause) {
    g_autoptr(GBytes) photo = quartered_jpeg((JpegKind){.stored_as = JCS_YCbCr});
    const struct {
        const char *path, *says;
    } cases[] = {
        {scratch_path("gone.png"), "gone.png\" cannot be found"},
        {scratch_path(""), "cannot be found"},
        {scratch_write("empty.png", ""), "empty.png\" is damaged"},
        {scratch_write("words.svg", "<html>no</html>"), "words.svg\" is damaged"},
        {save_svg("flat.svg", "width='0' height='0'", ""), "flat.svg\" is damaged"},
        {scratch_write_bytes("cut.jpg", g_bytes_get_data(photo, NULL),
                             g_bytes_get_size(photo) - 20),
         "cut.jpg\" is damaged"},
        {scratch_write("phone.jpg", "sizeftypheic"),
         "phone.jpg\" is in HEIC format, which cannot be read"},
        {scratch_write("web.avif", "sizeftypavif"), "is in AVIF format"},
        {save_png("vast.png", CAIRO_FORMAT_A1, 10000, 0), "too large, at 10000 × 10000"},
        {save_png("small.png", CAIRO_FORMAT_RGB24, 170, 1),
         "coarse, at 61 DPI; use one of at least 709 × 834"},
        {scratch_path("SMALL.PNG"), "SMALL.PNG\" is coarse"},
        {save_svg("link.svg", "viewBox='0 0 9 9'", "<image width='9' href='small.png'/>"),
         "links to another"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *flaws = flaws_of_art(cases[i].path);
        assert_contains(flaws, cases[i].says);
    }
    g_autofree char *none = flaws_of_art(save_png("fine.png", CAIRO_FORMAT_RGB24, 825, 1));
    assert_string_equal(none, "");
}

TEST(a_scrambled_file_paints_or_is_refused) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    const char *const sources[] = {save_jpeg("a.jpg", (JpegKind){JCS_YCCK, .orientation = 6}),
                                   save_png("a.png", CAIRO_FORMAT_ARGB32, 20, 0.5)};
    int refused = 0;
    for (int round = 0; round < 200; round++) {
        g_autofree char *bytes = NULL;
        size_t size = 0;
        assert_true(g_file_get_contents(sources[round % 2], &bytes, &size, NULL));
        bytes[g_rand_int_range(random, 0, (int)size)] = (char)g_rand_int(random);
        g_autoptr(Painter) painter = painter_new();
        g_autoptr(cairo_t) canvas = canvas_new(8, 8, 1);
        refused += !paint_picture(painter, canvas, scratch_write_bytes("scrambled", bytes, size),
                                  CENTRED, (Area){0, 0, 8, 8});
        assert_int_equal(cairo_status(canvas), CAIRO_STATUS_SUCCESS);
    }
    assert_in_range(refused, 1, 199);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(photos_come_out_upright_in_all_eight_orientations),
        cmocka_unit_test(cmyk_comes_out_in_its_own_colours),
        cmocka_unit_test(an_embedded_profile_decides_what_the_inks_look_like),
        cmocka_unit_test(the_crop_slides_and_zooms),
        cmocka_unit_test(transparency_is_kept),
        cmocka_unit_test(an_svg_fills_its_frame_however_it_gives_its_size),
        cmocka_unit_test(a_changed_file_is_read_again),
        cmocka_unit_test(an_icon_of_any_colour_is_tinted_on_an_image_and_in_a_recording),
        cmocka_unit_test(bad_art_is_named_with_its_cause),
        cmocka_unit_test(a_scrambled_file_paints_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
