#include "analysis/work.h"

#include <stddef.h>

enum { SLICES = 64, SLICE_MIN = 8 };

typedef struct {
    WorkBatch batch;
    WorkBatch *whole;
    int first;
} Slice;

bool work_report(Work *work, double fraction) {
    return work == NULL || work->progress == NULL || work->progress(work, fraction);
}

static void run_in_slice(WorkBatch *batch, int index) {
    const Slice *slice = (const Slice *)batch;
    slice->whole->run(slice->whole, slice->first + index);
}

bool work_run(Work *work, WorkBatch *batch, double from, double to) {
    const bool spreads = work != NULL && work->run_batch != NULL;
    const int size = spreads ? SLICE_MIN + batch->count / SLICES / SLICE_MIN : 1;
    for (int first = 0; first < batch->count; first += size) {
        if (!work_report(work, from + (to - from) * first / batch->count)) {
            return false;
        }
        const int left = batch->count - first;
        Slice slice = {{run_in_slice, left < size ? left : size}, batch, first};
        if (spreads) {
            work->run_batch(work, &slice.batch);
        } else {
            batch->run(batch, first);
        }
    }
    return true;
}
