// Decks, hands and stacks for tests. Anything that goes wrong fails the test.
#pragma once

#include "model/deck.h"

// Each returns a reference. `name` is a file in tests/data; `ini` may be NULL.
const Deck *test_deck(const char *name);
const Deck *test_deck_from_text(const char *csv, const char *ini);
// From names split by "|".
Stack test_stack(const Deck *deck, const char *names);
Hand test_hand(const Deck *deck, const char *names);
