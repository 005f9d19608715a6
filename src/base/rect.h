// Rectangles in logical units, and layout by cutting pieces off them.
#pragma once

#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, w, h;
} Rect;

// Each returns a strip from that edge, at most all there is, and takes it and `gap` from `area`.
Rect rect_cut_left(Rect *area, double width, double gap);
Rect rect_cut_right(Rect *area, double width, double gap);
Rect rect_cut_top(Rect *area, double height, double gap);
Rect rect_cut_bottom(Rect *area, double height, double gap);
// A square, centred in a strip of its width cut from the left: the place for an icon.
Rect rect_cut_square(Rect *row, double side, double gap);

// Negative amounts grow it.
Rect rect_inset(Rect rect, double dx, double dy);
Rect rect_moved(Rect rect, double dx, double dy);
Rect rect_centred(Rect area, double width, double height);
// The largest centred rectangle whose width is `aspect` times its height.
Rect rect_fit(Rect area, double aspect);
// The upright rectangle around this one, once it is turned about its centre.
Rect rect_turned(Rect rect, double angle);
Rect rect_intersection(Rect a, Rect b);

// One of `count` equal parts.
Rect rect_column(Rect area, int index, int count, double gap);
Rect rect_row(Rect area, int index, int count, double gap);
// Cell `index` of a grid filled row by row from the top of `area`; it may run past the bottom.
Rect rect_cell(Rect area, int index, int columns, double cell_height, double gap);

Point rect_centre(Rect rect);
double rect_right(Rect rect);
double rect_bottom(Rect rect);
bool rect_contains(Rect rect, Point point);
bool rect_is_empty(Rect rect);

double point_distance(Point a, Point b);
Point point_mix(Point from, Point to, double amount);
