// One export from the window: asking where, working in the background, and what came of it.
#pragma once

#include "print/plan.h"
#include "screens/screen.h"

typedef struct Exporter Exporter;

Exporter *exporter_new(App *app);
// Cancels an export that is under way.
void exporter_free(Exporter *exporter);

// Asks where to put the plan's files, and then writes them. `base_url` may be empty.
void exporter_begin(Exporter *exporter, const Plan *plan, const char *base_url);
bool exporter_is_busy(const Exporter *exporter);
// Forgets how the last export ended.
void exporter_dismiss(Exporter *exporter);

// Progress or the result. False, with nothing drawn, if there is neither.
bool exporter_status(Exporter *exporter, Ui *ui, Rect row);
// Call it last in each frame.
void exporter_dialogs(Exporter *exporter, Ui *ui);
