// Tells which rows, or which columns, of three versions of a sheet are the same one.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The file as last read or saved, the window's edits of it, and the file as it is now.
typedef enum { BASE, MINE, THEIRS, VERSION_COUNT } Version;

typedef struct {
    int at[VERSION_COUNT]; // its index in each, or -1
} Match;

// From 0 to 1: how far an item of the base resembles one of `version` that has another key.
typedef double (*Likeness)(const void *context, int base, Version version, int index);

// An array of Match with every item once: the base's in their order, then the others. `keys` holds
// each item's name. A renamed item is known by its likeness, and by its place.
GArray *match_items(GPtrArray *const keys[VERSION_COUNT], Likeness likeness, const void *context);
// Whether that version has the base's items in another order.
bool matches_are_reordered(const GArray *matches, Version version);
// Puts them in the order of `lead`. Each that it lacks follows what it follows in the other.
void matches_sort(GArray *matches, Version lead);
