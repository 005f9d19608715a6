// Finds a file whose path is spelt in another case or Unicode form, as happens when a folder moves
// between systems.
#pragma once

// It lists each folder once at most, however many paths lead through it.
typedef struct PathMatcher PathMatcher;

PathMatcher *path_matcher_new(void);
void path_matcher_free(PathMatcher *matcher);

// The canonical `path` as the disk spells it, or as it stands if no file, or more than one, would
// do. The result is the caller's.
char *path_matcher_find(PathMatcher *matcher, const char *path);
