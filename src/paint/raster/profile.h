// Colour profiles and printer's inks to sRGB. A profile that is damaged, or is not for that kind of
// pixel, is ignored.
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// sRGB's colours, with this power for its curve.
GBytes *profile_of_gamma(double gamma);
// For an image whose colours or greys are those of `profile`.
void profile_convert_image(GBytes *profile, cairo_surface_t *image);
// From C, M, Y and K in the four bytes of each pixel to 0xffRRGGBB. `profile` may be NULL.
void profile_convert_inks(GBytes *profile, uint32_t *pixels, size_t count, bool inverted);
