// A number as an Excel format code shows it, but without units or separators of thousands, so that
// a cost is still a number.
#pragma once

#include <stdbool.h>

enum { NUMBER_FORMAT_MAX_BYTES = 255 };

// The code of one of the numbered formats that every workbook has; "" for General.
const char *number_format_built_in(int id);
// Dates count days from 1900, or from 1904 in some workbooks.
char *number_format_apply(const char *code, double value, bool from_1904);
// Whether the General format shows some number as exactly this text.
bool number_is_plain(const char *text);
