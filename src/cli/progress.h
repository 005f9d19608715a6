// Tells standard error how long work is going, once the wait is long enough to look like a hang.
#pragma once

#include "analysis/work.h"

#include <glib.h>

typedef struct {
    Work work;
    const char *name;
    gint64 started, next_print;
} ProgressPrinter;

ProgressPrinter progress_printer(const char *name);
