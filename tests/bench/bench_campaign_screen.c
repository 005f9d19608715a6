// The processor time that the Campaign screen takes to paint a map, and each frame of a replay.
#include "bench/bench.h"
#include "ui/driver.h"

enum { FRAMES = 600, FRAME_RATE = 60 };

int main(void) {
    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.path = TEST_DATA "/saves/v1-campaign-long.symbiloc"});
    driver_keys(driver, "r space");
    double frames[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        const double began = bench_cpu_seconds();
        app_redraw(driver_app(driver));
        driver_wait(driver, 1.0 / FRAME_RATE);
        frames[i] = (bench_cpu_seconds() - began) * 1000;
    }
    bench_at_most("Campaign: painting a frame of a replay, 99th percentile",
                  bench_percentile(frames, FRAMES, 99), 16, "ms");

    const double began = bench_cpu_seconds();
    driver_keys(driver, "Escape Escape");
    bench_without_target("Campaign: painting the end page and then the island anew",
                         (bench_cpu_seconds() - began) * 1000, "ms");
    return 0;
}
