#include "ui/job_work.h"

static bool report(Work *work, double fraction) {
    return job_report(((JobProgress *)work)->run, fraction);
}

JobProgress job_progress_of(JobRun *run) {
    return (JobProgress){{.progress = report}, run};
}
