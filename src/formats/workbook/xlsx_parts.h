// What the reader and the writer of xlsx files both need: where the parts are, the number formats,
// and the places and formulas of cells.
#pragma once

#include "formats/workbook/xml.h"

// This program's own attribute of a formula, for the value that it had before an edit.
#define XLSX_LAST_VALUE "last-value"

typedef struct {
    char *id, *kind; // the kind is the last word of its type: "worksheet"
    char *part;
} Relation;

// Of Relation, leaving out links to other files. "" stands for the package itself.
GArray *xlsx_relations(Package *package, const char *part);
// NULL matches any id or kind. NULL if there is none.
const char *xlsx_related(const GArray *relations, const char *id, const char *kind);
char *xlsx_relations_part(const char *part);

typedef struct {
    char *part;
    xmlNode *root;
    GArray *relations;
    GPtrArray *formats; // the number format's code for each style
    bool from_1904;
} XlsxBook;

bool xlsx_book_read(XlsxBook *book, Package *package);
void xlsx_book_clear(XlsxBook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(XlsxBook, xlsx_book_clear)
// For a <sheet> of the book; NULL if it holds no cells, as a chart's sheet does not.
const char *xlsx_sheet_part(const XlsxBook *book, const xmlNode *sheet);
char *xlsx_show_number(const XlsxBook *book, const xmlNode *cell, double value);

// Rows and cells may leave out their places, and then follow the one before.
int xlsx_cell_column(const xmlNode *cell, int previous);

// Cells that were filled from one formula name it by a number.
GHashTable *xlsx_shared_formulas_new(void);
// The formula in an <f>, written out for its own cell.
char *xlsx_formula(GHashTable *shared, const xmlNode *formula, int line, int column);
// A character that XML cannot hold is spelt _x000D_.
char *xlsx_escape(const char *text);
void xlsx_append_unescaped(GString *out, const char *text);
