// The findings about a deck's balance, in words.
#pragma once

#include "model/deck_balance.h"

// "outclassed", "stalemate" and so on.
const char *finding_key(FindingKind kind);
// A few words to head the findings of that kind.
const char *finding_heading(FindingKind kind);
// One sentence, for the caller to g_free.
char *finding_text(const Deck *deck, const Balance *balance, const Finding *finding);
