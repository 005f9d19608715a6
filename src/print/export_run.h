// One export under way, shared by the writers of each format.
#pragma once

#include "print/export.h"

typedef struct {
    const Plan *plan;
    const ExportTarget *target;
    OutputBatch *batch;
    GPtrArray *paths;
    Problems *problems;
    const OverwriteGuard *guard;
} ExportRun;

// All of these return false after reporting an error.

// Tells the caller how many pages are done, and asks whether to go on.
bool export_report(ExportRun *run, double pages_done);
// Adds a file to the target's folder.
bool export_add_file(ExportRun *run, const char *name, const void *bytes, size_t size);

bool export_pdf(ExportRun *run);
bool export_images(ExportRun *run);
bool export_quantities(ExportRun *run);
// The saved object, once Tabletop Simulator's images have been added.
bool export_saved_object(ExportRun *run);
