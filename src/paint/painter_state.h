// What a Painter holds, for the files of this folder alone.
#pragma once

#include "paint/painter.h"
#include "paint/picture.h"

struct Painter {
    Cache *text_layouts; // of PangoLayout, by the font files that each knows
    Cache *showings;     // for card_on_screen.c
    PictureStore store;
    bool keeps_drawings;
};

// The whole picture over the area, or as large as fits inside it. False if it cannot be shown.
bool paint_whole_picture(Painter *painter, cairo_t *cr, const char *path, bool stretched,
                         Area area);
// The icon file as a mask in one colour, fitted inside the area. False if it cannot be shown.
bool paint_mask(Painter *painter, cairo_t *cr, const char *path, Rgb colour, Area area);
