// A deck's sheet, from text or a workbook, with one row for each card.
#pragma once

#include "formats/ini.h"
#include "formats/sheet.h"

// Each returns NULL after an error that no edit of a cell could fix.
Sheet *deck_sheet_from_text(const char *csv, const Ini *ini, const char *file, Problems *problems);
// `name` takes the place of the sheet that the INI file names, unless it is NULL.
Sheet *deck_sheet_from_workbook(GBytes *bytes, const char *name, const Ini *ini, const char *file,
                                Problems *problems);
// Reports that there is no column of names. Returns false.
bool deck_sheet_lacks_names(const Sheet *sheet, const char *file, Problems *problems);
