// Keeps a damaged file of the program's own, so that a fresh one can take its place.
#pragma once

// Renames it PATH.damaged-N, which replaces no earlier one. Returns that path, or NULL on failure.
char *file_set_aside(const char *path);
