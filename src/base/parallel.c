#include "base/parallel.h"

typedef struct {
    int index;
    void *made;
    bool received; // by the caller's thread, which may then read `made`
} Task;

typedef struct {
    const ParallelWork *work;
    GAsyncQueue *finished; // of Task
} ParallelRun;

static void run_task(void *data, void *context) {
    Task *task = data;
    const ParallelRun *run = context;
    task->made = run->work->make(task->index, run->work->context);
    g_async_queue_push(run->finished, task);
}

// A task that is queued with no thread to run it means that the system grants none.
static bool is_stalled(GThreadPool *pool) {
    return g_thread_pool_get_num_threads(pool) == 0 && g_thread_pool_unprocessed(pool) > 0;
}

// Without threads, the caller does the work itself.
static void start_task(GThreadPool *pool, Task *task) {
    if (!is_stalled(pool)) {
        g_thread_pool_push(pool, task, NULL);
    }
    if (is_stalled(pool)) {
        run_task(task, pool->user_data);
    }
}

bool parallel_run(const ParallelWork *work) {
    g_autofree Task *tasks = g_new0(Task, work->count);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    ParallelRun run = {work, finished};
    // The next run takes the same threads, since malloc holds on to memory for each new one.
    // GLib still ends those that stay idle.
    g_thread_pool_set_max_unused_threads(-1);
    GThreadPool *pool = g_thread_pool_new(run_task, &run, work->threads, FALSE, NULL);
    const int ahead = work->take != NULL ? work->threads : work->count;
    int started = 0;
    bool going = true;
    for (int index = 0; going && index < work->count; index++) {
        for (; started < work->count && started - index <= ahead; started++) {
            tasks[started].index = started;
            start_task(pool, &tasks[started]);
        }
        while (!tasks[index].received) {
            Task *task = g_async_queue_pop(finished);
            task->received = true;
        }
        going = work->take == NULL || work->take(tasks[index].made, index, work->context);
        g_clear_pointer(&tasks[index].made, work->free_made);
    }
    // Drops the tasks that have not begun, and waits for the rest.
    g_thread_pool_free(pool, TRUE, TRUE);
    for (int index = 0; index < started; index++) {
        g_clear_pointer(&tasks[index].made, work->free_made);
    }
    return going;
}

static void *run_in_batch(int index, void *context) {
    WorkBatch *batch = context;
    batch->run(batch, index);
    return NULL;
}

void parallel_run_batch(Work *work G_GNUC_UNUSED, WorkBatch *batch) {
    parallel_run(&(ParallelWork){.count = batch->count,
                                 .threads = CLAMP(batch->count, 1, (int)g_get_num_processors()),
                                 .make = run_in_batch,
                                 .context = batch});
}

static bool pass_progress(Work *work, double fraction) {
    return work_report(((ThreadedWork *)work)->caller, fraction);
}

ThreadedWork threaded_work(Work *caller) {
    return (ThreadedWork){{pass_progress, parallel_run_batch}, caller};
}
