// printer.ini, which keeps the paper, layout, margin and offset for the next start.
#pragma once

#include "print/options.h"

// What the file lacks is left alone, but for the paper, which then suits the user's country.
void printer_file_read(PrintOptions *options);
void printer_file_write(const PrintOptions *options);
