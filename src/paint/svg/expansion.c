#include "paint/svg/expansion.h"

#include <libxml/entities.h>

enum { MAX_BYTES = SVG_MAX_EXPANDED_MEGABYTES << 20, MAX_DEPTH = 512, LONGEST_USUAL_STYLE = 2000 };

typedef struct {
    GHashTable *by_id; // NULL to make no copies
    size_t defaults;   // the bytes of attributes that the DOCTYPE may give any element
    size_t elements, bytes;
} Tally;

typedef struct Nesting {
    const xmlNode *node;
    const struct Nesting *parent;
    int depth;
    size_t inherited; // the bytes of overlong styles, which are read again for all that they hold
} Nesting;

static bool add_node(Tally *tally, const xmlNode *node, const Nesting *parent);

static bool add_list(Tally *tally, const xmlNode *first, const Nesting *parent) {
    while (first != NULL && add_node(tally, first, parent)) {
        first = first->next;
    }
    return first == NULL;
}

static bool add_attributes(Tally *tally, Nesting *at) {
    for (const xmlAttr *attribute = at->node->properties; attribute; attribute = attribute->next) {
        const size_t before = tally->bytes;
        if (!add_list(tally, attribute->children, at)) {
            return false;
        }
        const size_t length = tally->bytes - before;
        if (length > LONGEST_USUAL_STYLE &&
            tree_is_listed((const char *)attribute->name,
                           "style font-family stroke-dasharray color visibility")) {
            at->inherited += length;
        }
    }
    return true;
}

static bool add_copy(Tally *tally, const Nesting *use) {
    const xmlNode *original = tree_referred_to(tally->by_id, use->node);
    for (const Nesting *at = use; at != NULL; at = at->parent) {
        original = at->node == original ? NULL : original;
    }
    return original == NULL || add_node(tally, original, use);
}

static bool add_node(Tally *tally, const xmlNode *node, const Nesting *parent) {
    Nesting at = {node, parent, parent->depth + 1, parent->inherited};
    const bool is_element = node->type == XML_ELEMENT_NODE;
    const bool is_entity = node->type == XML_ENTITY_REF_NODE;
    tally->elements += is_element;
    tally->bytes += 1 + (is_element  ? tally->defaults + at.inherited
                         : is_entity ? 0
                                     : (size_t)xmlStrlen(node->content));
    if (tally->elements > SVG_MAX_ELEMENTS || tally->bytes > MAX_BYTES || at.depth > MAX_DEPTH) {
        return false;
    }
    if (is_entity) {
        const xmlEntity *entity = xmlGetDocEntity(node->doc, node->name);
        return entity == NULL || add_list(tally, entity->children, &at);
    }
    // An embedded picture is decoded once, however often it is copied.
    if (!is_element || (tally->by_id != NULL && tree_is(node, "image"))) {
        return true;
    }
    return add_attributes(tally, &at) && add_list(tally, node->children, &at) &&
           (tally->by_id == NULL || !tree_is(node, "use") || add_copy(tally, &at));
}

static size_t default_bytes(const xmlDtd *doctype) {
    size_t bytes = 0;
    for (const xmlNode *node = doctype != NULL ? doctype->children : NULL; node;
         node = node->next) {
        if (node->type == XML_ATTRIBUTE_DECL) {
            bytes += xmlStrlen(((const xmlAttribute *)node)->defaultValue);
        }
    }
    return bytes;
}

bool svg_expands_modestly(xmlDoc *document) {
    const xmlNode *root = xmlDocGetRootElement(document);
    const size_t defaults = default_bytes(document->intSubset);
    // The entities come first, since an ID may be made of them.
    if (!add_node(&(Tally){.defaults = defaults}, root, &(Nesting){0})) {
        return false;
    }
    g_autoptr(GHashTable) by_id = tree_index(document);
    return add_node(&(Tally){.by_id = by_id, .defaults = defaults}, root, &(Nesting){0});
}
