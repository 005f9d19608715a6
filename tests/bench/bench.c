#include "bench/bench.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __APPLE__
static const double RSS_UNITS_PER_MEGABYTE = 1e6;
#else
static const double RSS_UNITS_PER_MEGABYTE = 1e6 / 1024;
#endif

static const char *gap_before(const char *unit) {
    return unit[0] == '\0' || unit[0] == '%' ? "" : " ";
}

// About three significant figures, never with an exponent.
static void print_figure(double value, const char *unit) {
    const double size = fabs(value);
    const int decimals = size >= 100 || size == floor(size) ? 0 : 2 - (int)floor(log10(size));
    printf("%.*f%s%s", decimals, value, gap_before(unit), unit);
}

static void open_row(const char *what, double measured, const char *unit) {
    printf("| %s | ", what);
    print_figure(measured, unit);
    printf(" |");
}

static void close_row(const char *bound, double target, const char *unit, bool met) {
    printf(" %s %.10g%s%s%s |\n", bound, target, gap_before(unit), unit,
           met ? "" : " (**missed**)");
    fflush(stdout);
}

void bench_at_most(const char *what, double measured, double target, const char *unit) {
    open_row(what, measured, unit);
    close_row("at most", target, unit, measured <= target);
}

void bench_at_least(const char *what, double measured, double target, const char *unit) {
    open_row(what, measured, unit);
    close_row("at least", target, unit, measured >= target);
}

void bench_without_target(const char *what, double measured, const char *unit) {
    open_row(what, measured, unit);
    printf(" |\n");
    fflush(stdout);
}

double bench_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static double cpu_seconds_of(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static double peak_megabytes_of(const struct rusage *usage) {
    return (double)usage->ru_maxrss / RSS_UNITS_PER_MEGABYTE;
}

double bench_cpu_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return cpu_seconds_of(&usage);
}

double bench_thread_milliseconds(void) {
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

double bench_peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return peak_megabytes_of(&usage);
}

static int compare_samples(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_percentile(double *samples, size_t count, double percent) {
    g_assert(count > 0);
    qsort(samples, count, sizeof *samples, compare_samples);
    const size_t rank = (size_t)ceil(percent * (double)count / 100);
    return samples[CLAMP(rank, 1, count) - 1];
}

BenchCost bench_command(const char *const *argv) {
    const double start = bench_seconds();
    g_autoptr(GError) error = NULL;
    GPid child = 0;
    int status = 0;
    struct rusage usage = {0};
    if (!g_spawn_async(NULL, (char **)argv, NULL,
                       G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, &child,
                       &error) ||
        wait4(child, &status, 0, &usage) != child || !g_spawn_check_wait_status(status, &error)) {
        g_autofree char *command = g_strjoinv(" ", (char **)argv);
        fprintf(stderr, "%s: %s\n", command, error ? error->message : "could not wait for it");
        exit(EXIT_FAILURE);
    }
    return (BenchCost){.seconds = bench_seconds() - start,
                       .cpu_seconds = cpu_seconds_of(&usage),
                       .peak_megabytes = peak_megabytes_of(&usage)};
}
