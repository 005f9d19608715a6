// What an SVG may hold, beyond plain shapes and gradients, that a renderer may lose.
#pragma once

#include <glib.h>

typedef enum {
    SVG_TEXT = 1 << 0,
    SVG_CLIPS = 1 << 1,
    SVG_MASKS = 1 << 2,
    SVG_FILTERS = 1 << 3,
    SVG_PATTERNS = 1 << 4,
    SVG_EMBEDDED_PICTURES = 1 << 5,
    SVG_STYLE_SHEETS = 1 << 6,
    SVG_MARKERS = 1 << 7,
    SVG_BLEND_MODES = 1 << 8,
    SVG_GROUP_OPACITY = 1 << 9,
    SVG_INNER_DRAWINGS = 1 << 10,
    SVG_REPEATING_GRADIENTS = 1 << 11,
    SVG_PAINT_ORDER = 1 << 12,
    SVG_COLOUR_FUNCTIONS = 1 << 13,
    SVG_FLOWED_TEXT = 1 << 14,
    SVG_TEXT_ON_PATHS = 1 << 15,
    SVG_WEB_FONTS = 1 << 16,
    SVG_FOREIGN_OBJECTS = 1 << 17,
    SVG_MESHES = 1 << 18,
    SVG_UNKNOWN_FILTERS = 1 << 19,
    SVG_FIXED_STROKES = 1 << 20,
    SVG_TRANSFORM_ORIGINS = 1 << 21,
    SVG_VARIABLES = 1 << 22,
    SVG_CSS_TRANSFORMS = 1 << 23,
    SVG_CSS_CLIPS = 1 << 24,
    SVG_LETTER_POSITIONS = 1 << 25,
    SVG_UNCOMMON_PICTURES = 1 << 26,
    SVG_LINKS = 1 << 27, // to other files
    SVG_FOCAL_GRADIENTS = 1 << 28,
} SvgFeature;

// Any of them together.
typedef unsigned SvgFeatures;

// Such as "text, masks and filters", for the caller to g_free.
char *svg_features_text(SvgFeatures features);
