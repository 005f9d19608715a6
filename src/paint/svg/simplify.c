#include "paint/svg/simplify.h"

#include "paint/svg/classes.h"

#include <math.h>
#include <pango/pango.h>
#include <string.h>

// SDL2_image keeps track of 128 levels, and a <use> takes two.
enum { MAX_DEPTH = 60, MAX_BYTES = 16 << 20, MAX_GRADIENT_LINKS = 8 };

#define MAX_DASHES 1e5

#define GEOMETRY "d points x y width height rx ry cx cy r x1 y1 x2 y2"
#define PAINT                                                                                      \
    "transform opacity fill fill-opacity fill-rule stroke stroke-width stroke-opacity "            \
    "stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset"

typedef struct {
    GString *text;
    GHashTable *by_id;
    bool is_too_deep;
} Writer;

// What an element has from those round it.
typedef struct Ancestry {
    const xmlNode *node;
    const struct Ancestry *parent;
    int depth;
} Ancestry;

static void write_attribute(GString *text, const char *name, const char *value) {
    g_autofree char *plain = g_strdelimit(g_strdup(value), "\"'<>", ' ');
    g_string_append_printf(text, " %s=\"%s\"", name, plain);
}

static void write_number(GString *text, const char *before, double number, const char *after) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, "%s%s%s", before,
                           g_ascii_formatd(digits, sizeof digits, "%.7g", number), after);
}

static char *inherited(const Ancestry *at, const char *name) {
    for (; at != NULL; at = at->parent) {
        g_autofree char *value = tree_get(at->node, name);
        if (value != NULL && !g_str_equal(value, "inherit")) {
            return g_steal_pointer(&value);
        }
    }
    return NULL;
}

// It knows ten colours by name, and takes any other for grey.
static char *plain_colour(const Ancestry *at, const char *value) {
    g_autofree char *name =
        g_ascii_strcasecmp(value, "currentColor") == 0 ? inherited(at, "color") : g_strdup(value);
    PangoColor colour = {0};
    if (name == NULL || (*name != '#' && pango_color_parse(&colour, name))) {
        return g_strdup_printf("#%02x%02x%02x", colour.red >> 8, colour.green >> 8,
                               colour.blue >> 8);
    }
    if (g_str_has_prefix(name, "url(") && strchr(name, '#') != NULL) {
        return g_strdup_printf("url(%s)", g_strdelimit(strchr(name, '#'), "\"')", '\0'));
    }
    return g_strdup(g_str_equal(name, "transparent") ? "none" : name);
}

static void write_attributes(Writer *writer, const Ancestry *at, const char *names) {
    for (const xmlAttr *attribute = at->node->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        g_autofree char *value = tree_is_listed(name, names) ? tree_get(at->node, name) : NULL;
        if (attribute->ns != NULL || value == NULL || g_str_equal(value, "inherit")) {
            continue;
        }
        g_autofree char *colour =
            tree_is_listed(name, "fill stroke stop-color") ? plain_colour(at, value) : NULL;
        write_attribute(writer->text, name, colour != NULL ? colour : value);
    }
}

// A gradient has what it does not say itself from the one that it refers to. With no name, this
// finds the one with the stops.
static xmlNode *gradient_with(const Writer *writer, xmlNode *node, const char *name) {
    for (int i = 0; node != NULL && i < MAX_GRADIENT_LINKS; i++) {
        if (name != NULL ? xmlHasProp(node, BAD_CAST name) != NULL
                         : xmlChildElementCount(node) > 0) {
            return node;
        }
        node = tree_referred_to(writer->by_id, node);
    }
    return NULL;
}

static char *gradient_get(const Writer *writer, xmlNode *node, const char *name) {
    const xmlNode *owner = gradient_with(writer, node, name);
    return owner != NULL ? tree_get(owner, name) : NULL;
}

static void write_gradient(Writer *writer, xmlNode *node) {
    static const char *const NAMES[] = {
        "id", "gradientUnits", "gradientTransform", "x1", "y1", "x2", "y2", "cx", "cy", "r"};
    enum { FIRST_LENGTH = 3 };
    g_autofree char *units = gradient_get(writer, node, "gradientUnits");
    g_string_append_printf(writer->text, "<%s", node->name);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *value = gradient_get(writer, node, NAMES[i]);
        if (value == NULL) {
            continue;
        }
        // It takes a share of the shape's box for a length, unless that is a percentage.
        if (i >= FIRST_LENGTH && g_strcmp0(units, "userSpaceOnUse") != 0 && !strchr(value, '%')) {
            g_string_append_printf(writer->text, " %s=", NAMES[i]);
            write_number(writer->text, "\"", 100 * g_ascii_strtod(value, NULL), "%\"");
        } else {
            write_attribute(writer->text, NAMES[i], value);
        }
    }
    g_string_append_c(writer->text, '>');
    for (xmlNode *stop = xmlFirstElementChild(gradient_with(writer, node, NULL)); stop != NULL;
         stop = xmlNextElementSibling(stop)) {
        // A group keeps one stop's colour and opacity from the next.
        g_string_append(writer->text, "<g><stop");
        write_attributes(writer, &(Ancestry){stop, NULL, 0}, "offset stop-color stop-opacity");
        g_string_append(writer->text, "/></g>");
    }
    g_string_append_printf(writer->text, "</%s>", node->name);
}

static bool is_within_limits(const Writer *writer) {
    return writer->text->len <= MAX_BYTES && !writer->is_too_deep;
}

static void write_element(Writer *writer, xmlNode *node, const Ancestry *parent);

static bool is_inside(const Ancestry *at, const xmlNode *node) {
    while (at != NULL && at->node != node) {
        at = at->parent;
    }
    return at != NULL;
}

static void write_copy(Writer *writer, const Ancestry *use) {
    xmlNode *original = tree_referred_to(writer->by_id, use->node);
    if (original != NULL && !is_inside(use, original)) {
        write_number(writer->text, "<g transform=\"translate(", tree_length(use->node, "x", 0), "");
        write_number(writer->text, " ", tree_length(use->node, "y", 0), ")\">");
        write_element(writer, original, use);
        g_string_append(writer->text, "</g>");
    }
}

static void write_group(Writer *writer, xmlNode *node, const Ancestry *at) {
    g_string_append(writer->text, "<g");
    write_attributes(writer, at, PAINT);
    g_string_append_c(writer->text, '>');
    if (tree_is(node, "use")) {
        write_copy(writer, at);
    }
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child)) {
        const bool passed_over =
            tree_is(node, "switch") && (xmlHasProp(child, BAD_CAST "requiredExtensions") ||
                                        tree_is(child, "foreignObject title desc"));
        if (!passed_over) {
            write_element(writer, child, at);
            if (tree_is(node, "switch")) {
                break;
            }
        }
    }
    g_string_append(writer->text, "</g>");
}

static double largest_number(const char *text) {
    double largest = 0;
    for (char *end = NULL; text != NULL && (text = strpbrk(text, ".0123456789")) != NULL;) {
        largest = fmax(largest, g_ascii_strtod(text, &end));
        text = MAX(end, text + 1);
    }
    return largest;
}

// SDL2_image would never come to the end of them.
static bool has_countless_dashes(const Ancestry *at) {
    g_autofree char *dashes = inherited(at, "stroke-dasharray");
    const double longest = largest_number(dashes);
    for (const xmlAttr *attribute = at->node->properties; longest > 0 && attribute != NULL;
         attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        g_autofree char *value = tree_is_listed(name, GEOMETRY) ? tree_get(at->node, name) : NULL;
        if (largest_number(value) > longest * MAX_DASHES) {
            return true;
        }
    }
    return false;
}

static void write_shape(Writer *writer, xmlNode *node, const Ancestry *at) {
    g_autofree char *visibility = inherited(at, "visibility");
    if (visibility != NULL && !g_str_equal(visibility, "visible")) {
        return;
    }
    if (has_countless_dashes(at)) {
        tree_set(node, "stroke-dasharray", "none");
    }
    g_string_append_printf(writer->text, "<%s", node->name);
    write_attributes(writer, at, PAINT " " GEOMETRY);
    g_string_append(writer->text, "/>");
}

static void write_element(Writer *writer, xmlNode *node, const Ancestry *parent) {
    const Ancestry at = {node, parent, parent != NULL ? parent->depth + 1 : 0};
    writer->is_too_deep |= at.depth > MAX_DEPTH;
    if (!is_within_limits(writer) || tree_has(node, "display", "none")) {
        return;
    }
    if (tree_is(node, "svg g a switch use") ||
        (parent != NULL && tree_is(node, "symbol") && tree_is(parent->node, "use"))) {
        write_group(writer, node, &at);
    } else if (tree_is(node, "path rect circle ellipse line polyline polygon")) {
        write_shape(writer, node, &at);
    }
}

char *svg_simplify(xmlDoc *document) {
    xmlNode *root = xmlDocGetRootElement(document);
    if (root == NULL) {
        return NULL;
    }
    svg_apply_classes(document);
    g_autoptr(GHashTable) by_id = tree_index(document);
    Writer writer = {g_string_new(NULL), by_id, false};
    for (xmlNode *node = root; node && is_within_limits(&writer); node = tree_next(node)) {
        if (tree_is(node, "linearGradient radialGradient")) {
            write_gradient(&writer, node);
        }
    }
    write_element(&writer, root, NULL);
    return g_string_free(writer.text, !is_within_limits(&writer));
}
