// The kinds of file that can be a card's picture, for file choosers and messages.
#pragma once

#include <stdbool.h>

#define PICTURE_FORMAT_NAMES "PNG, JPEG, WebP, GIF, TIFF, BMP or SVG"
#define PICTURE_EXTENSIONS "png jpg jpeg webp gif tif tiff bmp svg svgz"
// An icon needs a transparent background, which a JPEG cannot have.
#define ICON_EXTENSIONS "svg svgz png webp gif tif tiff bmp"

// Judges by the name alone. Kinds that cannot be read count too, so that the user is told why.
bool is_picture_name(const char *path);
