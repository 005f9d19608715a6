#include "print/parallel_paint.h"

#include "base/parallel.h"

enum { MAX_THREADS = 16, MEMORY_FOR_THREADS = 64 << 20, BYTES_A_THREAD = 4 << 20 };

typedef struct {
    const PaintWork *work;
    GAsyncQueue *idle_painters;
} PaintRun;

static void *make_with_painter(int index, void *context) {
    const PaintRun *run = context;
    Painter *painter = g_async_queue_pop(run->idle_painters);
    void *made = run->work->make(painter, index, run->work->context);
    g_async_queue_push(run->idle_painters, painter);
    return made;
}

static bool take_painted(void *made, int index, void *context) {
    const PaintRun *run = context;
    return run->work->take(made, index, run->work->context);
}

static void free_painter(void *painter) {
    painter_free(painter);
}

bool parallel_paint(const PaintWork *work) {
    const int affordable = (int)(MEMORY_FOR_THREADS / (work->bytes_each + BYTES_A_THREAD));
    const int wanted = MIN(MIN((int)g_get_num_processors(), work->count), affordable);
    const int threads = CLAMP(wanted, 1, MAX_THREADS);
    g_autoptr(GAsyncQueue) painters = g_async_queue_new_full(free_painter);
    for (int i = 0; i < threads; i++) {
        g_async_queue_push(painters,
                           painter_new_among(work->small_caches ? MAX(threads, 4) : threads));
    }
    return parallel_run(&(ParallelWork){work->count, threads, make_with_painter, take_painted,
                                        work->free_made, &(PaintRun){work, painters}});
}
