// Carries out a plan on an xlsx file.
#include "formats/workbook/xlsx_cells.h"
#include "formats/workbook/xlsx_references.h"

#include <string.h>

typedef struct {
    XlsxFollower follower;
    const XlsxBook *book;
    bool on_sheet; // the sheet being read is the edited one
    GHashTable *shared_formulas;
    int line;
} Editor;

static ReferenceChange change_for(const Editor *editor, const PlannedRow *row) {
    return row_plan_change(editor->follower.plan, WORKBOOK_XLSX, editor->on_sheet, row);
}

// Cells can share a formula only while they stand in a block, and all of it refers alike.
static void unshare_formulas(const Editor *editor, xmlNode *row) {
    const RowPlan *plan = editor->follower.plan;
    int column = -1;
    XML_EACH(cell, row, "c") {
        xmlNode *formula = xml_child(cell, "f");
        column = xlsx_cell_column(cell, column);
        if (!xml_has(formula, "t", "shared")) {
            continue;
        }
        g_autofree char *text =
            xlsx_formula(editor->shared_formulas, formula, editor->line, column);
        if (editor->on_sheet ? plan->moves_rows || plan->replaces_formulas
                             : strchr(text, '!') != NULL) {
            xml_set_text(formula, text);
            xml_set(formula, "t", NULL);
            xml_set(formula, "si", NULL);
            xml_set(formula, "ref", NULL);
        }
    }
}

static void place_row(xmlNode *row, int line) {
    int column = -1;
    xml_set_int(row, "r", line);
    XML_EACH(cell, row, "c") {
        xlsx_place_cell(cell, column = xlsx_cell_column(cell, column), line);
    }
}

static bool has_values(const xmlNode *row) {
    XML_EACH(cell, row, "c") {
        if (cell->children != NULL) {
            return true;
        }
    }
    return false;
}

static XmlFate take_row(xmlNode *row, void *context) {
    Editor *editor = context;
    RowPlan *plan = editor->follower.plan;
    // The anchors of buttons and tick boxes have elements of this name too.
    if (!xml_is(row->parent, "sheetData")) {
        return XML_KEEP;
    }
    editor->line = xml_get_int(row, "r", MIN(editor->line + 1, XML_MAX_INT));
    unshare_formulas(editor, row);
    if (editor->on_sheet && row_plan_needs(plan, editor->line) && has_values(row)) {
        row_plan_give(plan, editor->line, row);
        return XML_KEEP;
    }
    if (editor->on_sheet) {
        const int to = row_map_row(&plan->map, editor->line);
        if (to == 0) {
            if (has_values(row)) {
                package_fail(editor->follower.package, "the sheet has no room for more rows");
            }
            return XML_DROP;
        }
        place_row(row, to);
    }
    xlsx_follow(&editor->follower, row, change_for(editor, NULL));
    return XML_FLATTEN;
}

// A new cell takes the style of its row or else its column, as it would in a spreadsheet.
static const char *style_at(const xmlNode *row, const xmlNode *columns, int column) {
    if (xml_has(row, "customFormat", "1") || xml_has(row, "customFormat", "true")) {
        return xml_get(row, "s");
    }
    XML_EACH(run, columns, "col") {
        if (xml_get_int(run, "min", 0) <= column + 1 && column < xml_get_int(run, "max", 0)) {
            return xml_get(run, "style");
        }
    }
    return NULL;
}

static void write_cells(const Editor *editor, const PlannedRow *row, const xmlNode *columns) {
    const bool is_header = row == editor->follower.plan->rows;
    xmlNode *previous = NULL;
    xmlNode *cell = xml_child(row->node, "c");
    for (int column = 0; column < editor->follower.plan->width; column++) {
        for (; cell != NULL && xlsx_cell_column(cell, 0) < column; cell = xml_sibling(cell, "c")) {
            previous = cell;
        }
        const char *text = sheet_cell(is_header ? editor->follower.header : row->cells, column);
        const bool exists = cell != NULL && xlsx_cell_column(cell, 0) == column;
        if (row->writes[column] && !exists && *text != '\0') {
            cell = xml_add(row->node, "c");
            xml_place(cell, row->node, previous);
            xlsx_place_cell(cell, column, row->to);
            xml_set(cell, "s", style_at(row->node, columns, column));
            xml_set(row->node, "spans", NULL);
        }
        if (!row->writes[column] || (!exists && *text == '\0')) {
            continue;
        }
        if (is_header) {
            xlsx_write_text(cell, text);
        } else {
            xlsx_write_cell(editor->book, cell, text);
        }
    }
    // What the model showed as nothing, far to the right, is not the new card's.
    for (; row->kind == ROW_IS_NEW && cell != NULL; cell = xml_sibling(cell, "c")) {
        if (xlsx_cell_column(cell, 0) >= editor->follower.plan->width) {
            xlsx_write_cell(editor->book, cell, "");
        }
    }
}

static void unmerge(const RowPlan *plan, xmlNode *root) {
    XML_EACH(merge, xml_child(root, "mergeCells"), "mergeCell") {
        CellBlock block;
        if (references_parse_block(xml_get(merge, "ref"), &block) &&
            row_plan_unmerges(plan, block.top, block.left)) {
            // It is then removed like any range whose cells are gone.
            xml_set(merge, "ref", "");
        }
    }
}

static void widen_dimension(const RowPlan *plan, xmlNode *dimension) {
    CellBlock block;
    if (references_parse_block(xml_get(dimension, "ref"), &block)) {
        g_autofree char *first = references_cell_name(block.left, block.top);
        g_autofree char *last = references_cell_name(MAX(block.right, plan->width - 1),
                                                     MAX(block.bottom, plan->map.new_last));
        g_autofree char *range = g_strconcat(first, ":", last, NULL);
        xml_set(dimension, "ref", range);
    }
}

static void edit_sheet(Editor *editor, const char *part, bool on_sheet) {
    XlsxFollower *follower = &editor->follower;
    RowPlan *plan = follower->plan;
    g_hash_table_remove_all(editor->shared_formulas);
    editor->on_sheet = follower->changed = on_sheet;
    editor->line = 0;
    g_autoptr(xmlNode) root =
        xml_read(follower->package, part, &(XmlVisitor){"row", take_row, editor, true});
    if (root == NULL || (on_sheet && !row_plan_arrange(plan, follower->package))) {
        return;
    }
    for (int i = 0; on_sheet && i < plan->count; i++) {
        const PlannedRow *row = &plan->rows[i];
        place_row(row->node, row->to);
        if (row->kind == ROW_IS_NEW) {
            xml_set(row->node, "hidden", NULL);
        }
        write_cells(editor, row, xml_child(root, "cols"));
        xlsx_follow(follower, row->node, change_for(editor, row));
    }
    if (on_sheet) {
        unmerge(plan, root);
    }
    xlsx_follow(follower, root, change_for(editor, NULL));
    widen_dimension(plan, on_sheet ? xml_child(root, "dimension") : NULL);
    if (follower->changed) {
        xml_write(follower->package, part, root);
    }
}

static void remove_entries(Package *package, const char *part, const char *attribute,
                           const char *ending) {
    g_autoptr(xmlNode) root = xml_read(package, part, NULL);
    if (root == NULL) {
        return;
    }
    for (xmlNode *entry = root->children, *next = NULL; entry != NULL; entry = next) {
        next = entry->next;
        if (xml_get(entry, attribute) && g_str_has_suffix(xml_get(entry, attribute), ending)) {
            xml_free(entry);
        }
    }
    xml_write(package, part, root);
}

// Excel's list of the cells that hold formulas is made again if it is missing, but not if wrong.
static void remove_calculation_chain(const XlsxBook *book, Package *package) {
    const char *chain = xlsx_related(book->relations, NULL, "calcChain");
    g_autofree char *relations = xlsx_relations_part(book->part);
    if (chain != NULL) {
        package_remove(package, chain);
        remove_entries(package, relations, "Type", "/calcChain");
        remove_entries(package, "[Content_Types].xml", "ContentType", ".calcChain+xml");
    }
}

// Formulas keep their old values until a spreadsheet works them out again.
static void ask_for_recalculation(xmlNode *workbook) {
    static const char *const earlier[] = {"sheets", "functionGroups", "externalReferences",
                                          "definedNames"};
    xmlNode *settings = xml_child(workbook, "calcPr");
    if (settings == NULL) {
        settings = xml_add(workbook, "calcPr");
        for (size_t i = 0; i < G_N_ELEMENTS(earlier); i++) {
            if (xml_child(workbook, earlier[i]) != NULL) {
                xml_place(settings, workbook, xml_child(workbook, earlier[i]));
            }
        }
    }
    xml_set(settings, "fullCalcOnLoad", "1");
}

void xlsx_edit(Package *package, RowPlan *plan) {
    g_auto(XlsxBook) book = {0};
    if (!xlsx_book_read(&book, package)) {
        return;
    }
    const xmlNode *own = xml_child(xml_child(book.root, "sheets"), "sheet");
    while (own != NULL && !(xml_has(own, "name", plan->before->source->name) &&
                            xlsx_sheet_part(&book, own) != NULL)) {
        own = xml_sibling(own, "sheet");
    }
    const char *own_part = xlsx_sheet_part(&book, own);
    if (own_part == NULL) {
        package_damaged(package, plan->before->source->name, "this sheet is missing");
        return;
    }
    g_autoptr(GPtrArray) renames = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) shared_formulas = xlsx_shared_formulas_new();
    SheetRow *header = sheet_row_copy(plan->rows[0].cells);
    Editor editor = {{package, plan, header, renames, false}, &book, false, shared_formulas, 0};
    xlsx_follow_in_attachments(&editor.follower, own_part);
    XML_EACH(sheet, xml_child(book.root, "sheets"), "sheet") {
        const char *part = xlsx_sheet_part(&book, sheet);
        if (part != NULL && (sheet == own || plan->moves_rows || renames->len > 0)) {
            edit_sheet(&editor, part, sheet == own);
        }
    }
    xlsx_follow(&editor.follower, book.root, row_plan_change(plan, WORKBOOK_XLSX, false, NULL));
    sheet_row_free(header);
    ask_for_recalculation(book.root);
    xml_write(package, book.part, book.root);
    if (plan->moves_rows || plan->replaces_formulas) {
        remove_calculation_chain(&book, package);
    }
}
