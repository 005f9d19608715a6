// A results table that was pasted, while its user corrects it and until it is kept.
#pragma once

#include "formats/tables/crt_file.h"

typedef struct {
    GPtrArray *rows; // of SheetRow *; a row's line is one more than its index
    GString *name;
    char *path;         // that it was kept in before, or NULL
    GPtrArray *earlier; // the `rows` before each change
    int typed_cell;     // that the last change was typed into, or -1

    // How it reads now.
    ResultsTable *table; // NULL if it has errors
    Problems *problems;
    GArray *roles; // of CellRole, row by row
    int width;
    int header; // its row
} TableDraft;

// NULL, with the reason, if the text has no cells at all or is too large.
TableDraft *table_draft_paste(const char *text, Problems *problems);
// From one of the kept tables.
TableDraft *table_draft_open(const char *path, Problems *problems);
void table_draft_free(TableDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableDraft, table_draft_free)

const char *table_draft_cell(const TableDraft *draft, int row, int column);
CellRole table_draft_role(const TableDraft *draft, int row, int column);
void table_draft_set_cell(TableDraft *draft, int row, int column, const char *text);
// Many games leave a cell empty where nothing happens. Filling writes a dash in each.
bool table_draft_lacks_results(const TableDraft *draft);
void table_draft_fill_results(TableDraft *draft);
// There must be a change in `earlier`.
void table_draft_undo(TableDraft *draft);
// `cells` is NULL-ended.
void table_draft_insert_row(TableDraft *draft, int row, const char *const *cells);
void table_draft_remove_row(TableDraft *draft, int row);
void table_draft_remove_column(TableDraft *draft, int column);
void table_draft_set_dice(TableDraft *draft, CrtDice dice);
// Writes it among the kept tables, never over another. Returns its path, or NULL after an error.
char *table_draft_keep(const TableDraft *draft, Problems *problems);

// The paths of the tables that have been kept.
GStrv kept_tables(void);
