// Background work for a screen, one task at a time, where only the latest task matters.
#pragma once

#include "ui/screen.h"

typedef struct Job Job;
// The worker's view of one task.
typedef struct JobRun JobRun;

// Runs on another thread. `task` holds its own copy of the input and takes the result.
typedef void (*JobWork)(JobRun *run, void *task);

Job *job_new(App *app);
// Cancels and waits for the thread.
void job_free(Job *job);

// Owns `task`. Any earlier task is cancelled and freed, without waiting for it.
void job_start(Job *job, JobWork work, void *task, GDestroyNotify free_task);
void job_cancel(Job *job);
// True from the start until the task is taken or cancelled.
bool job_is_running(Job *job);
double job_progress(Job *job);
// The finished task, once, for the caller to free; otherwise NULL. The window redraws when there
// is progress or a result, so just ask in each frame.
void *job_take(Job *job);

// For the worker and its threads. Reports 0 to 1, and returns false once the task is cancelled.
bool job_report(JobRun *run, double fraction);
bool job_is_cancelled(const JobRun *run);
