// Where a point lies on a card or a page.
#pragma once

#include "model/shape.h"

#include <stdbool.h>

static inline bool area_holds(Area area, double x, double y) {
    return x >= area.x && x < area_right(area) && y >= area.y && y < area_bottom(area);
}
