// A library that draws SVG.
#pragma once

#include "paint/svg/svg.h"
#include "paint/svg/tree.h"

struct SvgRenderer {
    SvgFeatures loses;
    // Whether a file with these features can be drawn on any surface, and not on an image alone.
    bool (*draws_shapes)(SvgFeatures features);
    // Sets the drawing and its size, and may change the document. False on damage.
    // One that draws shapes gets no document with a file that cairo wrote.
    bool (*open)(Svg *svg, GBytes *file, xmlDoc *document);
    // Over (0, 0) to its own size. False on damage.
    bool (*draw)(const Svg *svg, cairo_t *cr);
    GDestroyNotify free_drawing;
};

// Only in a build that has the library.
extern const SvgRenderer SVG_LIBRSVG;
