// Files for tests: a folder that is removed when the program ends.
// Anything that goes wrong fails the test.
#pragma once

#include <glib.h>

// A path in the scratch folder; "" is the folder itself. It lasts until the program ends.
const char *scratch_path(const char *name);
// Writes a file there, making its folders, and returns its path.
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);
// Keeps the user's files in `home`, for this program and those that it starts.
void scratch_use_home(const char *home);
// A whole file, for the caller to g_free.
char *scratch_read(const char *path);
