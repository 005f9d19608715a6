#include "base/rect.h"

#include <math.h>

static double within(double amount, double limit) {
    return fmax(0, fmin(amount, limit));
}

Rect rect_cut_left(Rect *area, double width, double gap) {
    const Rect strip = {area->x, area->y, within(width, area->w), area->h};
    const double taken = within(strip.w + gap, area->w);
    area->x += taken;
    area->w -= taken;
    return strip;
}

Rect rect_cut_right(Rect *area, double width, double gap) {
    width = within(width, area->w);
    const Rect strip = {rect_right(*area) - width, area->y, width, area->h};
    area->w -= within(width + gap, area->w);
    return strip;
}

Rect rect_cut_top(Rect *area, double height, double gap) {
    const Rect strip = {area->x, area->y, area->w, within(height, area->h)};
    const double taken = within(strip.h + gap, area->h);
    area->y += taken;
    area->h -= taken;
    return strip;
}

Rect rect_cut_bottom(Rect *area, double height, double gap) {
    height = within(height, area->h);
    const Rect strip = {area->x, rect_bottom(*area) - height, area->w, height};
    area->h -= within(height + gap, area->h);
    return strip;
}

Rect rect_cut_square(Rect *row, double side, double gap) {
    return rect_centred(rect_cut_left(row, side, gap), side, side);
}

Rect rect_inset(Rect rect, double dx, double dy) {
    return rect_centred(rect, fmax(0, rect.w - 2 * dx), fmax(0, rect.h - 2 * dy));
}

Rect rect_moved(Rect rect, double dx, double dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

Rect rect_centred(Rect area, double width, double height) {
    return (Rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}

Rect rect_fit(Rect area, double aspect) {
    const double width = fmin(area.w, area.h * aspect);
    return rect_centred(area, width, width / aspect);
}

Rect rect_turned(Rect rect, double angle) {
    const double along = fabs(cos(angle));
    const double across = fabs(sin(angle));
    return rect_centred(rect, rect.w * along + rect.h * across, rect.h * along + rect.w * across);
}

Rect rect_intersection(Rect a, Rect b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(rect_right(a), rect_right(b)) - x),
                  fmax(0, fmin(rect_bottom(a), rect_bottom(b)) - y)};
}

static double share(double length, int count, double gap) {
    return count > 0 ? fmax(0, (length - gap * (count - 1)) / count) : 0;
}

Rect rect_column(Rect area, int index, int count, double gap) {
    const double width = share(area.w, count, gap);
    return (Rect){area.x + index * (width + gap), area.y, width, area.h};
}

Rect rect_row(Rect area, int index, int count, double gap) {
    const double height = share(area.h, count, gap);
    return (Rect){area.x, area.y + index * (height + gap), area.w, height};
}

Rect rect_cell(Rect area, int index, int columns, double cell_height, double gap) {
    columns = columns > 0 ? columns : 1;
    const int row = index / columns;
    const Rect line = {area.x, area.y + row * (cell_height + gap), area.w, cell_height};
    return rect_column(line, index % columns, columns, gap);
}

Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

double rect_right(Rect rect) {
    return rect.x + rect.w;
}

double rect_bottom(Rect rect) {
    return rect.y + rect.h;
}

bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

bool rect_is_empty(Rect rect) {
    return !(rect.w > 0 && rect.h > 0);
}

double point_distance(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

Point point_mix(Point from, Point to, double amount) {
    return (Point){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}
