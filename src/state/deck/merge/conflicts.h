// What both the window and another program have changed, for the user to choose between.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *place; // "cost of Orcs"
    char *mine, *theirs;
    bool takes_theirs;
} Conflict;

// A merge is run once to fill this, and again to apply the choices.
typedef struct {
    GPtrArray *items; // of Conflict *
    guint next;
} Conflicts;

Conflicts *conflicts_new(void);
void conflicts_free(Conflicts *conflicts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Conflicts, conflicts_free)

// One side on one line, from a little before where it parts from the other.
char *conflict_excerpt(const char *side, const char *other);

// Lists the conflict if it is not listed yet. True unless the user chose the file's side.
bool conflicts_keep_mine(Conflicts *conflicts, const char *place, const char *mine,
                         const char *theirs);
