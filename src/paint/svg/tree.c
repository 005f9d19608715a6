#include "paint/svg/tree.h"

#include "paint/svg/expansion.h"

#include <libxml/parser.h>
#include <string.h>

bool tree_is_listed(const char *word, const char *words) {
    const size_t length = strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at, word)) != NULL; at += length) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

bool tree_is_svg(const xmlNode *node) {
    return node->type == XML_ELEMENT_NODE &&
           (node->ns == NULL || node->ns == xmlDocGetRootElement(node->doc)->ns ||
            xmlStrEqual(node->ns->href, BAD_CAST "http://www.w3.org/2000/svg"));
}

bool tree_is(const xmlNode *node, const char *names) {
    return tree_is_svg(node) && tree_is_listed((const char *)node->name, names);
}

xmlNode *tree_skip(xmlNode *node) {
    while (node != NULL && xmlNextElementSibling(node) == NULL) {
        node = node->parent;
    }
    return xmlNextElementSibling(node);
}

xmlNode *tree_next(xmlNode *node) {
    xmlNode *child = xmlFirstElementChild(node);
    return child != NULL ? child : tree_skip(node);
}

static char *trimmed(xmlChar *text) {
    char *copy = text != NULL ? g_strstrip(g_strdup((const char *)text)) : NULL;
    xmlFree(text);
    return copy;
}

char *tree_get(const xmlNode *node, const char *name) {
    return trimmed(xmlGetProp(node, BAD_CAST name));
}

bool tree_has(const xmlNode *node, const char *name, const char *value) {
    g_autofree char *found = tree_get(node, name);
    return g_strcmp0(found, value) == 0;
}

char *tree_text(const xmlNode *node) {
    char *text = trimmed(xmlNodeGetContent(node));
    return text != NULL ? text : g_strdup("");
}

double tree_length(const xmlNode *node, const char *name, double otherwise) {
    static const struct {
        const char *name;
        double pixels;
    } UNITS[] = {{"", 1},    {"px", 1},         {"pt", 96 / 72.0}, {"pc", 16}, {"in", 96},
                 {"em", 12}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"ex", 6}};
    g_autofree char *text = tree_get(node, name);
    char *unit = text;
    const double number = text != NULL ? g_ascii_strtod(text, &unit) : 0;
    for (size_t i = 0; unit != text && i < G_N_ELEMENTS(UNITS); i++) {
        if (g_str_equal(unit, UNITS[i].name)) {
            return number * UNITS[i].pixels;
        }
    }
    return otherwise;
}

void tree_set(xmlNode *node, const char *name, const char *value) {
    xmlSetProp(node, BAD_CAST name, BAD_CAST value);
}

GStrv tree_split_style(const char *style, const char *separators) {
    g_autofree char *plain = g_strdup(style != NULL ? style : "");
    for (char *comment = plain; (comment = strstr(comment, "/*")) != NULL;) {
        const char *close = strstr(comment + 2, "*/");
        const size_t length = close != NULL ? (size_t)(close + 2 - comment) : strlen(comment);
        memset(comment, ' ', length);
        comment += length;
    }
    return g_strsplit_set(plain, separators, -1);
}

void tree_apply_style(xmlNode *node, const char *style) {
    static const char PROPERTIES[] =
        "fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap "
        "stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset stop-color "
        "stop-opacity color opacity display visibility paint-order font-family";
    g_auto(GStrv) declarations = tree_split_style(style, ";");
    for (char **name = declarations; *name != NULL; name++) {
        char *colon = strchr(*name, ':');
        if (colon != NULL) {
            *colon = '\0';
            if (tree_is_listed(g_strstrip(*name), PROPERTIES)) {
                tree_set(node, *name, g_strdelimit(colon + 1, "!", '\0'));
            }
        }
    }
}

GHashTable *tree_index(xmlDoc *document) {
    GHashTable *by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (xmlNode *node = xmlDocGetRootElement(document); node != NULL; node = tree_next(node)) {
        g_autofree char *id = tree_get(node, "id");
        if (id != NULL && !g_hash_table_contains(by_id, id)) {
            g_hash_table_insert(by_id, g_steal_pointer(&id), node);
        }
    }
    return by_id;
}

xmlNode *tree_referred_to(GHashTable *by_id, const xmlNode *node) {
    g_autofree char *target = tree_get(node, "href");
    return target != NULL && *target == '#' ? g_hash_table_lookup(by_id, target + 1) : NULL;
}

static void ignore_error(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *format, ...) {
}

xmlDoc *tree_read(GBytes *file, bool *too_intricate) {
    static gsize started;
    if (g_once_init_enter(&started)) {
        xmlInitParser();
        g_once_init_leave(&started, 1);
    }
    // Errors of encoding would be printed whatever the options.
    xmlSetGenericErrorFunc(NULL, ignore_error);
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    g_autoptr(xmlDoc) document = xmlReadMemory(
        bytes, (int)size, NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    xmlNode *root = xmlDocGetRootElement(document);
    const bool is_svg = root != NULL && tree_is(root, "svg");
    *too_intricate = is_svg && !svg_expands_modestly(document);
    if (!is_svg || *too_intricate) {
        return NULL;
    }
    for (xmlNode *node = root; node != NULL; node = tree_next(node)) {
        g_autofree char *style = tree_get(node, "style");
        tree_apply_style(node, style);
    }
    return g_steal_pointer(&document);
}
