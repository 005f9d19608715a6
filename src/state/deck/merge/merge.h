// Brings together two sets of changes to one file. The result is the file as it is now, `theirs`,
// with whatever `mine` changed since `base`.
#pragma once

#include "formats/ini.h"
#include "formats/sheet.h"
#include "state/deck/merge/conflicts.h"

// Cell by cell. Rows are known by their names and columns by their headings, wherever they move.
Sheet *merge_sheets(const Sheet *base, const Sheet *mine, const Sheet *theirs,
                    Conflicts *conflicts);
// As an INI file, with its sections in the order of whichever side changed that.
char *merge_layouts(const char *base, const char *mine, const char *theirs, Conflicts *conflicts);
// Entry by entry.
Ini *merge_inis(const Ini *base, const Ini *mine, const Ini *theirs, Conflicts *conflicts);
