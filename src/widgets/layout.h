// Rows and columns, each declared once as a list of parts and their sizes:
//
//     Rect list, side;
//     ROW(area, GAP, {&list, FILL}, {NULL, 24}, {&side, 300});
#pragma once

#include "base/rect.h"

#include <glib.h>

typedef struct {
    Rect *rect;  // receives the part's place; NULL is empty space
    double size; // in units, or FILL or SHARE; 0 leaves the part and its gap out
} LayoutPart;

// A part of what the fixed sizes leave, in proportion to its weight.
#define SHARE(weight) (-(double)(weight))
#define FILL SHARE(1)

// The arguments after a table's name, as an array of `Type` and its length.
#define TABLE_OF(Type, ...)                                                                        \
    (const Type[]){__VA_ARGS__}, (int)(sizeof((const Type[]){__VA_ARGS__}) / sizeof(Type))

// If the fixed sizes do not fit, the last parts are cut short.
#define ROW(area, gap, ...) layout_row(area, gap, TABLE_OF(LayoutPart, __VA_ARGS__))
#define COLUMN(area, gap, ...) layout_column(area, gap, TABLE_OF(LayoutPart, __VA_ARGS__))

void layout_row(Rect area, double gap, const LayoutPart *parts, int count);
void layout_column(Rect area, double gap, const LayoutPart *parts, int count);
