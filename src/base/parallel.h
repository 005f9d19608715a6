// Spreads numbered pieces of work over GLib's thread pool, and waits for them.
#pragma once

#include "analysis/work.h"

#include <glib.h>

typedef struct {
    int count;
    int threads; // at least 1
    // Called on any thread.
    void *(*make)(int index, void *context);
    // Called on the caller's thread, for 0, 1, 2 and so on. False stops the work. Only a few
    // results are made ahead of it, which bounds the memory. NULL if there are no results.
    bool (*take)(void *made, int index, void *context);
    GDestroyNotify free_made; // for each result that is not NULL, taken or not
    void *context;
} ParallelWork;

// False if `take` stopped it.
bool parallel_run(const ParallelWork *work);

// A Work.run_batch that uses every core.
void parallel_run_batch(Work *work, WorkBatch *batch);

// Work that uses every core, and passes its progress on to `caller`, which may be NULL.
typedef struct {
    Work work;
    Work *caller;
} ThreadedWork;

ThreadedWork threaded_work(Work *caller);
