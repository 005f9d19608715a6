// Remembers, for every thread, which picture files have decoded without damage. Checking a picture
// that has been painted then costs nothing.
#pragma once

#include <stdbool.h>

// A stamp names one version of one file.
void decoded_files_add(const char *stamp);
bool decoded_files_have(const char *stamp);
