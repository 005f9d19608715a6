// Tells which row of a sheet each edited row came from. It goes by their cells alone, so it serves
// as well after a crash, an undo past a save, or a change to the file.
#pragma once

#include "formats/workbook/workbook.h"

// For each row after the edit, its index before, or -1 for a new one. The caller g_frees it.
int *row_match(SheetEdit edit);
// Marks as many of the matched rows as are still in order; the others have been moved.
bool *row_match_in_order(const int *matches, int count);
