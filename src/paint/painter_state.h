// What a Painter holds, for the files of this folder alone.
#pragma once

#include "paint/painter.h"
#include "paint/picture.h"

#include <pango/pango.h>

struct Painter {
    PangoLayout *layout; // made when first needed
    PictureStore store;
    bool keeps_drawings;
};

// The icon file as a mask in one colour, fitted inside the area. False if it cannot be shown.
bool paint_mask(Painter *painter, cairo_t *cr, const char *path, Rgb colour, Area area);
