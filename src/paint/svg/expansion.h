// How much an SVG comes to, once its entities are spelt out and each <use> is a copy.
#pragma once

#include "paint/svg/tree.h"

// False if it would take too long to draw, or fill the memory. Ask before reading anything else.
bool svg_expands_modestly(xmlDoc *document);
