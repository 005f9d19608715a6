// For SIGHUP.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "cli/interruption.h"

#include "cli/cli.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

// A signal handler may do no more than set a flag, so a thread looks at it this often.
enum { POLL_MICROSECONDS = 20000 };

struct InterruptionWatch {
    OutputBatch *batch;
    Problems *farewell;
    GAsyncQueue *stop; // anything in it ends the thread
    GThread *thread;
};

static atomic_bool interrupted;

static void note_interruption(int number) {
    // Plain C forgets a handler once it has run, and an impatient user presses twice.
    signal(number, note_interruption);
    interrupted = true;
}

static void catch_signal(int number) {
    // Under nohup, or in the background of a script, it stays ignored.
    if (signal(number, note_interruption) == SIG_IGN) {
        signal(number, SIG_IGN);
    }
}

static gpointer watch_flag(gpointer data) {
    const InterruptionWatch *watch = data;
    while (g_async_queue_timeout_pop(watch->stop, POLL_MICROSECONDS) == NULL) {
        if (interrupted && output_batch_abandon(watch->batch)) {
            problems_print(watch->farewell, stderr);
            _Exit(STATUS_BAD_INPUT);
        }
    }
    return NULL;
}

InterruptionWatch *interruption_watch_new(OutputBatch *batch, const char *path,
                                          const char *farewell) {
    InterruptionWatch *watch = g_new(InterruptionWatch, 1);
    *watch = (InterruptionWatch){batch, problems_new(), g_async_queue_new(), NULL};
    problems_error(watch->farewell, IN_FILE(path), "%s", farewell);
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
#ifdef SIGHUP
    catch_signal(SIGHUP);
#endif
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
