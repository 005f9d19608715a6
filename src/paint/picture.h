// Picture files, read once and kept until they change on disk: their state, size and pixels.
#pragma once

#include "base/cache.h"
#include "paint/raster/raster.h"
#include "paint/svg/svg.h"

enum { PICTURE_MAX_RASTER_MEGABYTES = 64 };

typedef enum {
    PICTURE_SOUND,
    PICTURE_MISSING,
    PICTURE_DAMAGED,
    PICTURE_UNREADABLE_FORMAT,
    PICTURE_TOO_LARGE,
    PICTURE_TOO_INTRICATE
} PictureState;

typedef struct {
    char *path;
    char *stamp; // names this version of this file
    // Damage past the header shows only once the picture has been drawn or passed picture_verify.
    PictureState state;
    bool is_raster;                // or else SVG
    const char *unreadable_format; // such as "HEIC"
    goffset file_size;
    double width, height; // upright
    RasterHeader header;
    Svg *svg;
} Picture;

typedef struct {
    Cache *pictures;
    Cache *surfaces;
    size_t surface_budget;
    const SvgRenderer *svg_renderer;
} PictureStore;

// It has one of `shares` equal parts of the memory allowed.
PictureStore picture_store_new(int shares);
void picture_store_free(PictureStore *store);

// Never NULL; valid until the next picture is asked for.
Picture *picture_get(PictureStore *store, const char *path);
// Records whether the whole file could be read, and returns that.
bool picture_note_drawn(Picture *picture, bool drawn);
// Reads the whole file, so that its state is certain.
void picture_verify(PictureStore *store, Picture *picture);

// The stored pixels of a raster picture, reduced as far as leaves `share` of each side. Returns a
// new reference, or NULL on damage. For a PDF, a photo is a thumbnail with the JPEG to embed.
cairo_surface_t *picture_pixels(PictureStore *store, Picture *picture, double share, bool for_pdf);

// The SVG with all its colours replaced by one, or NULL if it is more than plain shapes. It takes
// the place of `picture`, which is no longer valid if there is one.
Picture *picture_recoloured(PictureStore *store, Picture *picture, const char *colour);

// A new reference, or NULL.
cairo_surface_t *picture_store_find(PictureStore *store, const char *key);
// Keeps a reference of its own, unless the image would take more than `share` of the store.
void picture_store_keep(PictureStore *store, const char *key, cairo_surface_t *image, double share);
