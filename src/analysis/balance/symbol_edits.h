// The edits that are worth proposing for one of side A's cards, and rules to try them in.
#pragma once

#include "analysis/balance/symbol_uses.h"
#include "analysis/tune.h"

enum { CARD_EDITS_MAX = 2 * SYMBOL_MAX };

// Each that adds or removes a symbol which does something there. `holdings` are each side's.
INTERNAL int symbol_edits_list(const SupplyPair *pair, const Holdings holdings[SIDE_COUNT],
                               CardId card, SymbolEdit edits[CARD_EDITS_MAX]);
// False if the card would then play exactly as another of side A's does.
INTERNAL bool symbol_edit_keeps_distinct(const SupplyPair *pair, SymbolEdit edit);

// A pair whose cards may be changed. It points into itself, so it is kept on the heap; free() it.
typedef struct {
    SupplyPair pair;
    Rules rules;
    Card cards[];
} EditedPair;

// NULL if there is no memory.
INTERNAL EditedPair *edited_pair_new(const SupplyPair *pair);
// Doing it again undoes it.
INTERNAL void edited_pair_toggle(EditedPair *edited, SymbolEdit edit);
