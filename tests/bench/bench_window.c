// The window at 1280x720 on the software renderer: its start, its idle cost, its memory, and the
// frames of whole 5 against 5 battles.
#include "app/window.h"
#include "bench/bench.h"
#include "ui/driver_backend.h"
#include "window/window.h"

#include <SDL.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { STARTS = 5, IDLE_SECONDS = 5, BATTLES = 3, FRAME_RATE = 60, FRAMES_MAX = 60 * FRAME_RATE };

// From a handover to the next, or to the fight.
static const Key STACKING[] = {SDLK_SPACE, '1', '2', '3', '4', '5', SDLK_RETURN};

static double cpu_seconds_of(Driver *driver) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(window_pid(driver), &clock) != 0 || clock_gettime(clock, &used) != 0) {
        g_error("cannot read the program's processor time");
    }
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static void measure_start(void) {
    double wall[STARTS];
    for (int i = 0; i < STARTS; i++) {
        g_autoptr(Driver) driver = driver_window((DriverOptions){0});
        wall[i] = window_start_seconds(driver) * 1000;
    }
    bench_at_most("Window: first frame, median", bench_percentile(wall, STARTS, 50), 300, "ms");
}

static void measure_idle_and_memory(void) {
    g_autoptr(Driver) driver = driver_window((DriverOptions){0});
    driver_keys(driver, "space space 1 2 3 4 5 Return space 1 2 3 4 5 Return End");
    driver_expect(driver, "Rematch");
    driver_keys(driver, "ctrl+2 ctrl+3 ctrl+4 ctrl+5 ctrl+6 ctrl+1");
    driver_wait(driver, IDLE_SECONDS);
    const double before = cpu_seconds_of(driver);
    driver_wait(driver, IDLE_SECONDS);
    bench_at_most("Window: idle, share of a core",
                  (cpu_seconds_of(driver) - before) / IDLE_SECONDS * 100, 1, "%");
    window_quit(driver);
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    bench_at_most("Window: peak memory after a battle and every screen",
                  (double)children.ru_maxrss / 1024, 150, "MB");
}

// The App and a real window in this process, on a clock that moves one frame at a time.
typedef struct {
    App *app;
    Window window;
    double time;
    GArray *wall, *cpu; // milliseconds for each frame
} Stage;

static bool shows(Stage *stage, const char *text) {
    int count = 0;
    const ShownItem *seen = ui_shown_items(app_ui(stage->app), &count);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= g_str_equal(seen[i].text, text);
    }
    return found;
}

// False if there was nothing new to paint.
static bool frame(Stage *stage) {
    stage->time += 1.0 / FRAME_RATE;
    const double wall_start = bench_seconds();
    const double cpu_start = bench_cpu_seconds();
    SDL_PumpEvents();
    if (!shell_step(stage->app, stage->time)) {
        return false;
    }
    shell_paint(stage->app, stage->window.surface);
    window_present(&stage->window);
    const double wall = (bench_seconds() - wall_start) * 1000;
    const double cpu = (bench_cpu_seconds() - cpu_start) * 1000;
    g_array_append_val(stage->wall, wall);
    g_array_append_val(stage->cpu, cpu);
    return true;
}

static void press(Stage *stage, Key key) {
    shell_handle(stage->app, (Input){.kind = INPUT_KEY, .key = key});
    for (int i = 0; i < FRAME_RATE && frame(stage); i++) {
    }
}

static void fight(Stage *stage) {
    for (size_t i = 0; i < SIDE_COUNT * G_N_ELEMENTS(STACKING); i++) {
        press(stage, STACKING[i % G_N_ELEMENTS(STACKING)]);
    }
    press(stage, 'a');
    for (int i = 0; !shows(stage, "Rematch"); i++) {
        if (i == FRAMES_MAX) {
            g_error("the battle did not end");
        }
        frame(stage);
    }
}

static double percentile(GArray *samples, double percent) {
    return bench_percentile(&g_array_index(samples, double, 0), samples->len, percent);
}

static void measure_frames(void) {
    const DriverOptions options = driver_prepare((DriverOptions){0});
    Stage stage = {.app = shell_new(&(AppOptions){.has_seed = true, .seed = 1}, (Desktop){0}, NULL),
                   .wall = g_array_new(FALSE, FALSE, sizeof(double)),
                   .cpu = g_array_new(FALSE, FALSE, sizeof(double))};
    if (!stage.app || !window_open(&stage.window, options.width, options.height, NULL)) {
        g_error("cannot open the window");
    }
    ui_record_shown_items(app_ui(stage.app));
    frame(&stage);
    for (int battle = 0; battle < BATTLES; battle++) {
        press(&stage, battle == 0 ? SDLK_SPACE : 'r');
        fight(&stage);
    }
    bench_without_target("Window: battle frame, median", percentile(stage.wall, 50), "ms");
    bench_at_most("Window: battle frame, 99th percentile", percentile(stage.wall, 99), 16, "ms");
    bench_without_target("Window: battle frame, 99th percentile of processor time",
                         percentile(stage.cpu, 99), "ms");
    g_array_unref(stage.cpu);
    g_array_unref(stage.wall);
    shell_free(stage.app);
    window_close(&stage.window);
}

int main(void) {
    measure_start();
    measure_idle_and_memory();
    measure_frames();
    return EXIT_SUCCESS;
}
