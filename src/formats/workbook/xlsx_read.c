// Reads the cells of an xlsx file.
#include "formats/workbook/grid.h"
#include "formats/workbook/references.h"
#include "formats/workbook/xlsx_parts.h"

#include <math.h>
#include <string.h>

typedef struct {
    Grid *grid;
    const XlsxBook *book;
    GString *strings;      // the shared ones, each ended by a zero
    GArray *string_starts; // of guint
    GHashTable *shared_formulas;
    int line;
} Reader;

// Of an <si> or an <is>, without its formatting or its guides to pronunciation.
static void append_rich_text(GString *out, const xmlNode *string) {
    xlsx_append_unescaped(out, xml_text(xml_child(string, "t")));
    XML_EACH(run, string, "r") {
        xlsx_append_unescaped(out, xml_text(xml_child(run, "t")));
    }
}

static XmlFate take_string(xmlNode *string, void *context) {
    const Reader *reader = context;
    const guint start = (guint)reader->strings->len;
    g_array_append_val(reader->string_starts, start);
    append_rich_text(reader->strings, string);
    g_string_append_c(reader->strings, '\0');
    grid_spend(reader->grid, 0, reader->strings->len - start + sizeof start);
    return XML_DROP;
}

static char *read_value(const Reader *reader, const xmlNode *cell) {
    const char *last = xml_get(xml_child(cell, "f"), XLSX_LAST_VALUE);
    const char *value =
        last != NULL && xml_child(cell, "v") == NULL ? last : xml_text(xml_child(cell, "v"));
    char *end = NULL;
    const double number = g_ascii_strtod(value, &end);
    if (xml_child(cell, "is") == NULL && *value == '\0') {
        return g_strdup("");
    }
    if (xml_has(cell, "t", "s")) {
        if (end > value && number >= 0 && number < reader->string_starts->len) {
            return g_strdup(reader->strings->str +
                            g_array_index(reader->string_starts, guint, (guint)number));
        }
        package_damaged(reader->grid->package, reader->grid->sheet->source->name,
                        "a cell's text is missing");
    }
    if (xml_has(cell, "t", "b")) {
        return g_strdup(number != 0 || *value == 't' ? "TRUE" : "FALSE");
    }
    if ((xml_has(cell, "t", NULL) || xml_has(cell, "t", "n")) && end > value && *end == '\0' &&
        isfinite(number)) {
        return xlsx_show_number(reader->book, cell, number);
    }
    GString *text = g_string_new(NULL);
    append_rich_text(text, xml_child(cell, "is"));
    xlsx_append_unescaped(text, text->len == 0 ? value : "");
    return g_string_free(text, FALSE);
}

static bool read_cell(const Reader *reader, const xmlNode *cell, int column) {
    const xmlNode *written = xml_child(cell, "f");
    g_autofree char *text = read_value(reader, cell);
    g_autofree char *bare =
        written ? xlsx_formula(reader->shared_formulas, written, reader->line, column) : NULL;
    g_autofree char *formula = bare != NULL ? g_strconcat("=", bare, NULL) : NULL;
    CellBlock array;
    if (xml_has(written, "t", "array") && references_parse_block(xml_get(written, "ref"), &array)) {
        array.is_array = true;
        grid_add_block(reader->grid, array);
    }
    const xmlNode *value = xml_child(cell, "v");
    if (written != NULL && *xml_text(value) == '\0' && xml_child(cell, "is") == NULL &&
        (value == NULL || !xml_has(cell, "t", "str"))) {
        grid_add_unworked(reader->grid, reader->line, column);
    }
    return grid_set(reader->grid, reader->line, column, text, formula);
}

static XmlFate take_row(xmlNode *row, void *context) {
    Reader *reader = context;
    CellBlock merged;
    if (xml_is(row, "mergeCell") && references_parse_block(xml_get(row, "ref"), &merged)) {
        grid_add_block(reader->grid, merged);
    }
    if (!xml_is(row, "row")) {
        return XML_DROP;
    }
    reader->line = xml_get_int(row, "r", MIN(reader->line + 1, XML_MAX_INT));
    int column = -1;
    XML_EACH(cell, row, "c") {
        column = xlsx_cell_column(cell, column);
        if (cell->children != NULL && !read_cell(reader, cell, column)) {
            break;
        }
    }
    return XML_DROP;
}

void xlsx_read(Grid *grid) {
    g_auto(XlsxBook) book = {0};
    if (!xlsx_book_read(&book, grid->package)) {
        return;
    }
    g_autoptr(GString) strings = g_string_new(NULL);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) shared_formulas = xlsx_shared_formulas_new();
    Reader reader = {grid, &book, strings, starts, shared_formulas, 0};
    const char *strings_part = xlsx_related(book.relations, NULL, "sharedStrings");
    if (package_has(grid->package, strings_part)) {
        xml_free(xml_read(grid->package, strings_part,
                          &(XmlVisitor){"si", take_string, &reader, false}));
    }
    // The strings are counted again in the cells that show them.
    grid->bytes = 0;
    XML_EACH(sheet, xml_child(book.root, "sheets"), "sheet") {
        const char *part = package_has_failed(grid->package) ? NULL : xlsx_sheet_part(&book, sheet);
        const bool shown = xml_has(sheet, "state", NULL) || xml_has(sheet, "state", "visible");
        if (part != NULL && grid_begin_sheet(grid, xml_get(sheet, "name"), !shown)) {
            reader.line = 0;
            g_hash_table_remove_all(shared_formulas);
            xml_free(xml_read(grid->package, part, &(XmlVisitor){NULL, take_row, &reader, false}));
        }
    }
}
