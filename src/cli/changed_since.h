// The export command's --changed-since.
#pragma once

#include "cli/command.h"
#include "print/options.h"

// Lowers `copies` to what the deck needs beyond the old one. `each` is --copies, or 0. Returns what
// has changed in words, which are empty if nothing has; or NULL after an error.
char *call_keep_changed(Call *call, const PrintOptions *options, int each, int *copies);
