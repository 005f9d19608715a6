// Keeps an output from replacing the user's own work: a file of another kind, or any file of the
// deck that the output is made from.
#pragma once

#include "base/problems.h"
#include "formats/overwrite/file_kind.h"
#include "model/deck.h"

// Only commands have --force.
typedef enum { FORCE_UNAVAILABLE, FORCE_NOT_GIVEN, FORCE_GIVEN } Force;

typedef struct OverwriteGuard OverwriteGuard;

// `deck` may be NULL.
OverwriteGuard *overwrite_guard_new(FileKind written, const Deck *deck, Force force);
// Keeps the files of one more deck.
void overwrite_guard_add(OverwriteGuard *guard, const Deck *deck);
void overwrite_guard_free(OverwriteGuard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OverwriteGuard, overwrite_guard_free)
// False, with an error, if the file at `path` must stay.
bool overwrite_guard_allows(const OverwriteGuard *guard, const char *path, Problems *problems);

// The same for a single file.
bool overwrite_allows(const char *path, FileKind written, const Deck *deck, Force force,
                      Problems *problems);
