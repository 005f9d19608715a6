// Makes an ods file of one sheet, with its header in bold.
#include "formats/workbook/ods_cells.h"
#include "formats/workbook/row_plan.h"

#define MEDIA_TYPE "application/vnd.oasis.opendocument.spreadsheet"

enum { MILLIMETRES_A_LETTER = 2 };

static const char MANIFEST[] =
    "<manifest:manifest xmlns:manifest='" ODS_NAMESPACE "manifest:1.0' manifest:version='1.2'>"
    "<manifest:file-entry manifest:full-path='/' manifest:media-type='" MEDIA_TYPE "'/>"
    "<manifest:file-entry manifest:full-path='" ODS_CONTENT "' manifest:media-type='text/xml'/>"
    "</manifest:manifest>";

static const char CONTENT[] =
    "<office:document-content office:version='1.2'"
    " xmlns:office='" ODS_NAMESPACE "office:1.0' xmlns:table='" ODS_NAMESPACE "table:1.0'"
    " xmlns:text='" ODS_NAMESPACE "text:1.0' xmlns:style='" ODS_NAMESPACE "style:1.0'"
    " xmlns:fo='" ODS_NAMESPACE "xsl-fo-compatible:1.0'><office:automatic-styles>"
    "<style:style style:name='heading' style:family='table-cell'>"
    "<style:text-properties fo:font-weight='bold'/></style:style>"
    "</office:automatic-styles></office:document-content>";

static void add_column(xmlNode *root, xmlNode *table, int column, int letters) {
    g_autofree char *name = g_strdup_printf("co%d", column + 1);
    g_autofree char *width = g_strdup_printf("%dmm", letters * MILLIMETRES_A_LETTER);
    xmlNode *style = xml_add(xml_child(root, "automatic-styles"), "style:style");
    xml_set(style, "style:name", name);
    xml_set(style, "style:family", "table-column");
    xml_set(xml_add(style, "table-column-properties"), "style:column-width", width);
    xml_set(xml_add(table, "table-column"), "table:style-name", name);
}

static void add_row(xmlNode *table, const SheetRow *cells, bool is_header) {
    if (cells->gap > 0) {
        xmlNode *empty = xml_add(table, "table-row");
        ods_set_repeats(empty, cells->gap);
        xml_add(empty, "table-cell");
    }
    xmlNode *row = xml_add(table, "table-row");
    for (int column = 0; column < MAX(sheet_cell_count(cells), 1); column++) {
        xmlNode *cell = xml_add(row, "table-cell");
        xml_set(cell, "table:style-name", is_header ? "heading" : NULL);
        ods_write_cell(cell, sheet_cell(cells, column));
    }
    xml_flatten(row);
}

void ods_create(Package *package, const NewSheet *sheet) {
    package_put(package, "mimetype", g_bytes_new_static(MEDIA_TYPE, sizeof MEDIA_TYPE - 1));
    g_autoptr(xmlNode) manifest = xml_parse(MANIFEST);
    xml_write(package, "META-INF/manifest.xml", manifest);
    g_autoptr(xmlNode) root = xml_parse(CONTENT);
    xmlNode *table = xml_add(xml_add(xml_add(root, "body"), "spreadsheet"), "table:table");
    xml_set(table, "table:name", sheet->name);
    for (int column = 0; column < sheet->width; column++) {
        add_column(root, table, column, sheet->letters[column]);
    }
    for (guint i = 0; i < sheet->rows->len; i++) {
        add_row(table, sheet->rows->pdata[i], sheet->rows->pdata[i] == sheet->header);
    }
    xml_write(package, ODS_CONTENT, root);
}
