#include "cli/progress.h"

#include <stdio.h>

#define PAUSE (10 * G_TIME_SPAN_SECOND)

static bool print_progress(Work *work, double fraction) {
    ProgressPrinter *printer = (ProgressPrinter *)work;
    const gint64 now = g_get_monotonic_time();
    if (now >= printer->next_print && fraction > 0) {
        const double seconds = (double)(now - printer->started) / G_TIME_SPAN_SECOND;
        fprintf(stderr, "%s: %d%% done, about %d s to go\n", printer->name, (int)(100 * fraction),
                (int)(seconds / fraction - seconds) + 1);
        fflush(stderr);
        printer->next_print = now + PAUSE;
    }
    return true;
}

ProgressPrinter progress_printer(const char *name) {
    const gint64 now = g_get_monotonic_time();
    return (ProgressPrinter){{.progress = print_progress}, name, now, now + PAUSE};
}
