// Raster picture files to sRGB pixels. The size can be read first, without decoding anything.
// Every function may be called from any thread, and none needs SDL to have been started.
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

enum { RASTER_MAX_SIDE = 32000 };

typedef enum {
    RASTER_PNG,
    RASTER_JPEG,
    RASTER_WEBP,
    RASTER_GIF,
    RASTER_TIFF,
    RASTER_BMP,
} RasterFormat;

typedef struct {
    RasterFormat format;
    int width, height;      // as decoded, before any turning
    int orientation;        // EXIF's code, from 1 (upright) to 8
    bool lossy;             // so that a JPEG of it loses little more
    bool plain;             // a JPEG that a PDF can hold as it is
    const char *unreadable; // the name of its kind within the format, if that cannot be decoded
} RasterHeader;

// These two judge by the file's first bytes, never by its name.
bool raster_is_known(GBytes *file);
// The name of the file's format if it is a common one that cannot be read, or else NULL.
const char *raster_unreadable_format(GBytes *file);

// False on a damaged file.
bool raster_read_header(GBytes *file, RasterHeader *header);
int raster_max_megapixels(RasterFormat format);
bool raster_exceeds_limits(const RasterHeader *header);
// Whether its pixels take enough memory to be worth saving.
bool raster_is_large(const RasterHeader *header);

// How many halvings are better made while decoding than afterwards.
int raster_max_halvings(const RasterHeader *header);
// Each halving makes both sides half as long, rounding up. An animation gives its first frame.
// NULL if the file is damaged or exceeds the limits, or `halvings` is more than its most.
cairo_surface_t *raster_decode(GBytes *file, int halvings);

// An opaque image as a JPEG file of high quality.
GBytes *raster_encode_jpeg(cairo_surface_t *image);
