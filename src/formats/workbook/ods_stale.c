// Takes stale values out of an ods file. The text that each cell showed stays.
#include "formats/workbook/ods_cells.h"
#include "formats/workbook/stale_values.h"

typedef struct {
    FormulaJudge *judge;
    void *context;
    bool writes;
    const xmlNode *table;
    int line; // of its next row
} Pass;

static XmlFate take_row(xmlNode *row, void *context) {
    Pass *pass = context;
    const xmlNode *table = xml_ancestor(row, "table");
    FormulaCell at = {.sheet = xml_get(table, "name"),
                      .row = table == pass->table ? pass->line : 1};
    pass->table = table;
    pass->line = MIN(at.row + ods_repeats(row), XML_MAX_INT);
    for (xmlNode *cell = ods_next_cell(row, NULL); cell != NULL && at.sheet != NULL;
         cell = ods_next_cell(row, cell)) {
        at.text = ods_formula(cell);
        if (at.text != NULL && pass->judge(at, pass->context)) {
            g_autofree char *shown = ods_read_cell(cell, WORKBOOK_MAX_TEXT);
            ods_clear_value(cell);
            ods_add_paragraphs(cell, shown != NULL ? shown : "");
        }
        at.column = MIN(at.column + ods_repeats(cell), XML_MAX_INT);
    }
    return pass->writes ? XML_FLATTEN : XML_DROP;
}

void ods_judge_formulas(Package *package, FormulaJudge *judge, void *context, bool writes) {
    Pass pass = {.judge = judge, .context = context, .writes = writes};
    g_autoptr(xmlNode) root =
        xml_read(package, ODS_CONTENT, &(XmlVisitor){"table-row", take_row, &pass, true});
    if (root != NULL && writes) {
        xml_write(package, ODS_CONTENT, root);
    }
}
