// The window on the software renderer: its start, idle cost and memory at 1280x720, and the frames
// of whole 5 against 5 battles, and of six dice in the air, at three sizes.
#include "bench/bench.h"
#include "media/window.h"
#include "state/battle/playback.h"
#include "support/decks.h"
#include "ui/driver_backend.h"
#include "window/window.h"

#include <SDL.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { STARTS = 5, IDLE_SECONDS = 5, BATTLES = 3, THROWS = 12 };
enum { FRAME_RATE = 60, FRAMES_MAX = 60 * FRAME_RATE };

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

// The program and a real window in this process, on a clock that moves one frame at a time.
typedef struct {
    Shell *shell;
    Ui *ui;
    Window window;
    double time;
    GArray *wall, *cpu; // milliseconds for each frame
} BattleRun;

static bool shows(BattleRun *run, const char *text) {
    int count = 0;
    const ShownItem *seen = ui_shown_items(run->ui, &count);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= g_str_equal(seen[i].text, text);
    }
    return found;
}

// False if there was nothing new to paint.
static bool frame(BattleRun *run) {
    run->time += 1.0 / FRAME_RATE;
    const double wall_start = bench_seconds();
    const double cpu_start = bench_cpu_seconds();
    SDL_PumpEvents();
    if (!shell_step(run->shell, run->time)) {
        return false;
    }
    window_present(&run->window, shell_paint(run->shell));
    const double wall = (bench_seconds() - wall_start) * 1000;
    const double cpu = (bench_cpu_seconds() - cpu_start) * 1000;
    g_array_append_val(run->wall, wall);
    g_array_append_val(run->cpu, cpu);
    return true;
}

static void press(BattleRun *run, Key key) {
    shell_handle(run->shell, (Input){.kind = INPUT_KEY, .key = key});
    for (int i = 0; i < FRAME_RATE && frame(run); i++) {
    }
}

static void fight(BattleRun *run) {
    for (size_t i = 0; i < SIDE_COUNT * G_N_ELEMENTS(STACKING); i++) {
        press(run, STACKING[i % G_N_ELEMENTS(STACKING)]);
    }
    press(run, 'a');
    for (int i = 0; !shows(run, "Rematch"); i++) {
        if (i == FRAMES_MAX) {
            g_error("the battle did not end");
        }
        frame(run);
    }
}

static void keep_frames(BattleRun *run, guint count) {
    g_array_set_size(run->cpu, count);
    g_array_set_size(run->wall, count);
}

// Throws one round again and again, and keeps only the frames in which its dice tumble.
static void throw_six_dice(BattleRun *run) {
    App *app = shell_app(run->shell);
    // Each side has a red and a blue die, and every die has a face that works.
    app_request(app, (Request){.kind = REQUEST_FIGHT_STACKS,
                               .stacks = {test_stack(app_deck(app), "Warriors|Shamans|Archers"),
                                          test_stack(app_deck(app), "Pikemen|Clerics|Knights")}});
    frame(run);
    for (int i = 0; i < THROWS; i++) {
        const guint kept = i > 0 ? run->cpu->len : 0;
        press(run, SDLK_HOME);
        if (!shows(run, "Roll")) {
            g_error("the dice are not ready");
        }
        keep_frames(run, kept);
        shell_handle(run->shell, (Input){.kind = INPUT_KEY, .key = SDLK_SPACE});
        for (int j = 0; j < (PICK_UP_SECONDS + TUMBLE_SECONDS) * FRAME_RATE; j++) {
            frame(run);
        }
    }
}

static double percentile(GArray *samples, double percent) {
    return bench_percentile(&g_array_index(samples, double, 0), samples->len, percent);
}

// Prints the frames since the last report. A target of 0 is none.
static void report(BattleRun *run, const char *what, int width, int height, double target) {
    g_autofree char *median = g_strdup_printf("%s, %d × %d: median", what, width, height);
    g_autofree char *slow = g_strdup_printf("%s, %d × %d: 99th percentile", what, width, height);
    g_autofree char *clock = g_strconcat(slow, " on the clock", NULL);
    bench_without_target(median, percentile(run->cpu, 50), "ms");
    if (target > 0) {
        bench_at_most(slow, percentile(run->cpu, 99), target, "ms");
    } else {
        bench_without_target(slow, percentile(run->cpu, 99), "ms");
    }
    bench_without_target(clock, percentile(run->wall, 99), "ms");
    keep_frames(run, 0);
}

static void measure_frames(int width, int height, double target) {
    driver_prepare((DriverOptions){0});
    g_unsetenv("SYMBILOC_SCALE");
    BattleRun run = {.shell =
                         shell_new(&(AppOptions){.has_seed = true, .seed = 1}, (Desktop){0}, NULL),
                     .wall = g_array_new(FALSE, FALSE, sizeof(double)),
                     .cpu = g_array_new(FALSE, FALSE, sizeof(double))};
    run.ui = run.shell ? app_ui(shell_app(run.shell)) : NULL;
    if (!run.ui || !window_open(&run.window, ui_canvas(run.ui), width, height, NULL)) {
        g_error("cannot open the window");
    }
    shell_resize(run.shell, width, height, 1);
    ui_record_shown_items(run.ui);
    frame(&run);
    for (int battle = 0; battle < BATTLES; battle++) {
        press(&run, battle == 0 ? SDLK_SPACE : 'r');
        fight(&run);
    }
    report(&run, "Battle frame", width, height, target);
    throw_six_dice(&run);
    report(&run, "Six dice in the air", width, height, target);
    g_array_unref(run.cpu);
    g_array_unref(run.wall);
    shell_free(run.shell);
    window_close(&run.window);
    SDL_HideWindow(run.window.handle);
}

int main(void) {
    g_setenv("SDL_RENDER_DRIVER", "software", TRUE);
    measure_start();
    measure_idle_and_memory();
    measure_frames(1280, 720, 12);
    measure_frames(2880, 1800, 25);
    measure_frames(3840, 2160, 0);
    return EXIT_SUCCESS;
}
