// The event loop in this process, on each renderer: whatever happens to the window, the same frame
// comes back.
#include "support/testing.h"
#include "ui/driver_backend.h"
#include "window/window.h"

#include <SDL.h>

enum { WIDTH = 1280, HEIGHT = 720, LOOK_MILLISECONDS = 50, LOOKS_MAX = 2000 };

typedef enum { FIRST_FRAME, DEVICE_RESET, TARGETS_RESET, ENLARGED, RESTORED, FINISHED } Step;

typedef struct {
    Step step;
    int looks;
    GBytes *first;
    SDL_RendererInfo renderer;
} Watch;

static SDL_Window *open_window(void) {
    for (Uint32 id = 1; id < 16; id++) {
        SDL_Window *window = SDL_GetWindowFromID(id);
        if (window && SDL_GetRenderer(window)) {
            return window;
        }
    }
    return NULL;
}

static GBytes *read_frame(SDL_Renderer *renderer) {
    SDL_Rect all = {0};
    SDL_GetRendererOutputSize(renderer, &all.w, &all.h);
    const gsize size = (gsize)all.w * all.h * 3;
    guchar *pixels = g_malloc0(size);
    SDL_RenderReadPixels(renderer, &all, SDL_PIXELFORMAT_RGB24, pixels, all.w * 3);
    return g_bytes_new_take(pixels, size);
}

static void wipe_and_report(SDL_Renderer *renderer, Uint32 event) {
    SDL_SetRenderDrawColor(renderer, 255, 0, 255, 255);
    SDL_RenderClear(renderer);
    SDL_PushEvent(&(SDL_Event){.type = event});
}

// The corner pixels are the header's and the background's once a frame has filled the window.
static bool is_filled(GBytes *frame, int width, int height) {
    gsize size = 0;
    const guchar *pixels = g_bytes_get_data(frame, &size);
    return size == (gsize)width * height * 3 && pixels[0] == 0x22 && pixels[size - 1] == 0x21;
}

static gboolean look(gpointer data) {
    Watch *watch = data;
    SDL_Window *window = open_window();
    SDL_Renderer *renderer = SDL_GetRenderer(window);
    g_autoptr(GBytes) frame = read_frame(renderer);
    const bool reached = watch->step == FIRST_FRAME ? is_filled(frame, WIDTH, HEIGHT)
                         : watch->step == ENLARGED  ? is_filled(frame, 2 * WIDTH, 2 * HEIGHT)
                                                    : g_bytes_equal(frame, watch->first);
    watch->step += reached;
    if (watch->step == FINISHED || ++watch->looks == LOOKS_MAX) {
        SDL_GetRendererInfo(renderer, &watch->renderer);
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        return G_SOURCE_REMOVE;
    }
    if (reached && watch->step == DEVICE_RESET) {
        watch->first = g_bytes_ref(frame);
        wipe_and_report(renderer, SDL_RENDER_DEVICE_RESET);
    } else if (reached && watch->step == TARGETS_RESET) {
        wipe_and_report(renderer, SDL_RENDER_TARGETS_RESET);
    } else if (reached) {
        // The scale follows the size.
        const int factor = watch->step == ENLARGED ? 2 : 1;
        SDL_SetWindowSize(window, factor * WIDTH, factor * HEIGHT);
    }
    return G_SOURCE_CONTINUE;
}

static GBytes *frame_through_upsets(const char *asked, const char *expected) {
    driver_prepare((DriverOptions){0});
    g_unsetenv("SYMBILOC_SCALE");
    window_start_display();
    g_setenv("SDL_RENDER_DRIVER", asked, TRUE);
    Watch watch = {0};
    g_timeout_add(LOOK_MILLISECONDS, look, &watch);
    assert_true(app_run(&(AppOptions){.width = WIDTH, .height = HEIGHT}, NULL));
    assert_int_equal(watch.step, FINISHED);
    assert_string_equal(watch.renderer.name, expected);
    return watch.first;
}

TEST(both_renderers_survive_resets_and_resizing_and_look_alike) {
    // The X server of the tests has no GPU.
    g_autoptr(GBytes) software = frame_through_upsets("", "software");
    g_autoptr(GBytes) opengl = frame_through_upsets("opengl", "opengl");
    gsize size = 0;
    const guchar *a = g_bytes_get_data(software, &size);
    const guchar *b = g_bytes_get_data(opengl, NULL);
    int greatest = 0;
    for (gsize i = 0; i < size; i++) {
        greatest = MAX(greatest, abs(a[i] - b[i]));
    }
    assert_in_range(greatest, 0, 6);
}

// Mesa keeps memory that the leak check would blame on this test.
const char *__asan_default_options(void);  // NOLINT(bugprone-reserved-identifier)
const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "detect_leaks=0";
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_renderers_survive_resets_and_resizing_and_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
