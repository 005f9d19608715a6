// Workbooks for tests: those that spreadsheets wrote, in data/workbooks, and ones made of markup.
#pragma once

#include <glib.h>

#define WORKBOOKS TEST_DATA "/workbooks/"

// Copies one into the scratch folder under this name, and returns its path.
const char *workbook_copy(const char *sample, const char *name);
// The text of one part of a file, for the caller to g_free.
char *workbook_part(const char *path, const char *part);

// A workbook with `markup` as the whole of its one sheet's part, or as the content of an ods file.
GBytes *xlsx_of_part(GBytes *markup);
GBytes *ods_of_part(GBytes *markup);
// Writes a file of these rows to the scratch folder, in the format that its name says.
const char *workbook_of_rows(const char *name, const char *rows);
