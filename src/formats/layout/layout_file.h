// Reading a layout, from a file of the user's or from one that comes with the program.
#pragma once

#include "base/problems.h"
#include "model/layout.h"

// Both report every problem, and return NULL if any of them is an error. `text` is as input_decode
// gives it, and `file` may be NULL.
const Layout *layout_from_text(const char *text, const char *file, Problems *problems);
const Layout *layout_load(const char *path, Problems *problems);

// The values of `frame`: the names of the files in assets/layouts, sorted and NULL-ended.
const char *const *layout_shipped_names(void);
// It is read once and kept. NULL, with an error, if it is missing or damaged.
const Layout *layout_shipped(const char *name, Problems *problems);
