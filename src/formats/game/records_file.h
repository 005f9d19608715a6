// The players' records in the user's folder. Every change reads the file afresh under a lock, so
// that two copies of the program lose none of each other's games.
#pragma once

#include "base/problems.h"
#include "model/coach/records.h"

char *records_to_text(Records *records);
// NULL after an error. `file` is for messages.
Records *records_parse(const char *text, const char *file, Problems *problems);
// Empty if there is no file yet; NULL after an error.
Records *records_load(Problems *problems);

typedef struct {
    Records *records;
    int lock;
} RecordsEdit;

// A damaged file is set aside with a warning, and one from a newer version is an error. If it
// returns true, change `records` and call records_commit.
bool records_begin(RecordsEdit *edit, Problems *problems);
bool records_commit(RecordsEdit *edit, Problems *problems);
