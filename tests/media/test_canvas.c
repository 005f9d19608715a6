// Drawing only what has changed, and the colours that come through a texture.
#include "media/canvas.h"
#include "rules/rng.h"
#include "support/testing.h"

#include <SDL_render.h>
#include <glib.h>

enum { WIDTH = 333, HEIGHT = 250, SHAPES = 14, FRAMES = 300 };

static const Colour BLACK = {0, 0, 0, 1};
static const Colour WHITE = {1, 1, 1, 1};

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
} Target;

static Target target_new(void) {
    Target target = {
        .surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888),
        .canvas = canvas_new()};
    target.renderer = SDL_CreateSoftwareRenderer(target.surface);
    canvas_attach(target.canvas, target.renderer);
    return target;
}

static void target_clear(Target *target) {
    canvas_free(target->canvas);
    SDL_DestroyRenderer(target->renderer);
    SDL_FreeSurface(target->surface);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_clear)

static guint32 pixel_at(const Target *target, int x, int y) {
    return ((const guint32 *)target->surface->pixels)[y * WIDTH + x] & 0xffffff;
}

static void paint_gradient(cairo_t *cr, double width, double height,
                           const void *data G_GNUC_UNUSED) {
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, width, height);
    cairo_pattern_add_color_stop_rgba(gradient, 0, 1, 0, 0, 1);
    cairo_pattern_add_color_stop_rgba(gradient, 1, 0, 1, 1, 0.5);
    cairo_set_source(cr, gradient);
    cairo_paint(cr);
    cairo_pattern_destroy(gradient);
}

static Rect random_rect(Rng *rng) {
    return (Rect){rng_unit(rng) * (WIDTH + 60) - 60, rng_unit(rng) * (HEIGHT + 60) - 60,
                  1 + rng_unit(rng) * 120, 1 + rng_unit(rng) * 120};
}

static void draw_random_shape(Canvas *canvas, guint64 seed) {
    Rng rng = rng_seeded(seed, RNG_SHOW);
    canvas_clip(canvas, rng_below(&rng, 4) ? (Rect){0, 0, WIDTH, HEIGHT} : random_rect(&rng));
    const Rect rect = random_rect(&rng);
    const Point corner = {rect.x, rect.y};
    const Colour colour = {rng_unit(&rng), rng_unit(&rng), 1, rng_below(&rng, 2) ? 1 : 0.5};
    Sprite sprite = {"gradient", paint_gradient, .width = rect.w, .height = rect.h};
    switch (rng_below(&rng, 7)) {
    case 0:
        canvas_box(canvas, rect, rng_below(&rng, 30), colour);
        return;
    case 1:
        canvas_outline(canvas, rect, rng_below(&rng, 30), 1 + rng_below(&rng, 9), colour);
        return;
    case 2:
        canvas_line(canvas, corner, rect_centre(rect), 3, colour);
        return;
    case 3:
        canvas_triangle(canvas, corner, rect_centre(rect), rect_centre(random_rect(&rng)), colour);
        return;
    case 4:
        sprite.angle = 6 * rng_unit(&rng);
        break;
    case 5:
        sprite.width = sprite.height = 40;
        break;
    default:
        sprite.tilt = rng_below(&rng, 2) * 0.3;
    }
    canvas_sprite(canvas, rect, sprite, 1, colour);
}

// Returns how many pixels were drawn.
static int draw_frame(const Target *target, const guint64 *seeds) {
    canvas_begin(target->canvas, WIDTH, HEIGHT, BLACK);
    for (int i = 0; i < SHAPES; i++) {
        draw_random_shape(target->canvas, seeds[i]);
    }
    const Redrawn redrawn = canvas_end(target->canvas);
    int pixels = 0;
    for (int i = 0; i < redrawn.count; i++) {
        pixels += redrawn.rects[i].w * redrawn.rects[i].h;
    }
    return pixels;
}

TEST(redrawing_the_changes_gives_the_same_pixels_as_drawing_it_all) {
    g_auto(Target) in_part = target_new();
    g_auto(Target) whole = target_new();
    Rng rng = rng_seeded(1, RNG_SHOW);
    guint64 seeds[SHAPES] = {0};
    int drawn = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const int one = rng_below(&rng, SHAPES);
        const int other = rng_below(&rng, SHAPES);
        // Either two shapes change places in the order, or one is replaced.
        const guint64 moved = seeds[one];
        seeds[one] = seeds[other];
        seeds[other] = one == other || frame % 3 ? rng_next(&rng) : moved;
        drawn += draw_frame(&in_part, seeds);
        assert_int_equal(draw_frame(&in_part, seeds), 0);
        canvas_invalidate(whole.canvas);
        assert_int_equal(draw_frame(&whole, seeds), WIDTH * HEIGHT);
        int differing = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            differing +=
                pixel_at(&in_part, i % WIDTH, i / WIDTH) != pixel_at(&whole, i % WIDTH, i / WIDTH);
        }
        assert_int_equal(differing, 0);
    }
    assert_in_range(drawn, 1, FRAMES * WIDTH * HEIGHT * 2 / 3);
}

static void paint_half_clear(cairo_t *cr, double width G_GNUC_UNUSED, double height G_GNUC_UNUSED,
                             const void *data G_GNUC_UNUSED) {
    cairo_set_source_rgba(cr, 1, 0.5, 0, 0.5);
    cairo_paint(cr);
}

TEST(a_translucent_sprite_is_blended_once_and_a_box_has_no_seams) {
    g_auto(Target) target = target_new();
    canvas_begin(target.canvas, WIDTH, HEIGHT, BLACK);
    canvas_sprite(target.canvas, (Rect){0, 0, 9, 9},
                  (Sprite){"half", paint_half_clear, .width = 9, .height = 9}, 1, WHITE);
    canvas_box(target.canvas, (Rect){20, 20, 61, 41}, 12, colour_faded(WHITE, 0.5));
    canvas_end(target.canvas);
    assert_in_range(pixel_at(&target, 4, 4) >> 16, 126, 129);
    assert_in_range(pixel_at(&target, 4, 4) >> 8 & 0xff, 62, 65);
    assert_int_equal(pixel_at(&target, 20, 20), 0);
    for (int y = 25; y < 56; y++) {
        for (int x = 25; x < 76; x++) {
            assert_in_range(pixel_at(&target, x, y) & 0xff, 126, 129);
        }
    }
}

// Together they are larger than the cache, so the first are dropped before the frame ends.
TEST(a_frame_draws_textures_that_the_cache_has_dropped) {
    static const char *const KEYS[] = {"a", "b", "c", "d", "e"};
    g_auto(Target) target = target_new();
    canvas_begin(target.canvas, WIDTH, HEIGHT, BLACK);
    for (int i = 0; i < (int)G_N_ELEMENTS(KEYS); i++) {
        canvas_sprite(target.canvas, (Rect){40.0 * i, 0, 30, 30},
                      (Sprite){KEYS[i], paint_half_clear, .width = 2200, .height = 2200}, 1, WHITE);
    }
    canvas_end(target.canvas);
    for (int i = 0; i < (int)G_N_ELEMENTS(KEYS); i++) {
        assert_in_range(pixel_at(&target, 40 * i + 15, 15) >> 16, 124, 129);
    }
}

static int draw_triangle(Target *target, double left) {
    const MeshCorner corners[] = {
        {{left, 10}, .colour = WHITE}, {{200, 47}, .colour = WHITE}, {{60, 180}, .colour = WHITE}};
    canvas_begin(target->canvas, WIDTH, HEIGHT, BLACK);
    canvas_mesh(target->canvas,
                &(Mesh){"triangle", &(MeshPart){corners, .count = 3}, .part_count = 1}, 1, WHITE);
    return canvas_end(target->canvas).count;
}

TEST(a_mesh_has_smooth_edges_and_is_redrawn_only_when_it_changes) {
    g_auto(Target) target = target_new();
    draw_triangle(&target, 10);
    assert_int_equal(pixel_at(&target, 90, 80), 0xffffff);
    assert_int_equal(pixel_at(&target, 190, 170), 0);
    int greys = 0;
    for (int x = 20; x < 190; x++) {
        const guint32 pixel = pixel_at(&target, x, 30);
        greys += pixel != 0 && pixel != 0xffffff;
    }
    assert_true(greys >= 2);
    assert_int_equal(draw_triangle(&target, 10), 0);
    assert_true(draw_triangle(&target, 100) > 0);
    assert_int_equal(pixel_at(&target, 30, 30), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(redrawing_the_changes_gives_the_same_pixels_as_drawing_it_all),
        cmocka_unit_test(a_translucent_sprite_is_blended_once_and_a_box_has_no_seams),
        cmocka_unit_test(a_frame_draws_textures_that_the_cache_has_dropped),
        cmocka_unit_test(a_mesh_has_smooth_edges_and_is_redrawn_only_when_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
