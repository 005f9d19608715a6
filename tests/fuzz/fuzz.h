// What the fuzz targets share. Beyond not crashing, a reader must explain every refusal, and what
// it accepts must be fit to use. A broken promise aborts.
#pragma once

#include "base/problems.h"
#include "model/crt_lookup.h"
#include "model/deck.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// `result` is what the reader returned: NULL exactly if it reported an error.
void check_problems(const void *result, const Problems *problems);

// The deck's text is valid, it can be played, and it reads back as it was written.
void check_deck(const Deck *deck);
// If the combat can be fought, it lands on one of the table's columns. NULL is the shipped table.
void check_combat(const ResultsTable *table, const CrtCombat *combat);
