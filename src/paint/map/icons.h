// The small things drawn on a map. The first side's are round and the second's are pointed, so that
// colour is never all that tells them apart.
#pragma once

#include "base/colour.h"
#include "base/rect.h"
#include "rules/battle.h"

#include <cairo.h>

typedef enum {
    MAP_ICON_SIDE,
    MAP_ICON_CROWN,
    MAP_ICON_SWORDS,
    MAP_ICON_TARGET, // where an army may go in peace
    MAP_ICON_ARMY,
    MAP_ICON_ARMY_READY,
    MAP_ICON_ARMY_CHOSEN,
    MAP_ICON_ARMY_MOVED,
} MapIconKind;

typedef struct {
    MapIconKind kind;
    Side side;
    Colour colour;
} MapIcon;

typedef struct {
    Point span; // from its tail to its tip
    double thickness;
    Colour colour;
} MapArrow;

// A MapIcon fills a square, and a MapArrow is centred in the picture.
void paint_map_icon(cairo_t *cr, double width, double height, const void *data);
void paint_map_arrow(cairo_t *cr, double width, double height, const void *data);
