// An ordinary die: pips on a d6, and a number on any other.
#pragma once

#include "paint/painter.h"

// The picture is this many times the die's size, since a d12 reaches past its square.
#define NUMBER_DIE_PICTURE_SCALE (14.0 / 13)

typedef struct {
    Painter *painter;
    int lowest, highest;
    int value; // one that the die cannot show leaves it blank
    Rgb colour, ink;
} NumberDieFace;

// `data` is a NumberDieFace.
void paint_number_die(cairo_t *cr, double width, double height, const void *data);
