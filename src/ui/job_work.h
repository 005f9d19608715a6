// Lets analysis code report to a job, and stop when the job is cancelled.
#pragma once

#include "analysis/work.h"
#include "ui/job.h"

typedef struct {
    Work work; // hand this to the analysis
    JobRun *run;
} JobProgress;

JobProgress job_progress_of(JobRun *run);
