#include "paint/svg/classes.h"

#include <string.h>

enum { MAX_STYLE_LENGTH = 1000, MAX_CLASSES = 8 };

// Appends each rule's declarations to the style of each of its selectors.
static void add_rules(GHashTable *styles, const char *sheet) {
    g_auto(GStrv) rules = tree_split_style(sheet, "}");
    for (char **rule = rules; *rule != NULL; rule++) {
        char *brace = strchr(*rule, '{');
        if (brace == NULL || strlen(brace) > MAX_STYLE_LENGTH) {
            continue;
        }
        *brace = '\0';
        g_auto(GStrv) selectors = g_strsplit(*rule, ",", -1);
        for (char **selector = selectors; *selector != NULL; selector++) {
            const char *before = g_hash_table_lookup(styles, g_strstrip(*selector));
            if (before == NULL || strlen(before) < MAX_STYLE_LENGTH) {
                g_hash_table_insert(
                    styles, g_strdup(*selector),
                    g_strconcat(before != NULL ? before : "", ";", brace + 1, NULL));
            }
        }
    }
}

static void apply_classes(xmlNode *node, GHashTable *styles) {
    g_autofree char *classes = tree_get(node, "class");
    if (classes == NULL) {
        return;
    }
    g_auto(GStrv) names = g_strsplit(classes, " ", MAX_CLASSES);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *selector = g_strconcat(".", *name, NULL);
        tree_apply_style(node, g_hash_table_lookup(styles, selector));
    }
    g_autofree char *own = tree_get(node, "style");
    tree_apply_style(node, own);
}

void svg_apply_classes(xmlDoc *document) {
    g_autoptr(GHashTable) styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    xmlNode *root = xmlDocGetRootElement(document);
    for (xmlNode *node = root; node != NULL; node = tree_next(node)) {
        if (tree_is(node, "style")) {
            g_autofree char *sheet = tree_text(node);
            add_rules(styles, sheet);
        }
    }
    for (xmlNode *node = root; node != NULL; node = tree_next(node)) {
        apply_classes(node, styles);
    }
}
