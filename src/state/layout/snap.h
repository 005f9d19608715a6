// The geometry of dragging a box: moving and resizing it, and the lines that it snaps to. The unit
// is the point.
#pragma once

#include "base/rect.h"
#include "model/layout.h"

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

// Starts at zero.
typedef struct {
    double at[AXIS_COUNT][3 * (LAYOUT_MAX_ELEMENTS + 3)];
    int count;
} SnapLines;

// Its edges and its middle.
void snap_lines_add(SnapLines *lines, Area area);

// The edges that are held: -1 for the left or top, 1 for the other, and 0 for neither. With none,
// the whole box moves.
typedef struct {
    int side[AXIS_COUNT];
} Grip;

typedef struct {
    Area box;
    double turn; // in degrees
    Grip grip;
    Point offset;     // of the pointer, since the press
    bool constrained; // a move keeps to one axis, and a corner keeps the proportions
    double reach;     // how near a line must come; 0 snaps to none
} Pull;

typedef struct {
    Area box;
    double lines[AXIS_COUNT]; // that it snapped to; NAN for none
} Pulled;

// What does not snap moves by whole tenths of a millimetre.
Pulled snap_pull(Pull pull, const SnapLines *lines);

bool areas_equal(Area a, Area b);
Area area_union(Area a, Area b);
// A point of the turned box, where the grip's sides count half its width and height from the
// middle.
Point area_turned_point(Area area, double turn, Grip grip);
bool area_turned_contains(Area area, double turn, Point point);
