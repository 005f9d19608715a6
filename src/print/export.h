// Writes a plan's files. They replace earlier ones only when all of them are complete.
#pragma once

#include "base/output.h"
#include "formats/overwrite/overwrite.h"
#include "print/plan.h"

#define EXPORT_CANCELLED "the export was cancelled, and no file was changed"

typedef struct {
    const char *path; // a file for a PDF; otherwise a folder, which is made if need be
    // Tabletop Simulator only: the address that the folder will be uploaded to, or NULL to point
    // the game at the folder itself.
    const char *base_url;
    KeepGoing keep_going; // may be NULL; returning false cancels the export
    void *context;
    Force force;
    const Deck *old_deck; // that it was compared with, whose files must stay too; or NULL
    OutputBatch *batch;   // to write through, for the caller to commit or abandon; or NULL
} ExportTarget;

// The paths written. NULL, with the reason, if the export failed or was cancelled.
GStrv export_plan(const Plan *plan, const ExportTarget *target, Problems *problems);
