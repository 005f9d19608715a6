// Background work, one task at a time, where only the latest task matters.
#pragma once

#include "analysis/work.h"

#include <glib.h>
#include <stdatomic.h>

// Says that something shown has changed. Whoever shows it lowers the flag again.
typedef struct {
    atomic_bool raised;
    void (*notify)(void); // called as it goes up; may be NULL
} ChangeFlag;

// Safe from any thread.
void change_flag_raise(ChangeFlag *flag);

typedef struct Job Job;
// The worker's view of one task.
typedef struct JobRun JobRun;

// Runs on another thread. `task` holds its own copy of the input and takes the result.
typedef void (*JobWork)(JobRun *run, void *task);

// The flag is raised whenever there is progress or a result.
Job *job_new(ChangeFlag *changes);
// Cancels and waits for the thread.
void job_free(Job *job);

// Owns `task`. Any earlier task is cancelled and freed, without waiting for it.
void job_start(Job *job, JobWork work, void *task, GDestroyNotify free_task);
void job_cancel(Job *job);
// True from the start until the task is taken or cancelled.
bool job_is_running(Job *job);
double job_progress(Job *job);
// The finished task, once, for the caller to free; otherwise NULL. Ask in each frame.
void *job_take(Job *job);

// For the worker and its threads. Reports 0 to 1, and returns false once the task is cancelled.
bool job_report(JobRun *run, double fraction);
bool job_is_cancelled(const JobRun *run);
// Its opposite, as a callback for work whose progress is not shown.
bool job_is_wanted(double fraction, void *run);
// The same for the analysis library: it reports to the job, and stops when that is cancelled.
Work *job_work(JobRun *run);
