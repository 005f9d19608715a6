// Hands of tests/data/deck.csv whose answers a separate program worked out.
#pragma once

#define KNOWN_HAND                                                                                 \
    "Warriors|Archers|Light Cavalry|Shamans|Knights|Pikemen|Goblins|Assassins|Rangers|Clerics"
#define KNOWN_ENEMY_STACK "Knights|Pikemen|Warlocks|Rangers|Clerics|Archers"
#define KNOWN_ENEMY_HAND                                                                           \
    "Warriors|Warriors|Archers|Light Cavalry|Shamans|Knights|Pikemen|Warlocks|Rangers|Goblins"

#define KNOWN_REPLY_AT_6 0.5067968346
#define KNOWN_VALUE_AT_5 0.3543322297
#define KNOWN_VALUE_AT_6 0.2915577362
