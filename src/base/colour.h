// Colours, opaque and translucent.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each channel from 0 to 1.
typedef struct {
    double red, green, blue;
} Rgb;

// Each channel from 0 to 1. In an options struct, all zero asks for the default.
typedef struct {
    double red, green, blue, alpha;
} Colour;

#define RGB_WHITE ((Rgb){1, 1, 1})
#define RGB_BLACK ((Rgb){0, 0, 0})
#define RGB_SOOT ((Rgb){0.125, 0.11, 0.1})

// From 0xrrggbb.
Rgb rgb_from_hex(unsigned hex);
// "#rrggbb" or "#rgb", with or without the "#".
bool rgb_parse(const char *text, Rgb *colour);
// "#rrggbb", for the caller to g_free.
char *rgb_to_text(Rgb colour);

bool rgb_same(Rgb a, Rgb b);
// `share` of the way from one colour to the other.
Rgb rgb_mix(Rgb from, Rgb to, double share);
// From 1 for equal lightness to 21 for black and white.
double rgb_contrast(Rgb a, Rgb b);
// Near black or white, whichever reads better on the colour.
Rgb ink_for(Rgb background);
// The ink, unless it would not show on the background, and then ink_for that.
Rgb ink_on(Rgb ink, Rgb background);

Rgb rgb_of_colour(Colour colour);
Colour colour_of_rgb(Rgb rgb);
Colour colour_faded(Colour colour, double opacity);
Colour colour_mix(Colour from, Colour to, double amount);
// `colour`, or `fallback` if it was left at zero.
Colour colour_or(Colour colour, Colour fallback);

// These take pixels as 0xAARRGGBB.
void pixels_premultiply(uint32_t *pixels, size_t count);
void pixels_unpremultiply(uint32_t *pixels, size_t count);
