#include "state/layout/snap.h"

#include <math.h>

#define GRID (0.1 * POINTS_PER_MM)
#define MIN_SIZE (0.2 * POINTS_PER_MM)

// A box along one axis.
typedef struct {
    double start, size;
} Extent;

static Extent extent_of(Area area, Axis axis) {
    return axis == AXIS_X ? (Extent){area.x, area.width} : (Extent){area.y, area.height};
}

static Point turned(Point point, double degrees) {
    const double angle = degrees * G_PI / 180;
    return (Point){point.x * cos(angle) - point.y * sin(angle),
                   point.x * sin(angle) + point.y * cos(angle)};
}

bool areas_equal(Area a, Area b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.width - b.width) + fabs(a.height - b.height) <
           1e-6;
}

Area area_union(Area a, Area b) {
    const Point corner = {fmin(a.x, b.x), fmin(a.y, b.y)};
    return (Area){corner.x, corner.y, fmax(area_right(a), area_right(b)) - corner.x,
                  fmax(area_bottom(a), area_bottom(b)) - corner.y};
}

Point area_turned_point(Area area, double turn, Grip grip) {
    const Point arm = turned(
        (Point){grip.side[AXIS_X] * area.width / 2, grip.side[AXIS_Y] * area.height / 2}, turn);
    return (Point){area.x + area.width / 2 + arm.x, area.y + area.height / 2 + arm.y};
}

bool area_turned_contains(Area area, double turn, Point point) {
    const Point middle = area_turned_point(area, 0, (Grip){{0, 0}});
    const Point arm = turned((Point){point.x - middle.x, point.y - middle.y}, -turn);
    return fabs(arm.x) <= area.width / 2 && fabs(arm.y) <= area.height / 2;
}

void snap_lines_add(SnapLines *lines, Area area) {
    for (int half = 0; half <= 2; half++, lines->count++) {
        lines->at[AXIS_X][lines->count] = area.x + half * area.width / 2;
        lines->at[AXIS_Y][lines->count] = area.y + half * area.height / 2;
    }
}

// The offset that brings the extent's start, middle or end onto the nearest line in reach. Of lines
// that all but coincide, the one added first wins.
static double snap(Extent extent, double offset, double reach, const double *lines, int count,
                   double *line) {
    double best = round(offset / GRID) * GRID;
    for (int i = 0; i < count; i++) {
        for (int half = 0; half <= 2; half++) {
            const double needed = lines[i] - extent.start - half * extent.size / 2;
            if (fabs(needed - offset) < reach) {
                reach = fabs(needed - offset) - GRID / 2;
                best = needed;
                *line = lines[i];
            }
        }
    }
    return best;
}

static Pulled move(Pull pull, const SnapLines *lines) {
    const Area bounds = area_turned_bounds(pull.box, pull.turn);
    double offsets[AXIS_COUNT] = {pull.offset.x, pull.offset.y};
    const Axis lesser = fabs(pull.offset.x) < fabs(pull.offset.y) ? AXIS_X : AXIS_Y;
    Pulled pulled = {pull.box, {NAN, NAN}};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        offsets[axis] = pull.constrained && axis == lesser
                            ? 0
                            : snap(extent_of(bounds, axis), offsets[axis], pull.reach,
                                   lines->at[axis], lines->count, &pulled.lines[axis]);
    }
    pulled.box.x += offsets[AXIS_X];
    pulled.box.y += offsets[AXIS_Y];
    return pulled;
}

static Pulled resize(Pull pull, const SnapLines *lines) {
    const Point along = turned(pull.offset, -pull.turn);
    const double offsets[AXIS_COUNT] = {along.x, along.y};
    const int *sides = pull.grip.side;
    Pulled pulled = {pull.box, {NAN, NAN}};
    double sizes[AXIS_COUNT] = {pull.box.width, pull.box.height};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const Extent extent = extent_of(pull.box, axis);
        const Extent edge = {extent.start + (sides[axis] > 0 ? extent.size : 0), 0};
        const double reach = pull.turn == 0 && sides[axis] != 0 ? pull.reach : 0;
        const double offset =
            snap(edge, offsets[axis], reach, lines->at[axis], lines->count, &pulled.lines[axis]);
        sizes[axis] =
            sides[axis] != 0 ? fmax(MIN_SIZE, extent.size + sides[axis] * offset) : extent.size;
    }
    if (pull.constrained && sides[AXIS_X] != 0 && sides[AXIS_Y] != 0) {
        const double across = sizes[AXIS_X] / pull.box.width;
        const double down = sizes[AXIS_Y] / pull.box.height;
        sizes[AXIS_X] = pull.box.width * fmax(across, down);
        sizes[AXIS_Y] = pull.box.height * fmax(across, down);
        pulled.lines[across < down ? AXIS_X : AXIS_Y] = NAN;
    }
    // The opposite corner or edge stays where it is.
    const Grip opposite = {{-sides[AXIS_X], -sides[AXIS_Y]}};
    const Area sized = {0, 0, sizes[AXIS_X], sizes[AXIS_Y]};
    const Point fixed = area_turned_point(pull.box, pull.turn, opposite);
    const Point loose = area_turned_point(sized, pull.turn, opposite);
    pulled.box = (Area){fixed.x - loose.x, fixed.y - loose.y, sized.width, sized.height};
    return pulled;
}

Pulled snap_pull(Pull pull, const SnapLines *lines) {
    const bool moves = pull.grip.side[AXIS_X] == 0 && pull.grip.side[AXIS_Y] == 0;
    return (moves ? move : resize)(pull, lines);
}
