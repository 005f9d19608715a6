// Sharp edges at every scale, the sprite cache, and text that does not fit.
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/widgets.h"

static const Colour WHITE = {1, 1, 1, 1};

static void paint_white(cairo_t *cr, double width, double height, const void *data) {
    int *const *paintings = data;
    ++**paintings;
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
}

static void shapes_between_pixels(Ui *ui, void *paintings) {
    ui_box(ui, (Rect){10.3, 10.7, 50.1, 20.9}, 0, WHITE);
    ui_outline(ui, (Rect){80.3, 10.7, 50.1, 20.9}, 0, 1, WHITE);
    ui_line(ui, (Point){10.2, 50.4}, (Point){99.9, 50.4}, 1, WHITE);
    ui_sprite(ui, (Rect){10.3, 70.7, 50.1, 20.9},
              (Sprite){.key = "white", .paint = paint_white, .data = &paintings});
}

TEST(edges_fall_on_whole_pixels_and_a_sprite_is_painted_once) {
    static const double SCALES[] = {1, 1.25, 1.5, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(SCALES); i++) {
        int paintings = 0;
        g_autoptr(Driver) driver =
            driver_of_frame(shapes_between_pixels, &paintings, (DriverOptions){.scale = SCALES[i]});
        driver_keys(driver, "Tab");
        g_autoptr(GBytes) frame = driver_pixels(driver);
        gsize size = 0;
        const guint32 *pixels = g_bytes_get_data(frame, &size);
        int white = 0;
        int blurred = 0;
        for (gsize at = 0; at < size / sizeof *pixels; at++) {
            const bool is_white = (pixels[at] & 0xffffff) == 0xffffff;
            white += is_white;
            blurred += !is_white && pixels[at] != pixels[0];
        }
        assert_true(white > 2000 * SCALES[i] * SCALES[i]);
        assert_int_equal(blurred, 0);
        assert_int_equal(paintings, 1);
    }
}

static void thin_lines(Ui *ui, void *unused G_GNUC_UNUSED) {
    for (int i = 0; i < 20; i++) {
        ui_box(ui, (Rect){10, 10 + 3 * i, 100, 1}, 0, WHITE);
    }
}

TEST(thin_lines_keep_one_thickness_when_the_window_is_scaled) {
    const DriverOptions WINDOWS[] = {{.width = 960, .height = 520}, {.scale = 1.25}};
    for (size_t i = 0; i < G_N_ELEMENTS(WINDOWS); i++) {
        g_autoptr(Driver) driver = driver_of_frame(thin_lines, NULL, WINDOWS[i]);
        g_autoptr(GBytes) frame = driver_pixels(driver);
        gsize size = 0;
        const guint32 *pixels = g_bytes_get_data(frame, &size);
        int rows = 0;
        for (gsize at = 1; at < size / sizeof *pixels; at++) {
            rows += pixels[at] != pixels[0] && pixels[at - 1] == pixels[0];
        }
        assert_int_equal(rows, 20);
    }
}

static void texts(Ui *ui, void *covered) {
    static const char LONG[] = "Knights of the Most Noble Order of the Very Long Name \xff";
    Rect *rects = covered;
    const double width = ui_text_width(ui, "Exactly fits", (TextStyle){0});
    rects[0] = ui_text(ui, (Rect){0, 0, width, 20}, "Exactly fits", (TextStyle){0});
    rects[1] = ui_text(ui, (Rect){0, 30, 100, 20}, LONG, (TextStyle){0});
    rects[2] = ui_text(ui, (Rect){0, 60, 100, 40}, LONG, (TextStyle){.wrap = true});
    ui_paragraph(ui, &(Rect){0, 120, 100, 500}, LONG, (TextStyle){0}, 0);
}

TEST(text_is_cut_short_only_when_it_must_be) {
    Rect covered[3];
    g_autoptr(Driver) driver = driver_of_frame(texts, covered, (DriverOptions){.scale = 1.5});
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    assert_int_equal(count, 4);
    assert_false(seen[0].cut_short || seen[3].cut_short);
    assert_true(seen[1].cut_short && seen[2].cut_short);
    assert_true(covered[1].w <= 100 && covered[1].h <= 20);
    assert_true(covered[2].w <= 100 && covered[2].h > 30 && covered[2].h <= 40);

    driver_move(driver, (Point){30, 60});
    driver_wait(driver, 1);
    seen = driver_shown_items(driver, &count);
    assert_int_equal(count, 5);
    assert_false(seen[4].cut_short);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_fall_on_whole_pixels_and_a_sprite_is_painted_once),
        cmocka_unit_test(thin_lines_keep_one_thickness_when_the_window_is_scaled),
        cmocka_unit_test(text_is_cut_short_only_when_it_must_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
