// Files for tests: a folder that is removed when the program ends, and decks to play with.
// Anything that goes wrong fails the test.
#pragma once

#include "model/deck.h"

// A path in the scratch folder; "" is the folder itself. It lasts until the program ends.
const char *scratch_path(const char *name);
// Writes a file there, making its folders, and returns its path.
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);
// A whole file, for the caller to g_free.
char *scratch_read(const char *path);

// Each returns a reference. `name` is a file in tests/data; `ini` may be NULL.
const Deck *test_deck(const char *name);
const Deck *test_deck_from_text(const char *csv, const char *ini);
// From names split by "|".
Stack test_stack(const Deck *deck, const char *names);
Hand test_hand(const Deck *deck, const char *names);
