// Odds tables as CSV files and workbooks; docs/tables.md describes them.
#pragma once

#include "base/problems.h"
#include "tables/crt_table.h"

#include <stdlib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrtTable, free)

// Each returns NULL after an error. A NULL `path` reads the shipped table.
CrtTable *crt_file_read(const char *path, Problems *problems);
// `text` is as input_decode gives it, and `file` is for messages.
CrtTable *crt_file_parse(const char *text, const char *file, Problems *problems);
// True if the text is meant as an odds table, whether or not it is a good one.
bool crt_file_recognises(const char *text);
bool crt_file_recognises_workbook(const char *path);
