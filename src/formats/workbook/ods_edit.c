// Carries out a plan on an ods file.
#include "formats/workbook/ods_cells.h"
#include "formats/workbook/row_plan.h"

#include <string.h>

typedef struct {
    Package *package;
    RowPlan *plan;
    const xmlNode *own; // the edited table, once it is met
    int line;           // of its next row
    size_t copied_cells;
    bool changed;
} Editor;

static bool holds_references(const char *attribute, const xmlNode *node) {
    static const char *const endings[] = {"formula",       "expression",   "condition",
                                          "range-address", "cell-address", "cell-range",
                                          "ranges",        "addresses"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(attribute, endings[i])) {
            return !g_str_equal(attribute, "base-cell-address");
        }
    }
    return g_str_equal(attribute, "value") &&
           (xml_is(node, "condition") || xml_is(node, "formatting-entry"));
}

static void follow_attributes(Editor *editor, xmlNode *node, ReferenceChange change) {
    for (const xmlAttr *attribute = node->properties; attribute != NULL;
         attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        if (!holds_references(name, node)) {
            continue;
        }
        // A rule's references are measured from its base cell, which is left where it is.
        ReferenceChange own = change;
        own.is_copied |= xml_get(node, "base-cell-address") != NULL &&
                         !xml_is(node, "named-range") && !g_str_has_suffix(name, "address");
        own.lost = g_str_equal(name, "formula") ? change.lost : NULL;
        g_autofree char *text = references_change(xml_value(attribute), own);
        if (!g_str_equal(text, xml_value(attribute))) {
            xmlSetNsProp(node, attribute->ns, attribute->name, BAD_CAST text);
            editor->changed = true;
        }
    }
    // Without it, a drawing keeps the size that it states.
    const char *end = xml_get(node, "end-cell-address");
    if (end != NULL && strstr(end, "#REF!") != NULL) {
        xml_set(node, "end-cell-address", NULL);
    }
}

// All within the element, but for the rows of a sheet.
static void follow(Editor *editor, xmlNode *node, ReferenceChange change) {
    change.on_sheet |= node == editor->own;
    follow_attributes(editor, node, change);
    for (xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE && !xml_is(child, "table-row")) {
            follow(editor, child, change);
        }
    }
}

static void unmerge_cell(xmlNode *cell) {
    xmlNodeSetName(cell, BAD_CAST "table-cell");
    xml_set(cell, "number-rows-spanned", NULL);
    xml_set(cell, "number-columns-spanned", NULL);
}

static void unmerge(const RowPlan *plan, xmlNode *row, int first, int last) {
    for (guint i = 0; i < plan->unmerged->len; i++) {
        const CellBlock block = g_array_index(plan->unmerged, CellBlock, i);
        const int right = MIN(block.right, SHEET_MAX_COLUMNS);
        for (int column = block.left; block.top <= last && block.bottom >= first && column <= right;
             column++) {
            unmerge_cell(ods_own_cell(row, column));
        }
    }
}

// Gives the plan an element for each of the rows that this one stands for.
static void split_row(Editor *editor, xmlNode *row, int line, int repeats) {
    ods_set_repeats(row, 1);
    for (int i = 0; i < repeats - 1 && !package_has_failed(editor->package); i++) {
        xmlNode *copy = xml_copy(row);
        xml_place(copy, row->parent, row->prev);
        row_plan_give(editor->plan, line + i, copy);
        editor->copied_cells += xmlChildElementCount(copy);
        if (editor->copied_cells > WORKBOOK_MAX_CELLS) {
            package_fail(editor->package, "the sheet has too many repeated rows to be saved");
        }
    }
    row_plan_give(editor->plan, line + repeats - 1, row);
}

static XmlFate take_row(xmlNode *row, void *context) {
    Editor *editor = context;
    RowPlan *plan = editor->plan;
    const xmlNode *table = xml_ancestor(row, "table");
    if (editor->own == NULL && xml_has(table, "name", plan->before->source->name)) {
        editor->own = table;
    }
    const bool on_sheet = table != NULL && table == editor->own;
    if (on_sheet) {
        const int line = editor->line;
        const int repeats = ods_repeats(row);
        editor->line = MIN(line + repeats, XML_MAX_INT);
        unmerge(plan, row, line, line + repeats - 1);
        if (row_plan_needs(plan, line) || row_plan_needs(plan, line + repeats - 1)) {
            split_row(editor, row, line, repeats);
            return XML_KEEP;
        }
        // The empty rows that fill a sheet make way for new ones.
        const int excess = editor->line - 1 + plan->map.shift - WORKBOOK_LAST_ROW;
        if (line > plan->map.last && excess > 0 && ods_is_empty(row)) {
            ods_set_repeats(row, repeats - excess);
            return repeats > excess ? XML_FLATTEN : XML_DROP;
        }
    }
    if (plan->moves_rows) {
        follow(editor, row, row_plan_change(plan, WORKBOOK_ODS, on_sheet, NULL));
    }
    return XML_FLATTEN;
}

static bool is_drawing(const xmlNode *node) {
    return node->type == XML_ELEMENT_NODE && node->ns != NULL &&
           xmlStrEqual(node->ns->href, BAD_CAST ODS_NAMESPACE "drawing:1.0");
}

// A chart is part of the cell under its corner, but must not go where that cell's card goes.
static void rescue_drawings(const xmlNode *row, xmlNode *host) {
    int column = 0;
    for (xmlNode *cell = ods_next_cell(row, NULL); cell != NULL && column <= WORKBOOK_LAST_COLUMN;
         column += ods_repeats(cell), cell = ods_next_cell(row, cell)) {
        for (xmlNode *node = cell->children, *next = NULL; node != NULL; node = next) {
            next = node->next;
            if (is_drawing(node)) {
                xml_set(node, "end-cell-address", NULL);
            }
            if (is_drawing(node) && (!xml_child(node, "image") || xml_child(node, "object"))) {
                xmlNode *to = ods_own_cell(host, column);
                xml_place(xml_copy(node), to, to->last);
                xml_free(node);
            }
        }
    }
}

static void rescue_all_drawings(const RowPlan *plan) {
    for (int line = plan->map.first, host = 0; line <= plan->map.last; line++) {
        for (int i = host; plan->rows[host].from < line && i < plan->count; i++) {
            host = plan->rows[i].kind == ROW_STAYS ? i : host;
        }
        const xmlNode *row = row_plan_node(plan, line);
        xmlNode *to = row_plan_node(plan, plan->rows[host].from);
        if (!plan->map.rows[line].stays && row != NULL && to != NULL) {
            rescue_drawings(row, to);
        }
    }
}

// A new row takes only the formats of its model, and the formulas that it has too.
static void clear_copy(const RowPlan *plan, xmlNode *row) {
    xml_set(row, "visibility", NULL);
    ods_own_cell(row, plan->width - 1);
    int column = 0;
    for (xmlNode *cell = ods_next_cell(row, NULL); cell != NULL;
         column = MIN(column + ods_repeats(cell), XML_MAX_INT), cell = ods_next_cell(row, cell)) {
        unmerge_cell(cell);
        for (xmlNode *node = cell->children, *next = NULL; node != NULL; node = next) {
            next = node->next;
            if (!xml_is(node, "p")) {
                xml_free(node);
            }
        }
        if (column >= plan->width) {
            ods_write_cell(cell, "");
        }
    }
}

static void edit_content(Editor *editor) {
    RowPlan *plan = editor->plan;
    g_autoptr(xmlNode) root =
        xml_read(editor->package, ODS_CONTENT, &(XmlVisitor){"table-row", take_row, editor, true});
    if (root == NULL) {
        return;
    }
    ods_declare_prefixes(root);
    rescue_all_drawings(plan);
    if (!row_plan_arrange(plan, editor->package)) {
        return;
    }
    for (int i = 0; i < plan->count; i++) {
        const PlannedRow *row = &plan->rows[i];
        if (row->kind == ROW_IS_NEW) {
            clear_copy(plan, row->node);
        }
        for (int column = 0; column < plan->width; column++) {
            if (row->writes[column]) {
                ods_write_cell(ods_own_cell(row->node, column), sheet_cell(row->cells, column));
            }
        }
        follow(editor, row->node, row_plan_change(plan, WORKBOOK_ODS, true, row));
    }
    follow(editor, root, row_plan_change(plan, WORKBOOK_ODS, false, NULL));
    xml_write(editor->package, ODS_CONTENT, root);
}

void ods_edit(Package *package, RowPlan *plan) {
    Editor editor = {.package = package, .plan = plan, .line = 1};
    edit_content(&editor);
    editor.own = NULL;
    // Each chart is a document in a folder of its own.
    g_auto(GStrv) parts = package_parts(package);
    for (char **part = parts; plan->moves_rows && *part != NULL; part++) {
        g_autoptr(xmlNode) chart =
            g_str_has_suffix(*part, "/" ODS_CONTENT)
                ? xml_read(package, *part, &(XmlVisitor){.for_writing = true})
                : NULL;
        editor.changed = false;
        if (chart != NULL && xml_child(xml_child(chart, "body"), "chart") != NULL) {
            follow(&editor, chart, row_plan_change(plan, WORKBOOK_ODS, false, NULL));
        }
        if (editor.changed) {
            xml_write(package, *part, chart);
        }
    }
}
