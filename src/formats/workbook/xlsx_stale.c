// Takes stale values out of an xlsx file.
#include "formats/workbook/stale_values.h"
#include "formats/workbook/xlsx_parts.h"

#define COMPATIBILITY "http://schemas.openxmlformats.org/markup-compatibility/2006"

typedef struct {
    FormulaJudge *judge;
    void *context;
    bool writes, changed;
    GHashTable *shared_formulas;
    FormulaCell at;
} Pass;

// The format lets a file hold more than a spreadsheet knows, if it says what may be ignored.
static xmlNs *own_namespace(xmlDoc *document) {
    xmlNode *root = xmlDocGetRootElement(document);
    xmlNs *own = xmlSearchNs(document, root, BAD_CAST "symbiloc");
    if (own == NULL) {
        const char *others = xml_get(root, "Ignorable");
        g_autofree char *ignorable = g_strjoin(" ", "symbiloc", others, NULL);
        xmlNs *rules = xmlSearchNsByHref(document, root, BAD_CAST COMPATIBILITY);
        xmlSetNsProp(root,
                     rules != NULL ? rules : xmlNewNs(root, BAD_CAST COMPATIBILITY, BAD_CAST "mc"),
                     BAD_CAST "Ignorable", BAD_CAST ignorable);
        own = xmlNewNs(root, BAD_CAST "urn:symbiloc", BAD_CAST "symbiloc");
    }
    return own;
}

static XmlFate take_row(xmlNode *row, void *context) {
    Pass *pass = context;
    pass->at.row = xml_get_int(row, "r", MIN(pass->at.row + 1, XML_MAX_INT));
    pass->at.column = -1;
    XML_EACH(cell, row, "c") {
        pass->at.column = xlsx_cell_column(cell, pass->at.column);
        xmlNode *formula = xml_child(cell, "f");
        xmlNode *value = xml_child(cell, "v");
        g_autofree char *text = formula != NULL ? xlsx_formula(pass->shared_formulas, formula,
                                                               pass->at.row, pass->at.column)
                                                : NULL;
        pass->at.text = text;
        if (text != NULL && pass->judge(pass->at, pass->context) && *xml_text(value) != '\0') {
            xmlSetNsProp(formula, own_namespace(row->doc), BAD_CAST XLSX_LAST_VALUE,
                         BAD_CAST xml_text(value));
            xml_free(value);
            pass->changed = true;
        }
    }
    return pass->writes ? XML_FLATTEN : XML_DROP;
}

void xlsx_judge_formulas(Package *package, FormulaJudge *judge, void *context, bool writes) {
    g_auto(XlsxBook) book = {0};
    if (!xlsx_book_read(&book, package)) {
        return;
    }
    XML_EACH(sheet, xml_child(book.root, "sheets"), "sheet") {
        const char *part = xlsx_sheet_part(&book, sheet);
        g_autoptr(GHashTable) shared_formulas = xlsx_shared_formulas_new();
        Pass pass = {judge, context,         writes,
                     false, shared_formulas, {.sheet = xml_get(sheet, "name")}};
        g_autoptr(xmlNode) root =
            part != NULL ? xml_read(package, part, &(XmlVisitor){"row", take_row, &pass, true})
                         : NULL;
        if (root != NULL && pass.changed) {
            xml_write(package, part, root);
        }
    }
}
