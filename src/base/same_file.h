// Whether two paths lead to one file, so that an output never replaces its own input.
#pragma once

#include <stdbool.h>

// The same text for every path to one file; NULL if there is no such file.
char *file_identity(const char *path);
// Sees through links and other spellings. False if either does not exist.
bool is_same_file(const char *path, const char *other);
