#include "base/job.h"

#include <SDL_thread.h>

enum { PROGRESS_INTERVAL = 50 * G_TIME_SPAN_MILLISECOND };

// Counted by reference: the job and the pool's thread may let go of it in either order.
struct JobRun {
    Work work; // first, so that it leads back here
    ChangeFlag *changes;
    JobWork perform;
    void *task;
    GDestroyNotify free_task;
    atomic_bool cancelled, finished;
    _Atomic double progress;
    _Atomic gint64 last_report;
};

struct Job {
    GThreadPool *pool;
    ChangeFlag *changes;
    JobRun *latest; // NULL once it is taken or cancelled
};

void change_flag_raise(ChangeFlag *flag) {
    if (!atomic_exchange(&flag->raised, true) && flag->notify) {
        flag->notify();
    }
}

static void run_clear(void *data) {
    const JobRun *run = data;
    if (run->task && run->free_task) {
        run->free_task(run->task);
    }
}

static void run_release(JobRun *run) {
    g_atomic_rc_box_release_full(run, run_clear);
}

static void serve(void *data, void *unused G_GNUC_UNUSED) {
    JobRun *run = data;
    if (!run->cancelled) {
        run->perform(run, run->task);
        run->progress = 1;
        run->finished = true;
        change_flag_raise(run->changes);
    }
    run_release(run);
    // SDL keeps an error text for each thread, and frees only those of its own threads.
    SDL_TLSCleanup();
}

Job *job_new(ChangeFlag *changes) {
    Job *job = g_new(Job, 1);
    *job = (Job){.pool = g_thread_pool_new(serve, NULL, 1, FALSE, NULL), .changes = changes};
    return job;
}

void job_free(Job *job) {
    if (job) {
        job_cancel(job);
        g_thread_pool_free(job->pool, FALSE, TRUE);
        g_free(job);
    }
}

void job_cancel(Job *job) {
    if (job->latest) {
        job->latest->cancelled = true;
        g_clear_pointer(&job->latest, run_release);
    }
}

static bool report_work(Work *work, double fraction) {
    return job_report((JobRun *)work, fraction);
}

void job_start(Job *job, JobWork work, void *task, GDestroyNotify free_task) {
    job_cancel(job);
    job->latest = g_atomic_rc_box_new(JobRun);
    *job->latest = (JobRun){.work.progress = report_work,
                            .changes = job->changes,
                            .perform = work,
                            .task = task,
                            .free_task = free_task};
    g_thread_pool_push(job->pool, g_atomic_rc_box_acquire(job->latest), NULL);
}

// A result that has not been taken still counts, so that no frame sees neither work nor result.
bool job_is_running(Job *job) {
    return job->latest != NULL;
}

double job_progress(Job *job) {
    return job->latest ? job->latest->progress : 0;
}

void *job_take(Job *job) {
    if (!job->latest || !job->latest->finished) {
        return NULL;
    }
    void *task = g_steal_pointer(&job->latest->task);
    g_clear_pointer(&job->latest, run_release);
    // It may have been taken part of the way through a painting.
    change_flag_raise(job->changes);
    return task;
}

bool job_report(JobRun *run, double fraction) {
    run->progress = fraction;
    const gint64 now = g_get_monotonic_time();
    if (now - run->last_report >= PROGRESS_INTERVAL) {
        run->last_report = now;
        change_flag_raise(run->changes);
    }
    return !run->cancelled;
}

bool job_is_cancelled(const JobRun *run) {
    return run->cancelled;
}

bool job_is_wanted(double fraction G_GNUC_UNUSED, void *run) {
    return !job_is_cancelled(run);
}

Work *job_work(JobRun *run) {
    return &run->work;
}
