// Which symbols can make a difference to a side, given what its cards and the enemy's have.
#pragma once

#include "analysis/balance/supply_pair.h"
#include "analysis/linkage_private.h"

// All that a side's cards have between them.
typedef struct {
    SymbolSet fronts, backs;
    bool modes[MODE_COUNT];
} Holdings;

typedef struct {
    SymbolSet anywhere;            // on any front
    SymbolSet in_mode[MODE_COUNT]; // only on a front that has the mode
    SymbolSet on_backs;
} SymbolUses;

INTERNAL Holdings holdings_of(const SupplyPair *pair, Side side);
INTERNAL SymbolUses symbol_uses_of(const Dice *dice, const Holdings *own, const Holdings *enemy);
// Side A's.
INTERNAL SymbolUses symbol_uses_in_pair(const SupplyPair *pair);
INTERNAL SymbolSet working_front(const SymbolUses *uses, const Card *card);
