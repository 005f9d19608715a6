// The Layout page at 1280x720, painting into memory: from a move of the pointer to its frame.
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "ui/driver.h"

#include <math.h>

enum { MOVES = 120 };

// `handle` is a control to drag once the layer is selected.
static void measure_drag(Driver *driver, const char *what, const char *layer, const char *handle) {
    double frames[MOVES];
    driver_click(driver, layer);
    const Point from = driver_find(driver, handle);
    driver_move(driver, from);
    driver_button(driver, true);
    for (int i = 0; i < MOVES; i++) {
        // A spiral, so that no place comes twice and finds its picture in the cache.
        const double radius = 8 + i * 0.4;
        const double start = bench_thread_milliseconds();
        driver_move(driver,
                    (Point){from.x + radius * cos(i * 0.2), from.y + radius * sin(i * 0.2)});
        frames[i] = bench_thread_milliseconds() - start;
    }
    const double start = bench_thread_milliseconds();
    driver_button(driver, false);
    const double drop = bench_thread_milliseconds() - start;
    driver_expect(driver, "Unsaved changes");
    driver_keys(driver, "ctrl+z");
    g_autofree char *row = g_strdup_printf("Layout: %s, a frame, 95th percentile", what);
    g_autofree char *end = g_strdup_printf("Layout: %s, every card shown anew on release", what);
    bench_at_most(row, bench_percentile(frames, MOVES, 95), 16, "ms");
    bench_without_target(end, drop, "ms");
}

int main(void) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "cards"});
    driver_click(driver, "Layout");
    measure_drag(driver, "moving the name", "Element name", "Element name");
    measure_drag(driver, "resizing the name", "Element name", "Bottom right corner");
    measure_drag(driver, "moving the art", "Element art", "Element art");
    measure_drag(driver, "resizing the art", "Element art", "Bottom right corner");
    measure_drag(driver, "turning the art", "Element art", "Turning handle");
    return 0;
}
