// The symbols on cards and dice, and sets of them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A deck's own symbols take the values from SYMBOL_STANDARD_COUNT up to SYMBOL_MAX - 1.
typedef enum {
    SYMBOL_NONE = -1,
    SYMBOL_MANEUVER,
    SYMBOL_SHIELD,
    SYMBOL_WARD,
    SYMBOL_HELM,
    SYMBOL_ARMOR,
    SYMBOL_BARRIER,
    SYMBOL_BLADE,
    SYMBOL_FURY,
    SYMBOL_AIM,
    SYMBOL_PIERCE,
    SYMBOL_SPARK,
    SYMBOL_SURGE,
    SYMBOL_FLANK,
    SYMBOL_BARRAGE,
    SYMBOL_AFFLICTION,
    SYMBOL_SURROUND,
    SYMBOL_HEAL,
    SYMBOL_AMBUSH,
    SYMBOL_WOUND,
    SYMBOL_DETECT,
    SYMBOL_STANDARD_COUNT,
    SYMBOL_MAX = 64,
} Symbol;

typedef uint64_t SymbolSet;

#define SYMBOL_BIT(symbol) ((SymbolSet)1 << (symbol))

static inline bool symbols_have(SymbolSet set, Symbol symbol) {
    return (set & SYMBOL_BIT(symbol)) != 0;
}

// The lowest symbol in the set, or SYMBOL_NONE.
Symbol symbols_first(SymbolSet set);
int symbols_count(SymbolSet set);
// The word that files use for a standard symbol: "shield".
const char *symbol_standard_key(Symbol symbol);
