// What GLib does not make the same on every system. A function that fails sets errno, where EBUSY
// means that another program has the file open.
#pragma once

#include <stdbool.h>
#include <stdio.h>

FILE *system_open_to_read(const char *path);
// Fails with EEXIST rather than open an old file. The file may be deleted while it is open.
FILE *system_create(const char *path);
// Whether an existing file may be replaced now.
bool system_may_replace(const char *path);
void system_copy_permissions(const char *from, const char *to);
// Renames in one step, over any file that is there.
bool system_replace(const char *from, const char *to);
// See lock_take.
int system_lock(const char *path);

extern const bool SYSTEM_IGNORES_CASE;

// NULL if the path leads nowhere.
char *system_real_path(const char *path);
bool system_is_link(const char *path);
// The rest of `path` if it begins with `start` by the system's rules for names, or else NULL.
const char *system_path_after(const char *path, const char *start);
