// SVG files, drawn by librsvg or, in a build without it, by SDL2_image.
#pragma once

#include "paint/svg/features.h"

#include <cairo.h>
#include <stdbool.h>

enum { SVG_MAX_MEGABYTES = 8 };

typedef struct SvgRenderer SvgRenderer;

// Every build has it.
extern const SvgRenderer SVG_SDL_IMAGE;
const SvgRenderer *svg_best_renderer(void);

typedef struct {
    double width, height; // in pixels, at 96 to the inch
    SvgFeatures lost;     // what it uses that will not be drawn as it should
    GStrv fonts;          // each a list of families, with commas; NULL if it draws no text
    bool is_shapes;       // or else it can be drawn only on an image of its own
    double max_pixels;    // that the whole of it should cover, however little of it shows
    size_t cost;          // about how many bytes it holds
    const SvgRenderer *renderer;
    void *drawing; // the renderer's own
} Svg;

// The file itself, or what it holds if it is compressed: at most a little over the limit.
GBytes *svg_unpack(GBytes *file);
// NULL on damage, or past the limits of expansion.h. It never draws in another file.
Svg *svg_open(GBytes *file, const SvgRenderer *renderer, bool *too_intricate);
void svg_free(Svg *svg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, svg_free)

// Draws over (0, 0) to (width, height). False on damage.
bool svg_draw(const Svg *svg, cairo_t *cr, double width, double height);
// A copy with all its colours replaced by one, or NULL if it is more than plain shapes.
Svg *svg_recoloured(const Svg *svg, const char *colour);
