// The files that a deck is made from, so that no output replaces one of them.
#pragma once

#include "base/problems.h"
#include "model/deck.h"

// The deck's CSV, INI, pictures and icons, however a path or link spells them.
GHashTable *deck_sources_new(const Deck *deck);
// False, with an error, if `path` is one of them.
bool deck_sources_check_output(GHashTable *sources, const char *path, Problems *problems);
