// Lets Ctrl+C, a kill or a closed terminal end a command at once, whatever it is busy with, and
// leave no temporary file behind.
#pragma once

#include "base/output.h"

typedef struct InterruptionWatch InterruptionWatch;

// On an interruption before the batch is committed, it is abandoned, `farewell` is printed as an
// error about `path`, and the program exits as after bad input.
InterruptionWatch *interruption_watch_new(OutputBatch *batch, const char *path,
                                          const char *farewell);
void interruption_watch_free(InterruptionWatch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InterruptionWatch, interruption_watch_free)
