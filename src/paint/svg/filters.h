// librsvg draws nothing at all through a filter whose only step it does not know.
#pragma once

#include "paint/svg/tree.h"

// The file with each drop shadow spelt out in older steps, and each unknown step doing nothing.
// NULL if it has neither, or there is no document.
GBytes *svg_mend_filters(xmlDoc *document);
