#include "formats/workbook/ods_cells.h"

#include "formats/workbook/number_format.h"

#include <math.h>
#include <string.h>

xmlNode *ods_next_cell(const xmlNode *row, const xmlNode *cell) {
    xmlNode *next = cell != NULL ? cell->next : row->children;
    while (next != NULL && !xml_is(next, "table-cell") && !xml_is(next, "covered-table-cell")) {
        next = next->next;
    }
    return next;
}

static const char *repeat_attribute(const xmlNode *node) {
    return xml_is(node, "table-row") ? "number-rows-repeated" : "number-columns-repeated";
}

int ods_repeats(const xmlNode *node) {
    const int count = xml_get_int(node, repeat_attribute(node), 1);
    return MAX(count, 1);
}

void ods_set_repeats(xmlNode *node, int count) {
    g_autofree char *number = g_strdup_printf("%d", count);
    xml_set(node, repeat_attribute(node), NULL);
    if (count > 1) {
        xmlNewNsProp(node, node->ns, BAD_CAST repeat_attribute(node), BAD_CAST number);
    }
}

// Leaves the first `count` of the run in the element, and returns the rest.
static xmlNode *split_run(xmlNode *cell, int count) {
    xmlNode *rest = xml_copy(cell);
    xml_place(rest, cell->parent, cell);
    ods_set_repeats(rest, ods_repeats(cell) - count);
    ods_set_repeats(cell, count);
    return rest;
}

xmlNode *ods_own_cell(xmlNode *row, int column) {
    xmlNode *cell = ods_next_cell(row, NULL);
    for (; cell != NULL && column >= ods_repeats(cell); cell = ods_next_cell(row, cell)) {
        column -= ods_repeats(cell);
    }
    if (cell == NULL) {
        cell = xml_add(row, "table-cell");
        ods_set_repeats(cell, column + 1);
    }
    if (column > 0) {
        cell = split_run(cell, column);
    }
    if (ods_repeats(cell) > 1) {
        split_run(cell, 1);
    }
    return cell;
}

static void append_text(GString *out, const xmlNode *element, size_t max_bytes) {
    for (const xmlNode *node = element->children; node != NULL && out->len <= max_bytes;
         node = node->next) {
        if (node->type == XML_TEXT_NODE) {
            g_string_append(out, (const char *)node->content);
        } else if (xml_is(node, "s")) {
            for (int left = xml_get_int(node, "c", 1); left > 0 && out->len <= max_bytes; left--) {
                g_string_append_c(out, ' ');
            }
        } else if (xml_is(node, "tab") || xml_is(node, "line-break")) {
            g_string_append_c(out, xml_is(node, "tab") ? '\t' : '\n');
        } else if (!xml_is(node, "annotation") && !xml_is(node, "ruby-text")) {
            append_text(out, node, max_bytes);
        }
    }
}

// The digits that show, if they are the value but for rounding; or else the value itself.
static char *show_number(const char *shown, double value) {
    const char *start = shown + strcspn(shown, "+-0123456789");
    g_autofree char *digits = g_strndup(start, strspn(start, "+-0123456789.,"));
    char *end = NULL;
    const double seen = g_ascii_strtod(g_strdelimit(digits, ",", '.'), &end);
    return end > digits && *end == '\0' && fabs(seen - value) <= 0.5 &&
                   strpbrk(start + strlen(digits), "0123456789") == NULL
               ? g_steal_pointer(&digits)
               : number_format_apply("", value, false);
}

char *ods_read_cell(const xmlNode *cell, size_t max_bytes) {
    static const char *const values[] = {"string-value", "date-value", "time-value", "value"};
    g_autoptr(GString) shown = g_string_new(NULL);
    const xmlNode *first = xml_child(cell, "p");
    XML_EACH(paragraph, cell, "p") {
        g_string_append(shown, paragraph != first ? "\n" : "");
        append_text(shown, paragraph, max_bytes);
    }
    const char *value = xml_get(cell, "value");
    if (xml_has(cell, "value-type", "boolean")) {
        return g_strdup(xml_has(cell, "boolean-value", "true") ? "TRUE" : "FALSE");
    }
    if (value != NULL &&
        (xml_has(cell, "value-type", "float") || xml_has(cell, "value-type", "currency"))) {
        return show_number(shown->str, g_ascii_strtod(value, NULL));
    }
    for (size_t i = 0; first == NULL && i < G_N_ELEMENTS(values); i++) {
        if (xml_get(cell, values[i]) != NULL) {
            return g_strdup(xml_get(cell, values[i]));
        }
    }
    return first == NULL && xml_get(cell, "formula") != NULL ? NULL : g_strdup(shown->str);
}

// A reader joins spaces and drops those at the start, unless they are elements.
void ods_add_paragraphs(xmlNode *cell, const char *text) {
    xmlNode *paragraph = xml_add(cell, "text:p");
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\n') {
            paragraph = xml_add(cell, "text:p");
        } else if (*at == '\t') {
            xml_add(paragraph, "tab");
        } else if (*at == ' ' && (at == text || g_ascii_isspace(at[-1]) || (guchar)at[1] < ' ')) {
            xml_add(paragraph, "s");
        } else {
            const size_t size = 1 + strcspn(at + 1, " \t\n");
            xml_add_text(paragraph, at, size);
            at += size - 1;
        }
    }
}

const char *ods_formula(const xmlNode *cell) {
    const char *written = xml_get(cell, "formula");
    return written != NULL && strchr(written, '=') != NULL ? strchr(written, '=') : written;
}

void ods_clear_value(xmlNode *cell) {
    static const char *const attributes[] = {"value-type",    "value",      "string-value",
                                             "boolean-value", "date-value", "time-value",
                                             "currency"};
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        xml_set(cell, attributes[i], NULL);
    }
    while (xml_child(cell, "p") != NULL) {
        xml_free(xml_child(cell, "p"));
    }
}

void ods_write_cell(xmlNode *cell, const char *text) {
    g_autofree char *digits = g_strndup(text, strlen(text) - g_str_has_suffix(text, "%"));
    const bool has_sign = !g_str_equal(digits, text);
    const bool is_number =
        number_is_plain(digits) && has_sign == xml_has(cell, "value-type", "percentage") &&
        xml_get(cell, "date-value") == NULL && xml_get(cell, "time-value") == NULL &&
        xml_get(cell, "boolean-value") == NULL;
    const bool is_boolean = xml_has(cell, "value-type", "boolean") &&
                            (g_str_equal(text, "TRUE") || g_str_equal(text, "FALSE"));
    ods_clear_value(cell);
    xml_set(cell, "formula", NULL);
    xml_set(cell, "number-matrix-rows-spanned", NULL);
    xml_set(cell, "number-matrix-columns-spanned", NULL);
    if (*text == '\0') {
        return;
    }
    xml_set(cell, "office:value-type",
            is_boolean   ? "boolean"
            : !is_number ? "string"
            : has_sign   ? "percentage"
                         : "float");
    if (is_boolean) {
        xml_set(cell, "office:boolean-value", *text == 'T' ? "true" : "false");
    } else if (is_number) {
        g_autofree char *value =
            number_format_apply("", g_ascii_strtod(digits, NULL) / (has_sign ? 100 : 1), false);
        xml_set(cell, "office:value", value);
    }
    ods_add_paragraphs(cell, text);
}

bool ods_is_empty(const xmlNode *row) {
    const xmlNode *cell = ods_next_cell(row, NULL);
    while (cell != NULL && cell->children == NULL) {
        cell = ods_next_cell(row, cell);
    }
    return cell == NULL;
}

void ods_declare_prefixes(xmlNode *root) {
    xmlNewNs(root, BAD_CAST ODS_NAMESPACE "office:1.0", BAD_CAST "office");
    xmlNewNs(root, BAD_CAST ODS_NAMESPACE "text:1.0", BAD_CAST "text");
}
