// A combat power as a file or a command gives it.
#pragma once

#include "base/problems.h"
#include "tables/decimal.h"

// Reads a power, or reports why it is none.
bool power_read(const char *text, Where where, Decimal *power, Problems *problems);
