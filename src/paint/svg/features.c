#include "paint/svg/features.h"

static const struct {
    SvgFeature feature;
    const char *name;
} NAMES[] = {
    {SVG_TEXT, "text"},
    {SVG_CLIPS, "clipping paths"},
    {SVG_MASKS, "masks"},
    {SVG_FILTERS, "filters"},
    {SVG_PATTERNS, "patterns"},
    {SVG_EMBEDDED_PICTURES, "embedded pictures"},
    {SVG_STYLE_SHEETS, "style sheets"},
    {SVG_MARKERS, "markers"},
    {SVG_BLEND_MODES, "blend modes"},
    {SVG_GROUP_OPACITY, "group opacity"},
    {SVG_INNER_DRAWINGS, "nested drawings"},
    {SVG_REPEATING_GRADIENTS, "repeating gradients"},
    {SVG_FOCAL_GRADIENTS, "off-centre gradients"},
    {SVG_PAINT_ORDER, "strokes under fills"},
    {SVG_COLOUR_FUNCTIONS, "HSL or RGBA colours"},
    {SVG_FLOWED_TEXT, "flowed text"},
    {SVG_TEXT_ON_PATHS, "text on a path"},
    {SVG_WEB_FONTS, "web fonts"},
    {SVG_FOREIGN_OBJECTS, "embedded HTML"},
    {SVG_MESHES, "mesh gradients or hatches"},
    {SVG_UNKNOWN_FILTERS, "unknown filters"},
    {SVG_FIXED_STROKES, "non-scaling strokes"},
    {SVG_TRANSFORM_ORIGINS, "transform origins"},
    {SVG_VARIABLES, "CSS variables"},
    {SVG_CSS_TRANSFORMS, "CSS transforms"},
    {SVG_CSS_CLIPS, "CSS clip shapes"},
    {SVG_LETTER_POSITIONS, "specially placed letters"},
    {SVG_UNCOMMON_PICTURES, "embedded pictures that are not PNG or JPEG"},
    {SVG_LINKS, "linked files"},
};

char *svg_features_text(SvgFeatures features) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (features & NAMES[i].feature) {
            features &= ~NAMES[i].feature;
            g_string_append(text, text->len == 0 ? "" : features != 0 ? ", " : " and ");
            g_string_append(text, NAMES[i].name);
        }
    }
    return g_string_free(text, FALSE);
}
