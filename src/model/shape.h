// The sizes of cards, and the rectangles that painting is measured in. The unit is the point,
// 1/72 inch, with the origin at the top left corner of the cut card.
#pragma once

#include <stdbool.h>

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (POINTS_PER_INCH / 25.4)
// Text and symbols stay this far inside the cut.
#define SHAPE_SAFE_MARGIN 9.0
#define SHAPE_CORNER_RADIUS 9.0
#define SHAPE_USUAL_BLEED 9.0

typedef struct {
    double x, y, width, height;
} Area;

typedef enum { CARD_FRONT, CARD_BACK, CARD_SIDE_COUNT } CardSide;

// Where something lies in the room that it has: 0, 1 or 2 halves of the way across, or down.
typedef enum { FLUSH_LEFT, FLUSH_CENTRE, FLUSH_RIGHT } Flush;

// The size of a card once cut.
typedef struct {
    double width, height;
} CardShape;

enum { SHAPE_MIN_MM = 30, SHAPE_MAX_MM = 200 };

#define SHAPE_POKER ((CardShape){180, 252})

typedef struct {
    const char *key; // "poker"
    const char *label;
    CardShape shape;
} NamedShape;

enum { NAMED_SHAPE_COUNT = 4 };
extern const NamedShape NAMED_SHAPES[NAMED_SHAPE_COUNT];

static inline Area area_inset(Area area, double by) {
    return (Area){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

static inline double area_right(Area area) {
    return area.x + area.width;
}

static inline double area_bottom(Area area) {
    return area.y + area.height;
}

// A square of side `size` about the area's centre.
static inline Area area_centre_square(Area area, double size) {
    return (Area){area.x + (area.width - size) / 2, area.y + (area.height - size) / 2, size, size};
}

static inline Area shape_area(CardShape shape) {
    return (Area){0, 0, shape.width, shape.height};
}

bool area_contains(Area outer, Area inner);
bool areas_overlap(Area a, Area b);
// With no size if they do not overlap.
Area area_intersection(Area a, Area b);
// The upright box round an area that is turned by so many degrees about the middle of `pivot`.
Area area_turned_about(Area area, Area pivot, double turn);

static inline Area area_turned_bounds(Area area, double turn) {
    return area_turned_about(area, area, turn);
}

// How large things are drawn on this shape, beside a poker card.
double shape_scale(CardShape shape);
// A named size such as "poker", or "63x88" in millimetres, or "2.5x3.5in". False if it is neither,
// or out of range.
bool shape_parse(const char *text, CardShape *shape);
