#include "print/parallel_paint.h"

#include "base/parallel.h"

enum { MAX_THREADS = 16, MEMORY_FOR_THREADS = 64 << 20, BYTES_A_THREAD = 4 << 20 };

typedef struct {
    const PaintWork *work;
    GAsyncQueue *idle_painters;
} PaintRun;

static int pieces_a_task(const PaintWork *work) {
    return work->in_pairs ? 2 : 1;
}

static void *make_with_painter(int task, void *context) {
    const PaintRun *run = context;
    const PaintWork *work = run->work;
    const int first = task * pieces_a_task(work);
    GPtrArray *made = g_ptr_array_new_with_free_func(work->free_made);
    Painter *painter = g_async_queue_pop(run->idle_painters);
    for (int index = first; index < MIN(first + pieces_a_task(work), work->count); index++) {
        g_ptr_array_add(made, work->make(painter, index, work->context));
    }
    g_async_queue_push(run->idle_painters, painter);
    return made;
}

static bool take_painted(void *painted, int task, void *context) {
    const PaintWork *work = ((const PaintRun *)context)->work;
    const GPtrArray *made = painted;
    bool going = true;
    for (guint i = 0; going && i < made->len; i++) {
        going = work->take(made->pdata[i], task * pieces_a_task(work) + (int)i, work->context);
    }
    return going;
}

static void free_painted(void *made) {
    g_ptr_array_unref(made);
}

static void free_painter(void *painter) {
    painter_free(painter);
}

bool parallel_paint(const PaintWork *work) {
    const int affordable = (int)(MEMORY_FOR_THREADS / (work->bytes_each + BYTES_A_THREAD));
    const int tasks = (work->count + pieces_a_task(work) - 1) / pieces_a_task(work);
    const int wanted = MIN(MIN((int)g_get_num_processors(), tasks), affordable);
    const int threads = CLAMP(wanted, 1, MAX_THREADS);
    g_autoptr(GAsyncQueue) painters = g_async_queue_new_full(free_painter);
    for (int i = 0; i < threads; i++) {
        g_async_queue_push(painters,
                           painter_new_among(work->small_caches ? MAX(threads, 4) : threads));
    }
    return parallel_run(&(ParallelWork){tasks, threads, make_with_painter, take_painted,
                                        free_painted, &(PaintRun){work, painters}});
}
