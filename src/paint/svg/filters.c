#include "paint/svg/filters.h"

#include "paint/svg/survey.h"

static xmlNode *new_step(const xmlNode *like, const char *name) {
    return xmlNewDocNode(like->doc, like->ns, BAD_CAST name, NULL);
}

// With no `otherwise`, an absent attribute stays absent.
static void move_attribute(xmlNode *from, xmlNode *to, const char *name, const char *otherwise) {
    g_autofree char *value = tree_get(from, name);
    if (value != NULL || otherwise != NULL) {
        tree_set(to, name, value != NULL ? value : otherwise);
    }
    xmlUnsetProp(from, BAD_CAST name);
}

// As the Filter Effects standard defines it. The element itself becomes the flood, so that it keeps
// its colour however that is given.
static void spell_out_shadow(xmlNode *shadow) {
    xmlNode *source = xmlAddPrevSibling(shadow, new_step(shadow, "feOffset"));
    move_attribute(shadow, source, "in", NULL);
    tree_set(source, "result", "shadow-source");
    xmlNode *blur = xmlAddPrevSibling(shadow, new_step(shadow, "feGaussianBlur"));
    move_attribute(shadow, blur, "stdDeviation", "2");
    xmlNode *offset = xmlAddPrevSibling(shadow, new_step(shadow, "feOffset"));
    move_attribute(shadow, offset, "dx", "2");
    move_attribute(shadow, offset, "dy", "2");
    tree_set(offset, "result", "shadow-shape");

    xmlNodeSetName(shadow, BAD_CAST "feFlood");
    xmlNode *cut = xmlAddNextSibling(shadow, new_step(shadow, "feComposite"));
    tree_set(cut, "in2", "shadow-shape");
    tree_set(cut, "operator", "in");
    xmlNode *merge = xmlAddNextSibling(cut, new_step(shadow, "feMerge"));
    xmlAddChild(merge, new_step(shadow, "feMergeNode"));
    tree_set(xmlAddChild(merge, new_step(shadow, "feMergeNode")), "in", "shadow-source");
    static const char *const OF_THE_RESULT[] = {"result", "x", "y", "width", "height"};
    for (size_t i = 0; i < G_N_ELEMENTS(OF_THE_RESULT); i++) {
        move_attribute(shadow, merge, OF_THE_RESULT[i], NULL);
    }
}

GBytes *svg_mend_filters(xmlDoc *document) {
    bool changed = false;
    for (xmlNode *node = xmlDocGetRootElement(document); node != NULL; node = tree_next(node)) {
        if (tree_is(node, "feDropShadow")) {
            spell_out_shadow(node);
            changed = true;
        } else if (svg_is_unknown_filter(node)) {
            xmlNodeSetName(node, BAD_CAST "feOffset");
            xmlUnsetProp(node, BAD_CAST "dx");
            xmlUnsetProp(node, BAD_CAST "dy");
            changed = true;
        }
    }
    if (!changed) {
        return NULL;
    }
    xmlChar *text = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    return g_bytes_new_with_free_func(text, size, xmlFree, text);
}
