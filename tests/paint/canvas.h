// Images to paint on and look at.
#pragma once

#include "paint/draw.h"
#include "paint/painter.h"

#include <stdint.h>

// A clear image of this size in units, at `scale` pixels to the unit.
cairo_t *canvas_new(double width, double height, double scale);
// Premultiplied, as 0xAARRGGBB.
uint32_t canvas_pixel(cairo_t *canvas, int x, int y);
GBytes *canvas_bytes(cairo_t *canvas);
// The largest difference in any channel.
int colour_distance(uint32_t a, uint32_t b);

// One side of a poker card, a pixel to the point.
cairo_t *canvas_of_card(Painter *painter, const Deck *deck, CardId card, CardSide side);
// The messages of the card's flaws on a poker card, a line each.
char *flaws_of_card(Painter *painter, const Deck *deck, CardId card);
