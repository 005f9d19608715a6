// Puts an SVG on a context: as shapes if it can, or else as pixels made for that place.
#pragma once

#include "model/shape.h"
#include "paint/picture.h"

// The least resolution of such pixels in a PDF.
enum { PICTURE_SVG_DPI = 300 };

// False on damage, which it notes in the picture.
bool picture_draw_svg(PictureStore *store, Picture *picture, cairo_t *cr, Area whole);
// The most pixels to the unit that it can be given over this area.
double picture_svg_max_density(const Picture *picture, Area whole);
