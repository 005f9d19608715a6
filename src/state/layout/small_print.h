// Finds a corner for a version or a date, where it can be read and runs into nothing.
#pragma once

#include "formats/ini.h"
#include "model/layout.h"

typedef enum { SMALL_PRINT_NONE, SMALL_PRINT_LEFT, SMALL_PRINT_RIGHT } SmallPrint;

// Sets the keys of `section` in `element`. `file` is the layout's text, in which a column may be
// shortened to make room.
void small_print_place(const Layout *layout, Ini *file, CardSide side, SmallPrint corner,
                       Ini *element, const char *section);
