// Writes a cell of an xlsx file.
#pragma once

#include "formats/workbook/xlsx_parts.h"

// Replaces its value or formula and keeps its style. Text becomes a number only if that would show
// the same. `book` is NULL for a workbook with no number formats.
void xlsx_write_cell(const XlsxBook *book, xmlNode *cell, const char *text);
// As text, whatever it looks like.
void xlsx_write_text(xmlNode *cell, const char *text);
void xlsx_place_cell(xmlNode *cell, int column, int line);
