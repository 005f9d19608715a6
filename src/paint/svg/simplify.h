// Rewrites an SVG within the part of the language that SDL2_image reads rightly.
#pragma once

#include "paint/svg/tree.h"

// What goes inside the root element: gradients first, a copy in the place of each <use>, colours as
// numbers, and nothing that it would mistake for a shape. NULL if the copies are too many. It may
// change the document.
char *svg_simplify(xmlDoc *document);
