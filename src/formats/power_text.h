// A combat power as a file or a command gives it.
#pragma once

#include "base/problems.h"
#include "tables/decimal.h"

// Reads a power, or reports why it is none.
bool power_read(const char *text, Where where, Decimal *power, Problems *problems);
// Why a power such as 1.500 may not be what its writer meant; or NULL.
char *power_doubt(const char *text);
// power_read, with that as a warning.
bool power_read_typed(const char *text, Where where, Decimal *power, Problems *problems);
