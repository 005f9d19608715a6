// A few units made in code, so that the rules are tested without any file.
#pragma once

#include "rules/battle.h"

#define BIT(name) SYMBOL_BIT(SYMBOL_##name)

enum {
    PEASANTS, // no symbols at all
    KNIGHTS,  // cannot hurt one another
    PIKEMEN,  // always hit peasants
    ASSASSINS,
    RANGERS,
    CLERICS,
    WARLOCKS,
    GOBLINS,
    NECROMANCER,
    LICH,
    ZOMBIES,
    WARLORD,
    UNIT_COUNT,
};

Rules units_rules(void);

#define STACK(...)                                                                                 \
    (&(Stack){{__VA_ARGS__}, (int)(sizeof((CardId[]){__VA_ARGS__}) / sizeof(CardId))})
