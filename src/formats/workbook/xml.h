// A part of a workbook as a libxml2 tree. A sheet may be formatted down to its millionth row, so
// its rows are visited as they arrive and need not be kept. A part that declares entities is
// refused, and nothing outside the part is ever loaded. Names are looked up without their prefixes.
#pragma once

#include "formats/workbook/package.h"

#include <libxml/tree.h>

// What becomes of an element that has been visited. XML_FLATTEN keeps only its markup.
typedef enum { XML_DROP, XML_KEEP, XML_FLATTEN } XmlFate;

typedef struct {
    // The outermost of this name are visited, each when it is complete. NULL stands for the root's
    // grandchildren.
    const char *element;
    XmlFate (*visit)(xmlNode *element, void *context);
    void *context;
    bool for_writing; // which is allowed more memory
} XmlVisitor;

// The root, or NULL once the package has failed. `visitor` may be NULL.
xmlNode *xml_read(Package *package, const char *part, const XmlVisitor *visitor);
// The root of the program's own markup.
xmlNode *xml_parse(const char *markup);
void xml_write(Package *package, const char *part, const xmlNode *root);
// Takes it out of its tree. A root takes its document with it.
void xml_free(xmlNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlNode, xml_free)

// These take NULL for a node, and give NULL or the fallback for what is missing.
bool xml_is(const xmlNode *node, const char *name);
xmlNode *xml_child(const xmlNode *node, const char *name);
xmlNode *xml_sibling(const xmlNode *node, const char *name);
xmlNode *xml_ancestor(const xmlNode *node, const char *name);
const char *xml_get(const xmlNode *node, const char *attribute);
bool xml_has(const xmlNode *node, const char *attribute, const char *value);
// Held between 0 and XML_MAX_INT, so that two can be added.
int xml_get_int(const xmlNode *node, const char *attribute, int fallback);
enum { XML_MAX_INT = 1 << 29 };
// The text that an element starts with; never NULL.
const char *xml_text(const xmlNode *node);
const char *xml_value(const xmlAttr *attribute);

#define XML_EACH(child, node, name)                                                                \
    for (xmlNode * (child) = xml_child(node, name); (child) != NULL;                               \
         (child) = xml_sibling(child, name))

// A new last child. A name with no prefix takes the parent's.
xmlNode *xml_add(xmlNode *parent, const char *name);
xmlNode *xml_copy(xmlNode *node);
// Moves the element to follow `previous`, or for NULL to be the first child.
void xml_place(xmlNode *node, xmlNode *parent, xmlNode *previous);
// A NULL value removes the attribute, under any prefix.
void xml_set(xmlNode *node, const char *attribute, const char *value);
void xml_set_int(xmlNode *node, const char *attribute, int value);
// Leaves out the characters that XML cannot hold.
void xml_add_text(xmlNode *node, const char *text, size_t size);
void xml_set_text(xmlNode *node, const char *text);
// Puts its markup in its place, which takes a tenth of the memory. Returns the markup's size.
size_t xml_flatten(xmlNode *node);
