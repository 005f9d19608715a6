// Reading one value of a layout, with the {fields} in it.
#pragma once

#include "base/problems.h"
#include "model/layout.h"

// Stores a plain value in the element's style, and one with fields among its templates.
void layout_read_value(Layout *layout, Element *element, const LayoutKey *key, const char *value,
                       Where where, Problems *problems);
