#include "formats/workbook/xlsx_references.h"

#include "base/text.h"
#include "formats/workbook/xlsx_parts.h"

#include <string.h>

static bool is_one_of(const xmlNode *node, const char *const *names) {
    return g_strv_contains(names, (const char *)node->name);
}

static void set_text(XlsxFollower *follower, xmlNode *node, const char *text) {
    if (!g_str_equal(xml_text(node), text)) {
        xml_set_text(node, text);
        follower->changed = true;
    }
}

static void follow_formula(XlsxFollower *follower, xmlNode *node, ReferenceChange change) {
    g_autofree char *moved = references_change(xml_text(node), change);
    g_autoptr(GString) text = g_string_new(moved);
    char *const *renames = (char *const *)follower->renames->pdata;
    for (guint i = 0; i < follower->renames->len; i += 3) {
        if (strstr(text->str, renames[i]) != NULL) {
            g_string_replace(text, renames[i + 1], renames[i + 2], 0);
        }
    }
    set_text(follower, node, text->str);
}

// Ranges with spaces between them, less those that are gone.
static char *follow_list(const char *list, ReferenceChange change) {
    change.lost = NULL;
    g_autofree char *moved = references_change(list, change);
    g_autoptr(GString) text = g_string_new(moved);
    g_string_replace(text, "#REF! ", "", 0);
    g_string_replace(text, "#REF!", "", 0);
    return text_trim(text->str);
}

// False if the element was about cells that are gone. The formulas of a rule are written for the
// first cell of its range, so `inner` is set to keep their distance from that.
static bool follow_range(XlsxFollower *follower, xmlNode *node, ReferenceChange change,
                         ReferenceChange *inner) {
    xmlNode *child = xml_child(node, "sqref");
    const char *attribute = xml_get(node, "ref") != NULL ? "ref" : "sqref";
    const char *old = child != NULL ? xml_text(child) : xml_get(node, attribute);
    if (xml_is(node, "worksheetSource")) {
        change.on_sheet = xml_has(node, "sheet", change.sheet);
    }
    if (old == NULL || xml_is(node, "selection")) {
        return true;
    }
    g_autofree char *list = follow_list(old, change);
    CellBlock before = {0};
    CellBlock after = {0};
    if (g_str_equal(attribute, "sqref")) {
        references_parse_block(old, &before);
        references_parse_block(list, &after);
        inner->is_copied = true;
        inner->down = after.top - before.top;
    }
    follower->changed |= !g_str_equal(list, old);
    if (child != NULL) {
        xml_set_text(child, list);
    } else {
        xml_set(node, attribute, list);
    }
    return *list != '\0';
}

// A picture goes with its row, and a chart stays where it is among the rows. Neither is stretched.
static void follow_anchor(XlsxFollower *follower, xmlNode *anchor, const RowMap *map) {
    xmlNode *ends[] = {xml_child(xml_child(anchor, "from"), "row"),
                       xml_child(xml_child(anchor, "to"), "row")};
    int rows[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        text_parse_int(xml_text(ends[i]), 0, WORKBOOK_LAST_ROW - 1, &rows[i]);
    }
    const bool goes_along = xml_child(anchor, "pic") != NULL && rows[1] - rows[0] <= 1;
    const int shift = row_map_place(map, rows[0] + 1, goes_along) - 1 - rows[0];
    for (int i = 0; i < 2 && ends[i] != NULL; i++) {
        g_autofree char *text = text_from_number(rows[i] + shift);
        set_text(follower, ends[i], text);
    }
}

// False if it is to go.
static bool follow_element(XlsxFollower *follower, xmlNode *node, ReferenceChange change) {
    static const char *const formulas[] = {"f",
                                           "formula",
                                           "formula1",
                                           "formula2",
                                           "definedName",
                                           "calculatedColumnFormula",
                                           "totalsRowFormula",
                                           NULL};
    static const char *const anchors[] = {"oneCellAnchor", "twoCellAnchor", NULL};
    ReferenceChange inner = change;
    if (!follow_range(follower, node, change, &inner)) {
        return false;
    }
    if (is_one_of(node, formulas)) {
        follow_formula(follower, node, change);
    } else if (is_one_of(node, anchors) && change.on_sheet && change.map != NULL) {
        follow_anchor(follower, node, change.map);
    }
    int kept = 0;
    int removed = 0;
    for (xmlNode *child = xmlFirstElementChild(node), *next = NULL; child != NULL; child = next) {
        next = xmlNextElementSibling(child);
        if (xml_is(child, "row") || follow_element(follower, child, inner)) {
            kept++;
        } else {
            xml_free(child);
            removed++;
        }
    }
    if (removed > 0 && xml_get(node, "count") != NULL) {
        xml_set_int(node, "count", kept);
    }
    // Excel refuses an empty list, but for that of notes.
    return removed == 0 || kept > 0 || xml_is(node, "commentList") || xml_is(node, "c");
}

void xlsx_follow(XlsxFollower *follower, xmlNode *element, ReferenceChange change) {
    follow_element(follower, element, change);
}

// Excel refuses a table whose columns have no names, or others than its header's cells.
static void rename_table_columns(XlsxFollower *follower, xmlNode *table) {
    const PlannedRow *header = &follower->plan->rows[0];
    CellBlock block;
    if (!references_parse_block(xml_get(table, "ref"), &block) || block.top != header->from) {
        return;
    }
    int column = block.left;
    XML_EACH(entry, xml_child(table, "tableColumns"), "tableColumn") {
        if (column < follower->plan->width && header->writes[column]) {
            if (text_is_blank(sheet_cell(follower->header, column))) {
                g_autofree char *letters = references_cell_name(column, 0);
                g_autofree char *spare = g_strconcat("Column ", letters, NULL);
                sheet_set_cell(follower->header, column, spare);
            }
            g_autofree char *name = xlsx_escape(sheet_cell(follower->header, column));
            g_ptr_array_add(follower->renames,
                            g_strconcat("", xml_get(table, "displayName"), "[", NULL));
            g_ptr_array_add(follower->renames, g_strconcat("[", xml_get(entry, "name"), "]", NULL));
            g_ptr_array_add(follower->renames, g_strconcat("[", name, "]", NULL));
            xml_set(entry, "name", name);
            follower->changed = true;
        }
        column++;
    }
}

static void follow_in_part(XlsxFollower *follower, const char *part, bool on_sheet) {
    g_autoptr(xmlNode) root = xml_read(follower->package, part, &(XmlVisitor){.for_writing = true});
    follower->changed = false;
    if (on_sheet && xml_is(root, "table")) {
        rename_table_columns(follower, root);
    }
    if (root != NULL) {
        xlsx_follow(follower, root, row_plan_change(follower->plan, WORKBOOK_XLSX, on_sheet, NULL));
    }
    if (follower->changed) {
        xml_write(follower->package, part, root);
    }
}

static bool append_block(const char *block, size_t size, void *text) {
    return g_string_append_len(text, block, (gssize)size)->len <= WORKBOOK_MAX_TEXT;
}

static gboolean move_note(const GMatchInfo *match, GString *out, gpointer map) {
    g_autofree char *row = g_match_info_fetch(match, 0);
    const int line = (int)g_ascii_strtoll(row, NULL, 10) + 1;
    g_string_append_printf(out, "%d", row_map_place(map, line, true) - 1);
    return FALSE;
}

// The boxes of notes are in VML, which Excel does not write as proper XML.
static void follow_in_note_boxes(const XlsxFollower *follower, const char *part) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GRegex) row = g_regex_new("(?<=:Row>)[0-9]{1,7}(?=</)", G_REGEX_RAW, 0, NULL);
    if (package_read(follower->package, part, append_block, text) &&
        strlen(text->str) == text->len) {
        char *moved =
            g_regex_replace_eval(row, text->str, -1, 0, 0, move_note, &follower->plan->map, NULL);
        package_put(follower->package, part, g_bytes_new_take(moved, strlen(moved)));
    }
}

void xlsx_follow_in_attachments(XlsxFollower *follower, const char *sheet_part) {
    static const char *const own_kinds[] = {"table", "comments", "threadedComment", "drawing",
                                            NULL};
    g_autoptr(GArray) relations = xlsx_relations(follower->package, sheet_part);
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < relations->len; i++) {
        const Relation *own = &g_array_index(relations, Relation, i);
        if (!package_has(follower->package, own->part) || !g_hash_table_add(done, own->part)) {
            continue;
        }
        if (g_strv_contains(own_kinds, own->kind)) {
            follow_in_part(follower, own->part, true);
        } else if (g_str_equal(own->kind, "vmlDrawing") && follower->plan->moves_rows) {
            follow_in_note_boxes(follower, own->part);
        }
    }
    g_auto(GStrv) parts = package_parts(follower->package);
    for (char **part = parts; *part != NULL; part++) {
        if (g_str_has_suffix(*part, ".xml") && !g_hash_table_contains(done, *part) &&
            (strstr(*part, "/charts/chart") || strstr(*part, "/tables/") ||
             strstr(*part, "/pivotCacheDefinition"))) {
            follow_in_part(follower, *part, false);
        }
    }
}
