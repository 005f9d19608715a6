// PNG and JPEG files to sRGB pixels. The size can be read first, without decoding anything.
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    int width, height; // as stored, before any turning
    int orientation;   // EXIF's code, from 1 (upright) to 8
    bool plain;        // a JPEG that a PDF can hold as it is
} RasterHeader;

enum { JPEG_MAX_HALVINGS = 3 };

// All of these fail, with false or NULL, on a damaged file.
bool decode_png_header(GBytes *file, RasterHeader *header);
cairo_surface_t *decode_png(GBytes *file);
bool decode_jpeg_header(GBytes *file, RasterHeader *header);
// Each halving makes both sides half as long, rounding up, and the work much less.
cairo_surface_t *decode_jpeg(GBytes *file, int halvings);

// An opaque image as a JPEG file of high quality.
GBytes *encode_jpeg(cairo_surface_t *image);
