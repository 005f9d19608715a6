// How much an SVG comes to, once its entities are spelt out and each <use> is a copy.
#pragma once

#include "paint/svg/tree.h"

enum { SVG_MAX_ELEMENTS = 500000, SVG_MAX_EXPANDED_MEGABYTES = 64 };

// False if it would take too long to draw, or fill the memory. Ask before reading anything else.
bool svg_expands_modestly(xmlDoc *document);
