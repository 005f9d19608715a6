// A deck's counts in the form that dealing takes.
#pragma once

#include "model/deck.h"

// The copies of each card, for a Supply. The caller g_frees it.
int *deck_counts(const Deck *deck);
