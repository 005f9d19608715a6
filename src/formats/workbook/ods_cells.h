// The cells of an ods file, where one element may stand for many that are alike.
#pragma once

#include "formats/workbook/xml.h"

#define ODS_CONTENT "content.xml"
#define ODS_NAMESPACE "urn:oasis:names:tc:opendocument:xmlns:"

// The row's cell after this one, or for NULL its first. A cell under a merged one counts.
xmlNode *ods_next_cell(const xmlNode *row, const xmlNode *cell);
// How many cells or rows the element stands for.
int ods_repeats(const xmlNode *node);
void ods_set_repeats(xmlNode *node, int count);
// The element of this cell alone, split from a run or added as need be.
xmlNode *ods_own_cell(xmlNode *row, int column);

// As it shows, but a number is without units or separators of thousands. NULL for a formula that
// has never been worked out. Text past `max_bytes` may be left out.
char *ods_read_cell(const xmlNode *cell, size_t max_bytes);
// From its equals sign on, or NULL.
const char *ods_formula(const xmlNode *cell);
// Takes out its value and its text, and leaves any formula.
void ods_clear_value(xmlNode *cell);
void ods_add_paragraphs(xmlNode *cell, const char *text);
// Replaces its value or formula, and keeps its style, its note and what is drawn on it.
void ods_write_cell(xmlNode *cell, const char *text);
bool ods_is_empty(const xmlNode *row);
// Those that are written here, which every spreadsheet uses too.
void ods_declare_prefixes(xmlNode *root);
