// For tests that interrupt an export.
#pragma once

// The path of a deck that takes seconds to export.
const char *long_deck(void);
int count_files(const char *folder);
