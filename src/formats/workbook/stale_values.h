// Formulas are not worked out here, and LibreOffice trusts the values that a file holds for them.
// So each value that an edit may have changed is taken out, and only noted for this program to
// show.
#pragma once

#include "formats/workbook/row_plan.h"

typedef struct {
    const char *sheet;
    int row, column;
    const char *text;
} FormulaCell;

// True to have the value taken out.
typedef bool FormulaJudge(FormulaCell cell, void *context);

// Each goes through every formula of the workbook, in the order of the file. Nothing is changed
// unless `writes`.
void xlsx_judge_formulas(Package *package, FormulaJudge *judge, void *context, bool writes);
void ods_judge_formulas(Package *package, FormulaJudge *judge, void *context, bool writes);

// `edited` is a workbook on which the plan has been carried out. NULL after an error.
GBytes *stale_values_remove(GBytes *edited, WorkbookFormat format, const RowPlan *plan,
                            const char *file, Problems *problems);
