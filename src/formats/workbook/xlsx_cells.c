#include "formats/workbook/xlsx_cells.h"

#include "base/text.h"
#include "formats/workbook/number_format.h"
#include "formats/workbook/references.h"

#include <math.h>

// NULL if it must stay text.
static char *as_number(const XlsxBook *book, const xmlNode *cell, const char *text) {
    const bool is_plain = number_is_plain(text);
    const double value = g_ascii_strtod(text, NULL) / (g_str_has_suffix(text, "%") ? 100 : 1);
    if (book == NULL || !isfinite(value)) {
        return is_plain ? g_strdup(text) : NULL;
    }
    g_autofree char *shown = xlsx_show_number(book, cell, value);
    double seen = 0;
    if (is_plain) {
        return text_parse_number(shown, &seen) && seen == value ? g_strdup(text) : NULL;
    }
    return g_str_equal(shown, text) ? number_format_apply("", value, false) : NULL;
}

void xlsx_write_text(xmlNode *cell, const char *text) {
    xmlNodeSetContent(cell, NULL);
    // The last two point to what is known about the old value.
    xml_set(cell, "t", NULL);
    xml_set(cell, "cm", NULL);
    xml_set(cell, "vm", NULL);
    if (*text != '\0') {
        g_autofree char *escaped = xlsx_escape(text);
        xmlNode *string = xml_add(xml_add(cell, "is"), "t");
        xml_set(cell, "t", "inlineStr");
        xml_set(string, "xml:space", "preserve");
        xml_set_text(string, escaped);
    }
}

void xlsx_write_cell(const XlsxBook *book, xmlNode *cell, const char *text) {
    const bool is_boolean =
        xml_has(cell, "t", "b") && (g_str_equal(text, "TRUE") || g_str_equal(text, "FALSE"));
    g_autofree char *number = as_number(book, cell, text);
    xlsx_write_text(cell, number != NULL || is_boolean ? "" : text);
    if (number != NULL) {
        xml_set_text(xml_add(cell, "v"), number);
    } else if (is_boolean) {
        xml_set(cell, "t", "b");
        xml_set_text(xml_add(cell, "v"), *text == 'T' ? "1" : "0");
    }
}

void xlsx_place_cell(xmlNode *cell, int column, int line) {
    g_autofree char *name = references_cell_name(column, line);
    xml_set(cell, "r", name);
}
