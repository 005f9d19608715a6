// Where a path really leads, and whether two lead to one file.
#pragma once

#include <stdbool.h>

// With every link followed, or the path itself if it leads nowhere.
char *file_real_path(const char *path);
// The same only if the file itself is a link, so that a linked folder keeps the user's name for it.
char *file_follow_link(const char *path);

// The same text for every path to one file; NULL if there is no such file.
char *file_identity(const char *path);
// Sees through links and other spellings. False if either does not exist.
bool is_same_file(const char *path, const char *other);
// A text that changes whenever the file is saved, made or deleted.
char *file_stamp(const char *path);
