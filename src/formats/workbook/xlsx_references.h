// Keeps the formulas, ranges, tables, charts and notes of an xlsx file pointing at the same cells
// when a sheet is edited.
#pragma once

#include "formats/workbook/row_plan.h"

typedef struct {
    Package *package;
    RowPlan *plan;
    SheetRow *header;   // to be written, in which a table's blank headings are filled in
    GPtrArray *renames; // for each renamed column of a table: "Table[", "[old]" and "[new]"
    bool changed;       // since the caller last cleared it
} XlsxFollower;

// All within the element, but for the rows of a sheet.
void xlsx_follow(XlsxFollower *follower, xmlNode *element, ReferenceChange change);
// Every part but the workbook and its sheets. It comes first, since it finds the renames.
void xlsx_follow_in_attachments(XlsxFollower *follower, const char *sheet_part);
