// What an edit does to a sheet, in terms that both formats share: which rows stay, move, appear and
// go, and which cells are written.
#pragma once

#include "formats/workbook/references.h"
#include "formats/workbook/xml.h"

typedef enum { ROW_STAYS, ROW_MOVES, ROW_IS_NEW } RowKind;

typedef struct {
    RowKind kind;
    int from; // its number before; for a new row, that of the row whose formats it takes
    int to;
    const SheetRow *old; // the row at `from`
    const SheetRow *cells;
    bool *writes; // for each column
    xmlNode *node;
} PlannedRow;

typedef struct {
    const Sheet *before;
    PlannedRow *rows; // the header, then the rows as they are to be
    int count, width;
    RowMap map;
    bool moves_rows, writes_cells, replaces_formulas;
    GArray *unmerged; // of CellBlock: merged cells that no longer belong together
    int lost_references;
    GHashTable *nodes; // from the number of the header or a card's row to its element
} RowPlan;

// NULL if the edit would split an array formula.
RowPlan *row_plan_new(SheetEdit edit, Package *package);
void row_plan_free(RowPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowPlan, row_plan_free)

// Whether the row of this number is the header or a card's, whose element the plan needs.
bool row_plan_needs(const RowPlan *plan, int line);
void row_plan_give(RowPlan *plan, int line, xmlNode *node);
xmlNode *row_plan_node(const RowPlan *plan, int line);
bool row_plan_unmerges(const RowPlan *plan, int top, int left);
// Copies, moves and deletes the elements, and sets each row's `node`.
bool row_plan_arrange(RowPlan *plan, Package *package);
// For the formulas of the workbook, or with a `row`, for those in it.
ReferenceChange row_plan_change(RowPlan *plan, WorkbookFormat format, bool on_sheet,
                                const PlannedRow *row);

void xlsx_edit(Package *package, RowPlan *plan);
void ods_edit(Package *package, RowPlan *plan);

typedef struct {
    const char *name;
    const GPtrArray *rows;  // of SheetRow *
    const SheetRow *header; // one of them
    int width;
    const int *letters; // how many each column has room for
} NewSheet;

// These fill an empty package.
void xlsx_create(Package *package, const NewSheet *sheet);
void ods_create(Package *package, const NewSheet *sheet);
