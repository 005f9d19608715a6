#include "cli/interruption.h"

#include "base/system/process.h"
#include "cli/cli.h"

// A signal handler may do no more than set a flag, so a thread looks at it this often.
enum { POLL_MICROSECONDS = 20000 };

struct InterruptionWatch {
    OutputBatch *batch;
    Problems *farewell;
    GAsyncQueue *stop; // anything in it ends the thread
    GThread *thread;
};

static gpointer watch_flag(gpointer data) {
    const InterruptionWatch *watch = data;
    while (g_async_queue_timeout_pop(watch->stop, POLL_MICROSECONDS) == NULL) {
        if (process_is_interrupted() && output_batch_abandon(watch->batch)) {
            problems_print(watch->farewell, stderr);
            process_exit_now(STATUS_BAD_INPUT);
        }
    }
    return NULL;
}

InterruptionWatch *interruption_watch_new(OutputBatch *batch, const char *path,
                                          const char *farewell) {
    InterruptionWatch *watch = g_new(InterruptionWatch, 1);
    *watch = (InterruptionWatch){batch, problems_new(), g_async_queue_new(), NULL};
    problems_error(watch->farewell, IN_FILE(path), "%s", farewell);
    process_catch_interruptions();
    watch->thread = g_thread_new("interruption", watch_flag, watch);
    return watch;
}

void interruption_watch_free(InterruptionWatch *watch) {
    g_async_queue_push(watch->stop, watch);
    g_thread_join(watch->thread);
    g_async_queue_unref(watch->stop);
    problems_free(watch->farewell);
    g_free(watch);
}
