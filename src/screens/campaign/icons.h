// The small things drawn on a map and beside it.
#pragma once

#include "paint/map/icons.h"
#include "widgets/draw.h"

// Fills a square.
void draw_map_icon(Ui *ui, Rect rect, MapIconKind kind, Side side);
// A little stack of cards bearing the number.
void draw_stack_limit(Ui *ui, Rect rect, int limit);
// It is painted anew for each length and direction, so its ends should be at rest.
void draw_map_arrow(Ui *ui, Point from, Point to, double thickness);
