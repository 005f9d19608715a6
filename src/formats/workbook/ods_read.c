// Reads the cells of an ods file, whose sheets are all in one part.
#include "formats/workbook/grid.h"
#include "formats/workbook/ods_cells.h"

#include <string.h>

typedef struct {
    Grid *grid;
    const xmlNode *table;
    GHashTable *hidden_styles; // their names
    bool wanted;
    int line; // of the next row
} Reader;

static void find_hidden_styles(const Reader *reader) {
    const xmlNode *document = xml_ancestor(reader->table, "document-content");
    XML_EACH(style, xml_child(document, "automatic-styles"), "style") {
        if (xml_has(xml_child(style, "table-properties"), "display", "false") &&
            xml_get(style, "name") != NULL) {
            g_hash_table_add(reader->hidden_styles, g_strdup(xml_get(style, "name")));
        }
    }
}

static void begin_table(Reader *reader, const xmlNode *table) {
    const bool is_first = reader->table == NULL;
    reader->table = table;
    reader->line = 1;
    if (is_first) {
        find_hidden_styles(reader);
    }
    const char *style = xml_get(table, "style-name");
    const char *name = xml_get(table, "name");
    reader->wanted = name != NULL &&
                     grid_begin_sheet(reader->grid, name,
                                      style && g_hash_table_contains(reader->hidden_styles, style));
}

static void add_blocks(Grid *grid, const xmlNode *cell, int line, int column) {
    grid_add_block(grid,
                   (CellBlock){line, line + xml_get_int(cell, "number-rows-spanned", 1) - 1, column,
                               column + xml_get_int(cell, "number-columns-spanned", 1) - 1, false});
    grid_add_block(
        grid,
        (CellBlock){line, line + xml_get_int(cell, "number-matrix-rows-spanned", 1) - 1, column,
                    column + xml_get_int(cell, "number-matrix-columns-spanned", 1) - 1, true});
}

// False if the row is empty, or after an error.
static bool read_row(Grid *grid, const xmlNode *row, int line, bool is_repeat) {
    const int cells_before = grid->cells;
    int column = 0;
    int looked_at = 0;
    for (const xmlNode *cell = ods_next_cell(row, NULL); cell != NULL;
         column = MIN(column + ods_repeats(cell), XML_MAX_INT), cell = ods_next_cell(row, cell)) {
        looked_at++;
        if (!xml_is(cell, "table-cell") || (cell->children == NULL && cell->properties == NULL)) {
            continue;
        }
        add_blocks(grid, cell, line, column);
        g_autofree char *text = ods_read_cell(cell, WORKBOOK_MAX_TEXT);
        const char *formula = ods_formula(cell);
        if (formula != NULL && xml_get(cell, "value-type") == NULL &&
            (text == NULL || *text != '\0')) {
            grid_add_unworked(grid, line, column);
        }
        const int cells = grid->cells;
        for (int i = 0; i < ods_repeats(cell) && (i == 0 || grid->cells > cells); i++) {
            if (!grid_set(grid, line, column + i, text != NULL ? text : "", formula)) {
                return false;
            }
        }
    }
    // Each repeat is work, however few of its cells are filled.
    return grid->cells > cells_before && grid_spend(grid, 0, is_repeat ? looked_at * 8 : 0);
}

static XmlFate take_row(xmlNode *row, void *context) {
    Reader *reader = context;
    const xmlNode *table = xml_ancestor(row, "table");
    if (table == NULL || !xml_is(table->parent, "spreadsheet")) {
        return XML_DROP;
    }
    if (table != reader->table) {
        begin_table(reader, table);
    }
    const int repeats = ods_repeats(row);
    int done = 0;
    while (reader->wanted && done < repeats &&
           read_row(reader->grid, row, reader->line + done, done > 0)) {
        done++;
    }
    reader->line = MIN(reader->line + repeats, XML_MAX_INT);
    return XML_DROP;
}

static bool is_encrypted(Package *package) {
    const char *part = "META-INF/manifest.xml";
    g_autoptr(xmlNode) manifest = package_has(package, part) ? xml_read(package, part, NULL) : NULL;
    XML_EACH(entry, manifest, "file-entry") {
        if (xml_child(entry, "encryption-data") != NULL) {
            return true;
        }
    }
    return false;
}

void ods_read(Grid *grid) {
    if (is_encrypted(grid->package)) {
        package_encrypted(grid->package);
        return;
    }
    g_autoptr(GHashTable) hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {.grid = grid, .hidden_styles = hidden};
    g_autoptr(xmlNode) root =
        xml_read(grid->package, ODS_CONTENT, &(XmlVisitor){"table-row", take_row, &reader, false});
    if (xml_child(xml_child(root, "body"), "spreadsheet") == NULL) {
        package_fail(grid->package, "this is an OpenDocument file, but not a spreadsheet");
    }
}
