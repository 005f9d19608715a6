// quantities.csv, which tells a shop how many of each image to print.
#pragma once

#include "formats/sheet.h"

#define QUANTITIES_FILE "quantities.csv"

Sheet *quantities_sheet_new(void);
// `front` and `back` are file names; `back` is empty for a sticker.
void quantities_add(Sheet *sheet, const char *name, int count, const char *front, const char *back);
// Tells it from a deck, which may have the very same headings.
bool quantities_recognises(const Sheet *sheet);
