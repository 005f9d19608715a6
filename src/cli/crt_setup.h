// The forces and situation that a run of `symbiloc crt` describes.
#pragma once

#include "cli/command.h"
#include "model/crt_lookup.h"

// From --forces or the two arguments, and then the flags.
bool crt_setup_read(Call *call, Forces *forces);
// The flags that need the table: they replace what `use` holds.
bool crt_setup_read_use(Call *call, const ResultsTable *table, CrtTableUse *use);
