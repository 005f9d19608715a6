// A width and a height as people type them.
#pragma once

#include "model/shape.h"

// "63x88" or "63x88mm" in millimetres, or "2.5x3.5in". False if it is none of these, or if a side
// is out of range.
bool size_parse(const char *text, int min_mm, int max_mm, CardShape *size);
