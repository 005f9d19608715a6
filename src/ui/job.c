#include "ui/job.h"

#include "ui/app.h"

#include <stdatomic.h>

enum { REDRAW_INTERVAL = 50 * G_TIME_SPAN_MILLISECOND };

struct JobRun {
    Job *job;
    JobWork work;
    void *task;
    GDestroyNotify free_task;
    atomic_bool cancelled;
    _Atomic double progress;
    _Atomic gint64 last_redraw;
};

struct Job {
    App *app;
    GThread *thread; // started with the first task
    GMutex lock;     // guards all below
    GCond changed;
    JobRun *waiting, *running, *finished;
    bool closing;
};

static void run_free(JobRun *run) {
    if (run->task && run->free_task) {
        run->free_task(run->task);
    }
    g_free(run);
}

static gpointer serve(gpointer data) {
    Job *job = data;
    g_mutex_lock(&job->lock);
    while (!job->closing) {
        if (!job->waiting) {
            g_cond_wait(&job->changed, &job->lock);
            continue;
        }
        JobRun *run = job->running = g_steal_pointer(&job->waiting);
        g_mutex_unlock(&job->lock);
        run->work(run, run->task);
        g_mutex_lock(&job->lock);
        job->running = NULL;
        if (run->cancelled) {
            run_free(run);
        } else {
            job->finished = run;
            app_redraw(job->app);
        }
    }
    g_mutex_unlock(&job->lock);
    return NULL;
}

Job *job_new(App *app) {
    Job *job = g_new0(Job, 1);
    job->app = app;
    g_mutex_init(&job->lock);
    g_cond_init(&job->changed);
    return job;
}

void job_free(Job *job) {
    if (!job) {
        return;
    }
    job_cancel(job);
    g_mutex_lock(&job->lock);
    job->closing = true;
    g_cond_signal(&job->changed);
    g_mutex_unlock(&job->lock);
    g_clear_pointer(&job->thread, g_thread_join);
    g_cond_clear(&job->changed);
    g_mutex_clear(&job->lock);
    g_free(job);
}

void job_cancel(Job *job) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->lock);
    g_clear_pointer(&job->waiting, run_free);
    g_clear_pointer(&job->finished, run_free);
    if (job->running) {
        job->running->cancelled = true;
    }
}

void job_start(Job *job, JobWork work, void *task, GDestroyNotify free_task) {
    job_cancel(job);
    JobRun *run = g_new(JobRun, 1);
    *run = (JobRun){.job = job, .work = work, .task = task, .free_task = free_task};
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->lock);
    job->waiting = run;
    if (!job->thread) {
        job->thread = g_thread_new("job", serve, job);
    }
    g_cond_signal(&job->changed);
}

// A result that has not been taken still counts, so that no frame sees neither work nor result.
bool job_is_running(Job *job) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->lock);
    return job->waiting || job->finished || (job->running && !job->running->cancelled);
}

double job_progress(Job *job) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->lock);
    if (job->finished) {
        return 1;
    }
    return job->running && !job->running->cancelled ? job->running->progress : 0;
}

void *job_take(Job *job) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->lock);
    g_autofree JobRun *run = g_steal_pointer(&job->finished);
    if (!run) {
        return NULL;
    }
    // It may have been taken part of the way through a painting.
    app_redraw(job->app);
    return run->task;
}

bool job_report(JobRun *run, double fraction) {
    run->progress = fraction;
    const gint64 now = g_get_monotonic_time();
    if (now - run->last_redraw >= REDRAW_INTERVAL) {
        run->last_redraw = now;
        app_redraw(run->job->app);
    }
    return !run->cancelled;
}

bool job_is_cancelled(const JobRun *run) {
    return run->cancelled;
}
