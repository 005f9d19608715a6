#include "rules/symbol.h"

#include <assert.h>

Symbol symbols_first(SymbolSet set) {
    for (Symbol symbol = 0; set != 0; symbol++, set >>= 1) {
        if (set & 1) {
            return symbol;
        }
    }
    return SYMBOL_NONE;
}

int symbols_count(SymbolSet set) {
    int count = 0;
    for (; set != 0; set &= set - 1) {
        count++;
    }
    return count;
}

const char *symbol_standard_key(Symbol symbol) {
    static const char *const keys[SYMBOL_STANDARD_COUNT] = {
        "maneuver",   "shield",   "ward",   "helm",   "armor", "barrier", "blade",
        "fury",       "aim",      "pierce", "spark",  "surge", "flank",   "barrage",
        "affliction", "surround", "heal",   "ambush", "wound", "detect",
    };
    assert(symbol >= 0 && symbol < SYMBOL_STANDARD_COUNT);
    return keys[symbol];
}
