// The JSON file that keeps the forces of the table systems.
#pragma once

#include "base/problems.h"
#include "model/forces.h"

enum { FORCES_VERSION = 1, FORCES_MAX_BYTES = 1024 * 1024 };

// These leave `forces` alone after an error. `text` is as input_decode gives it, and `file` is for
// messages and for finding a table named by a relative path.
bool forces_parse(const char *text, const char *file, Forces *forces, Problems *problems);
bool forces_read(const char *path, Forces *forces, Problems *problems);

// True if the text is meant as a forces file, whether or not it is a good one.
bool forces_recognises(const char *text);

char *forces_to_text(const Forces *forces);
// `source` is the file that they came from, whose own keys are kept. With NULL, those of the file
// at `path` are.
bool forces_write(const Forces *forces, const char *path, const char *source, Problems *problems);
