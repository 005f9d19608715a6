// Looks through a tree, changes it and writes it.
#include "formats/workbook/xml.h"

#include <libxml/parserInternals.h>
#include <string.h>

bool xml_is(const xmlNode *node, const char *name) {
    return node != NULL && node->type == XML_ELEMENT_NODE &&
           strcmp((const char *)node->name, name) == 0;
}

static xmlNode *first_named(xmlNode *node, const char *name) {
    while (node != NULL && !xml_is(node, name)) {
        node = node->next;
    }
    return node;
}

xmlNode *xml_child(const xmlNode *node, const char *name) {
    return node != NULL ? first_named(node->children, name) : NULL;
}

xmlNode *xml_sibling(const xmlNode *node, const char *name) {
    return node != NULL ? first_named(node->next, name) : NULL;
}

xmlNode *xml_ancestor(const xmlNode *node, const char *name) {
    xmlNode *above = node != NULL ? node->parent : NULL;
    while (above != NULL && !xml_is(above, name)) {
        above = above->parent;
    }
    return above;
}

static const char *text_in(const xmlNode *first) {
    return first != NULL && first->type == XML_TEXT_NODE && first->content != NULL
               ? (const char *)first->content
               : "";
}

const char *xml_text(const xmlNode *node) {
    return text_in(node != NULL ? node->children : NULL);
}

const char *xml_value(const xmlAttr *attribute) {
    return text_in(attribute->children);
}

static xmlAttr *find_attribute(const xmlNode *node, const char *name) {
    xmlAttr *attribute = node != NULL && node->type == XML_ELEMENT_NODE ? node->properties : NULL;
    while (attribute != NULL && strcmp((const char *)attribute->name, name) != 0) {
        attribute = attribute->next;
    }
    return attribute;
}

const char *xml_get(const xmlNode *node, const char *attribute) {
    const xmlAttr *found = find_attribute(node, attribute);
    return found != NULL ? xml_value(found) : NULL;
}

bool xml_has(const xmlNode *node, const char *attribute, const char *value) {
    return g_strcmp0(xml_get(node, attribute), value) == 0;
}

int xml_get_int(const xmlNode *node, const char *attribute, int fallback) {
    const char *text = xml_get(node, attribute);
    const gint64 value = text != NULL ? g_ascii_strtoll(text, NULL, 10) : 0;
    return text != NULL ? (int)CLAMP(value, 0, XML_MAX_INT) : fallback;
}

xmlNode *xml_add(xmlNode *parent, const char *name) {
    const char *colon = strchr(name, ':');
    g_autofree char *prefix = colon != NULL ? g_strndup(name, colon - name) : NULL;
    xmlNs *space = prefix != NULL ? xmlSearchNs(parent->doc, parent, BAD_CAST prefix) : NULL;
    return xmlNewChild(parent, space, BAD_CAST(colon != NULL ? colon + 1 : name), NULL);
}

xmlNode *xml_copy(xmlNode *node) {
    return xmlDocCopyNode(node, node->doc, 1);
}

void xml_place(xmlNode *node, xmlNode *parent, xmlNode *previous) {
    xmlUnlinkNode(node);
    if (previous != NULL) {
        xmlAddNextSibling(previous, node);
    } else if (parent->children != NULL) {
        xmlAddPrevSibling(parent->children, node);
    } else {
        xmlAddChild(parent, node);
    }
}

void xml_free(xmlNode *node) {
    if (node != NULL && node == xmlDocGetRootElement(node->doc)) {
        xmlFreeDoc(node->doc);
    } else {
        xmlUnlinkNode(node);
        xmlFreeNode(node);
    }
}

void xml_set(xmlNode *node, const char *attribute, const char *value) {
    if (value != NULL) {
        xmlSetProp(node, BAD_CAST attribute, BAD_CAST value);
    }
    for (xmlAttr *old = NULL; value == NULL && (old = find_attribute(node, attribute)) != NULL;) {
        xmlRemoveProp(old);
    }
}

void xml_set_int(xmlNode *node, const char *attribute, int value) {
    char text[16];
    g_snprintf(text, sizeof text, "%d", value);
    xml_set(node, attribute, text);
}

void xml_add_text(xmlNode *node, const char *text, size_t size) {
    g_autoptr(GString) kept = g_string_sized_new(size);
    for (const char *at = text; at < text + size; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (xmlIsCharQ(letter)) {
            g_string_append_unichar(kept, letter);
        }
    }
    xmlNodeAddContent(node, BAD_CAST kept->str);
}

void xml_set_text(xmlNode *node, const char *text) {
    xmlNodeSetContent(node, NULL);
    xml_add_text(node, text, strlen(text));
}

size_t xml_flatten(xmlNode *node) {
    xmlBuffer *markup = xmlBufferCreate();
    xmlNodeDump(markup, node->doc, node, 0, 0);
    const int size = xmlBufferLength(markup);
    xmlNode *flat = xmlNewDocTextLen(node->doc, xmlBufferContent(markup), size);
    flat->name = xmlStringTextNoenc;
    xmlFreeNode(xmlReplaceNode(node, flat));
    xmlBufferFree(markup);
    return size;
}

xmlNode *xml_parse(const char *markup) {
    xmlDoc *document = xmlReadDoc(BAD_CAST markup, NULL, NULL, 0);
    document->standalone = 1;
    return xmlDocGetRootElement(document);
}

void xml_write(Package *package, const char *part, const xmlNode *root) {
    xmlChar *text = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(root->doc, &text, &size, "UTF-8");
    if (text == NULL) {
        package_fail(package, "there is not enough memory to write the workbook");
        return;
    }
    package_put(package, part, g_bytes_new_with_free_func(text, size, xmlFree, text));
}
