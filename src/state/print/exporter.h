// One export from the window: where it goes, writing it in the background, and what came of it.
#pragma once

#include "base/job.h"
#include "print/plan.h"

typedef struct {
    const Plan *plan;
    char *path, *base_url;
    char *record; // the file of what the deck has printed
    // Set rather than cancel the job, so that the result says whether files were written after all.
    atomic_bool cancelled;
    JobRun *run;
    GStrv files;        // NULL if it failed
    bool is_unrecorded; // the files were written, but the record was not
    Problems *problems;
} Export;

typedef struct {
    Job *job;
    const Plan *pending; // while the user chooses where it goes
    bool is_reprint;     // that plan has a few cards that were picked
    Export *running;     // the job owns it
    Export *ended;
    char *last_folder;
} Exporter;

// Cancels an export that is under way.
void exporter_clear(Exporter *exporter);
bool exporter_is_busy(const Exporter *exporter);
// Forgets how the last export ended.
void exporter_dismiss(Exporter *exporter);
// Takes up the result. True if there was one.
bool exporter_update(Exporter *exporter);

// What to offer for the pending plan; the caller g_frees them. The folder may be NULL.
char *exporter_usual_folder(const Exporter *exporter);
char *exporter_usual_pdf_name(const Exporter *exporter);
// Writes the pending plan to that place, or drops it if `chosen` is NULL. `base_url` may be empty.
void exporter_start(Exporter *exporter, const char *chosen, const char *base_url);
