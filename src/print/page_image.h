// A page of a plan as pixels, for showing on screen. Any thread may make one.
#pragma once

#include "print/plan.h"

// On white paper. `guides` marks the cut and the safe area on the image of a single card.
cairo_surface_t *page_image_new(Painter *painter, const Plan *plan, const Page *page, int width,
                                int height, bool guides);

// Stretches such an image over (0, 0, width, height).
void paint_page_image(cairo_t *cr, double width, double height, const void *image);
