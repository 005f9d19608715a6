// Reading an SVG's tree of elements.
#pragma once

#include <glib.h>
#include <libxml/tree.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

// NULL unless it is well-formed XML with an <svg> at its root, and expands modestly. Opens no other
// file. How an element is painted can be read from its attributes, even if its style says it.
xmlDoc *tree_read(GBytes *file, bool *too_intricate);

// Whether it is an element of SVG's own, and not an editor's.
bool tree_is_svg(const xmlNode *node);
// Whether it is such an element, with one of these names, which spaces separate.
bool tree_is(const xmlNode *node, const char *names);
bool tree_is_listed(const char *word, const char *words);
// The element after this one in the file, or after all that it holds. NULL at the end.
xmlNode *tree_next(xmlNode *node);
xmlNode *tree_skip(xmlNode *node);
// From each ID to the first element that has it.
GHashTable *tree_index(xmlDoc *document);
// The element that its `href` names, or NULL.
xmlNode *tree_referred_to(GHashTable *by_id, const xmlNode *node);

// An attribute in any namespace, trimmed, or NULL. For the caller to g_free, like the text.
char *tree_get(const xmlNode *node, const char *name);
bool tree_has(const xmlNode *node, const char *name, const char *value);
char *tree_text(const xmlNode *node);
// In pixels, or `otherwise` if it is absent or a percentage.
double tree_length(const xmlNode *node, const char *name, double otherwise);
void tree_set(xmlNode *node, const char *name, const char *value);
// The parts of some CSS, which may be NULL, without its comments.
GStrv tree_split_style(const char *style, const char *separators);
// Makes attributes of those declarations that say how it is painted. `style` may be NULL.
void tree_apply_style(xmlNode *node, const char *style);
