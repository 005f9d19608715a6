#include "paint/svg/survey.h"

#include <string.h>

enum { MAX_FONTS = 16 };

bool svg_is_unknown_filter(const xmlNode *node) {
    return tree_is_svg(node) && g_str_has_prefix((const char *)node->name, "fe") &&
           tree_is(node->parent, "filter") &&
           !tree_is(node, "feBlend feColorMatrix feComponentTransfer feComposite "
                          "feConvolveMatrix feDiffuseLighting feDisplacementMap feDropShadow "
                          "feFlood feGaussianBlur feImage feMerge feMorphology feOffset "
                          "feSpecularLighting feTile feTurbulence");
}

static SvgFeatures of_colour(const char *value) {
    const bool has_alpha = *value == '#' && (strlen(value) == 5 || strlen(value) == 9);
    return has_alpha || g_str_has_prefix(value, "rgba") || g_str_has_prefix(value, "hsl")
               ? SVG_COLOUR_FUNCTIONS
               : 0;
}

static SvgFeatures of_property(const char *name, const char *value) {
    static const struct {
        const char *names, *idle_values;
        SvgFeature feature;
    } PROPERTIES[] = {
        {"clip-path", "none", SVG_CLIPS},
        {"mask", "none", SVG_MASKS},
        {"filter", "none", SVG_FILTERS},
        {"marker marker-start marker-mid marker-end", "none", SVG_MARKERS},
        {"mix-blend-mode", "normal", SVG_BLEND_MODES},
        {"spreadMethod", "pad", SVG_REPEATING_GRADIENTS},
        {"dominant-baseline alignment-baseline", "auto baseline alphabetic", SVG_LETTER_POSITIONS},
        {"textLength rotate", "0", SVG_LETTER_POSITIONS},
        {"vector-effect", "none", SVG_FIXED_STROKES},
        {"transform-origin", "0 0 0px 0px", SVG_TRANSFORM_ORIGINS},
    };
    if (g_str_has_prefix(value, "var(")) {
        return SVG_VARIABLES;
    }
    if (tree_is_listed(name, "fill stroke stop-color color")) {
        return of_colour(value);
    }
    if (g_str_equal(name, "clip-path") && strchr(value, '(') && !g_str_has_prefix(value, "url")) {
        return SVG_CSS_CLIPS;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PROPERTIES); i++) {
        if (tree_is_listed(name, PROPERTIES[i].names)) {
            const bool idle = *value == '\0' || tree_is_listed(value, "inherit initial unset") ||
                              tree_is_listed(value, PROPERTIES[i].idle_values);
            return idle ? 0 : PROPERTIES[i].feature;
        }
    }
    return 0;
}

// Each property's name and then its value, from a style sheet or attribute.
static GStrv declarations_in(const char *style) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) parts = tree_split_style(style, "{};");
    for (char **part = parts; *part != NULL; part++) {
        char *colon = strchr(*part, ':');
        if (colon != NULL) {
            *colon = '\0';
            g_strv_builder_add(builder, g_strstrip(*part));
            g_strv_builder_add(builder, g_strstrip(g_strdelimit(colon + 1, "!", '\0')));
        }
    }
    return g_strv_builder_end(builder);
}

static SvgFeatures of_style(const char *style) {
    SvgFeatures features = 0;
    g_auto(GStrv) declarations = declarations_in(style);
    for (char **pair = declarations; *pair != NULL; pair += 2) {
        const bool moves = g_str_equal(pair[0], "transform") && !g_str_equal(pair[1], "none");
        features |= moves ? SVG_CSS_TRANSFORMS : of_property(pair[0], pair[1]);
    }
    return features;
}

static SvgFeatures of_style_sheet(const xmlNode *node) {
    g_autofree char *sheet = tree_text(node);
    return of_style(sheet) | (*sheet != '\0' ? SVG_STYLE_SHEETS : 0) |
           (strstr(sheet, "@font-face") || strstr(sheet, "@import") ? SVG_WEB_FONTS : 0);
}

static SvgFeatures of_reference(const xmlNode *node) {
    g_autofree char *target = tree_get(node, "href");
    if (target == NULL || *target == '#' || *target == '\0') {
        return 0;
    }
    if (g_str_has_prefix(target, "data:image/png") || g_str_has_prefix(target, "data:image/jp")) {
        return SVG_EMBEDDED_PICTURES;
    }
    return g_str_has_prefix(target, "data:") ? SVG_UNCOMMON_PICTURES : SVG_LINKS;
}

// Editors leave empty boxes of text behind.
static SvgFeatures if_worded(const xmlNode *node, SvgFeature feature) {
    g_autofree char *words = tree_text(node);
    return *words != '\0' ? feature : 0;
}

static bool is_off_centre(const xmlNode *gradient, const char *focus_name,
                          const char *centre_name) {
    g_autofree char *focus = tree_get(gradient, focus_name);
    return focus != NULL && !tree_has(gradient, centre_name, focus);
}

static SvgFeatures of_element(xmlNode *node) {
    if (tree_is(node, "radialGradient")) {
        const bool has_focus = is_off_centre(node, "fx", "cx") || is_off_centre(node, "fy", "cy");
        return has_focus ? SVG_FOCAL_GRADIENTS : 0;
    }
    if (tree_is(node, "text")) {
        return if_worded(node, SVG_TEXT);
    }
    if (tree_is(node, "textPath")) {
        return if_worded(node, SVG_TEXT_ON_PATHS);
    }
    if (tree_is(node, "flowRoot")) {
        return if_worded(node, SVG_FLOWED_TEXT);
    }
    if (tree_is(node, "image feImage use")) {
        return of_reference(node);
    }
    if (tree_is(node, "style")) {
        return of_style_sheet(node);
    }
    if (tree_is(node, "foreignObject")) {
        // In a switch, what follows it is drawn in its place.
        const bool replaced = tree_is(node->parent, "switch") && xmlNextElementSibling(node);
        return replaced ? 0 : SVG_FOREIGN_OBJECTS;
    }
    if (tree_is(node, "svg symbol")) {
        return node->parent->type == XML_ELEMENT_NODE ? SVG_INNER_DRAWINGS : 0;
    }
    return (tree_is(node, "pattern") ? SVG_PATTERNS : 0) |
           (tree_is(node, "font") ? SVG_WEB_FONTS : 0) |
           (tree_is(node, "meshgradient meshGradient hatch") ? SVG_MESHES : 0) |
           (svg_is_unknown_filter(node) ? SVG_UNKNOWN_FILTERS : 0);
}

static SvgFeatures of_attribute(const xmlNode *node, const char *name, const char *value) {
    if (tree_is(node, "text tspan") && tree_is_listed(name, "x y dx dy")) {
        return strpbrk(value, " ,") != NULL ? SVG_LETTER_POSITIONS : 0;
    }
    return g_str_equal(name, "style") ? of_style(value) : of_property(name, value);
}

static SvgFeatures of_attributes(const xmlNode *node) {
    SvgFeatures features = 0;
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        if (attribute->ns == NULL &&
            !tree_is_listed(
                name,
                "d points href id transform cx cy r width height stroke-width fill-opacity")) {
            g_autofree char *value = tree_get(node, name);
            features |= value != NULL ? of_attribute(node, name, value) : 0;
        }
    }
    if (tree_is(node, "svg g a use") && tree_length(node, "opacity", 1) < 1) {
        features |= SVG_GROUP_OPACITY;
    }
    g_autofree char *order = tree_get(node, "paint-order");
    if (order != NULL && strstr(order, "stroke") != NULL && !tree_has(node, "stroke", "none") &&
        !tree_has(node, "fill", "none")) {
        const char *fill = strstr(order, "fill");
        features |= fill == NULL || fill > strstr(order, "stroke") ? SVG_PAINT_ORDER : 0;
    }
    return features;
}

// A <use> can show a part of what is hidden, and a style sheet all of it.
static bool may_show_hidden(xmlNode *node) {
    for (; node != NULL; node = tree_next(node)) {
        g_autofree char *sheet = tree_is(node, "style") ? tree_text(node) : NULL;
        if (tree_is(node, "use") || (sheet != NULL && strstr(sheet, "display") != NULL)) {
            return true;
        }
    }
    return false;
}

SvgFeatures svg_survey(xmlDoc *document) {
    xmlNode *root = xmlDocGetRootElement(document);
    const bool skips_hidden = !may_show_hidden(root);
    SvgFeatures features = 0;
    for (xmlNode *node = root; node != NULL;) {
        if (!tree_is_svg(node) ||
            (skips_hidden && !tree_is(node, "svg defs") && tree_has(node, "display", "none"))) {
            node = tree_skip(node);
        } else {
            features |= of_element(node) | of_attributes(node);
            node = tree_next(node);
        }
    }
    return features;
}

static void add_font(GPtrArray *fonts, const char *families) {
    if (fonts->len < MAX_FONTS &&
        !g_ptr_array_find_with_equal_func(fonts, families, g_str_equal, NULL)) {
        g_ptr_array_add(fonts, g_strdup(families));
    }
}

GStrv svg_survey_fonts(xmlDoc *document) {
    GPtrArray *fonts = g_ptr_array_new();
    for (xmlNode *node = xmlDocGetRootElement(document); node != NULL; node = tree_next(node)) {
        if (tree_is(node, "style")) {
            g_autofree char *sheet = tree_text(node);
            g_auto(GStrv) declarations = declarations_in(sheet);
            for (char **pair = declarations; *pair != NULL; pair += 2) {
                if (g_str_equal(pair[0], "font-family")) {
                    add_font(fonts, pair[1]);
                }
            }
        } else if (tree_is(node, "text tspan") && xmlFirstElementChild(node) == NULL) {
            g_autofree char *families = NULL;
            for (xmlNode *at = node; families == NULL && tree_is_svg(at); at = at->parent) {
                families = tree_get(at, "font-family");
            }
            add_font(fonts, families != NULL ? families : "serif");
        }
    }
    g_ptr_array_add(fonts, NULL);
    return (GStrv)g_ptr_array_free(fonts, FALSE);
}
