// Makes an xlsx file of one sheet, with its header in bold.
#include "formats/workbook/row_plan.h"
#include "formats/workbook/xlsx_cells.h"

#define SCHEMAS "http://schemas.openxmlformats.org/"
#define MAIN SCHEMAS "spreadsheetml/2006/main"
#define RELATIONS SCHEMAS "officeDocument/2006/relationships"
#define LIST_OF_RELATIONS "<Relationships xmlns='" SCHEMAS "package/2006/relationships'>"
#define RELATION(id, kind, target)                                                                 \
    "<Relationship Id='" id "' Type='" RELATIONS "/" kind "' Target='" target "'/>"
#define CONTENT(part, kind)                                                                        \
    "<Override PartName='" part "' ContentType='application/"                                      \
    "vnd.openxmlformats-officedocument.spreadsheetml." kind "+xml'/>"

// clang-format off
static const char *const FIXED_PARTS[][2] = {
    {"[Content_Types].xml",
     "<Types xmlns='" SCHEMAS "package/2006/content-types'>"
     "<Default Extension='rels' "
     "ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
     "<Default Extension='xml' ContentType='application/xml'/>"
     CONTENT("/xl/workbook.xml", "sheet.main")
     CONTENT("/xl/worksheets/sheet1.xml", "worksheet")
     CONTENT("/xl/styles.xml", "styles")
     "</Types>"},
    {"_rels/.rels",
     LIST_OF_RELATIONS RELATION("rId1", "officeDocument", "xl/workbook.xml") "</Relationships>"},
    {"xl/_rels/workbook.xml.rels",
     LIST_OF_RELATIONS
     RELATION("rId1", "worksheet", "worksheets/sheet1.xml")
     RELATION("rId2", "styles", "styles.xml")
     "</Relationships>"},
    {"xl/styles.xml",
     "<styleSheet xmlns='" MAIN "'>"
     "<fonts count='2'><font><sz val='11'/><name val='Calibri'/></font>"
     "<font><b/><sz val='11'/><name val='Calibri'/></font></fonts>"
     "<fills count='2'><fill><patternFill patternType='none'/></fill>"
     "<fill><patternFill patternType='gray125'/></fill></fills>"
     "<borders count='1'><border><left/><right/><top/><bottom/><diagonal/></border></borders>"
     "<cellStyleXfs count='1'><xf numFmtId='0' fontId='0' fillId='0' borderId='0'/></cellStyleXfs>"
     "<cellXfs count='2'><xf numFmtId='0' fontId='0' fillId='0' borderId='0' xfId='0'/>"
     "<xf numFmtId='0' fontId='1' fillId='0' borderId='0' xfId='0' applyFont='1'/></cellXfs>"
     "<cellStyles count='1'><cellStyle name='Normal' xfId='0' builtinId='0'/></cellStyles>"
     "</styleSheet>"},
};
// clang-format on

static void add_row(xmlNode *data, const SheetRow *cells, int line, bool is_header) {
    xmlNode *row = xml_add(data, "row");
    xml_set_int(row, "r", line);
    for (int column = 0; column < sheet_cell_count(cells); column++) {
        if (*sheet_cell(cells, column) != '\0') {
            xmlNode *cell = xml_add(row, "c");
            xlsx_place_cell(cell, column, line);
            xml_set(cell, "s", is_header ? "1" : NULL);
            xlsx_write_cell(NULL, cell, sheet_cell(cells, column));
        }
    }
    xml_flatten(row);
}

void xlsx_create(Package *package, const NewSheet *sheet) {
    for (size_t i = 0; i < G_N_ELEMENTS(FIXED_PARTS); i++) {
        g_autoptr(xmlNode) part = xml_parse(FIXED_PARTS[i][1]);
        xml_write(package, FIXED_PARTS[i][0], part);
    }
    g_autoptr(xmlNode) book =
        xml_parse("<workbook xmlns='" MAIN "' xmlns:r='" RELATIONS "'>"
                  "<sheets><sheet sheetId='1' r:id='rId1'/></sheets></workbook>");
    xml_set(xml_child(xml_child(book, "sheets"), "sheet"), "name", sheet->name);
    xml_write(package, "xl/workbook.xml", book);

    g_autoptr(xmlNode) root = xml_parse("<worksheet xmlns='" MAIN "'/>");
    xmlNode *columns = xml_add(root, "cols");
    for (int column = 0; column < sheet->width; column++) {
        xmlNode *entry = xml_add(columns, "col");
        xml_set(entry, "customWidth", "1");
        xml_set_int(entry, "min", column + 1);
        xml_set_int(entry, "max", column + 1);
        xml_set_int(entry, "width", sheet->letters[column]);
    }
    xmlNode *data = xml_add(root, "sheetData");
    int line = 0;
    for (guint i = 0; i < sheet->rows->len; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        add_row(data, row, line += row->gap + 1, row == sheet->header);
    }
    xml_write(package, "xl/worksheets/sheet1.xml", root);
}
