// What every benchmark includes: clocks, memory, percentiles, and rows for the table that
// packaging/bench prints. Each bench_NAME.c is a program with its own main. A missed target is
// marked in its row and is no failure, because the figure depends on the machine.
#pragma once

#include <stddef.h>

// What one run of the program cost.
typedef struct {
    double seconds;
    double cpu_seconds;
    // Never less than the benchmark's own peak, so run the program before using much memory.
    double peak_megabytes;
} BenchCost;

// Each prints one row, such as bench_at_most("First frame", 120, 300, "ms").
void bench_at_most(const char *what, double measured, double target, const char *unit);
void bench_at_least(const char *what, double measured, double target, const char *unit);
void bench_without_target(const char *what, double measured, const char *unit);

// Clocks to subtract: time on the wall, and processor time of all this process's threads.
double bench_seconds(void);
double bench_cpu_seconds(void);
// Of the calling thread alone, such as the window's without the work that runs beside it.
double bench_thread_milliseconds(void);

double bench_peak_megabytes(void);

// The nearest-rank percentile, where 50 is the median. Sorts the samples.
double bench_percentile(double *samples, size_t count, double percent);

// Runs the built program, as in BENCH_PROGRAM("odds", "Warriors", "Archers"), and drops its
// standard output. Ends the benchmark if the program fails.
#define BENCH_PROGRAM(...) bench_command((const char *const[]){TEST_PROGRAM, __VA_ARGS__, NULL})
BenchCost bench_command(const char *const *argv);
