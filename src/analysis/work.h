// How a caller follows, cancels and spreads long work. Wherever one is taken, NULL will do.
#pragma once

#include <stdbool.h>

typedef enum { WORK_DONE, WORK_CANCELLED, WORK_OUT_OF_MEMORY } WorkStatus;

// Pieces of work that may run in any order, and at the same time.
typedef struct WorkBatch WorkBatch;
struct WorkBatch {
    void (*run)(WorkBatch *batch, int index);
    int count;
};

// To carry data of your own, make this the first member of a larger struct. Either function may
// be NULL. No answer depends on them, nor on the clock.
typedef struct Work Work;
struct Work {
    // Hears how much is done, from 0 to 1, on the thread that began the work. False cancels.
    bool (*progress)(Work *work, double fraction);
    // Calls batch->run once for each index below batch->count, and returns when all have ended.
    void (*run_batch)(Work *work, WorkBatch *batch);
};

// False if the work is cancelled.
bool work_report(Work *work, double fraction);
// Runs the batch a slice at a time, reporting progress between `from` and `to`. False if cancelled.
bool work_run(Work *work, WorkBatch *batch, double from, double to);
