// Opaque pixels to a PNG file that records its resolution.
#pragma once

#include <cairo.h>
#include <glib.h>

// Copies an image as rows of red, green and blue bytes, `stride` apart. With a stride of three
// times the width, `rgb` may be the image's own memory.
void png_file_pack(cairo_surface_t *image, guint8 *rgb, size_t stride);

// Empty if memory ran out, here or for `rgb`.
GBytes *png_file_encode(const guint8 *rgb, int width, int height, double dpi);
