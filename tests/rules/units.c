#include "units.h"

#define MELEE .modes = {DIE_MELEE}, .mode_count = 1
#define PLAIN MELEE, .raises = CARD_NONE

static const Card units[UNIT_COUNT] = {
    [PEASANTS] = {PLAIN},
    [KNIGHTS] = {PLAIN, .front = BIT(MANEUVER) | BIT(HELM) | BIT(ARMOR), .back = BIT(FLANK)},
    [PIKEMEN] = {PLAIN, .front = BIT(BLADE) | BIT(FURY), .back = BIT(ARMOR)},
    [ASSASSINS] = {PLAIN, .front = BIT(AMBUSH) | BIT(BLADE) | BIT(FURY), .back = BIT(AMBUSH)},
    [RANGERS] = {.modes = {DIE_RANGED, DIE_MELEE},
                 .mode_count = 2,
                 .raises = CARD_NONE,
                 .front = BIT(SHIELD),
                 .back = BIT(DETECT)},
    [CLERICS] = {PLAIN, .front = BIT(HEAL), .back = BIT(HEAL)},
    [WARLOCKS] = {PLAIN, .back = BIT(WOUND)},
    [GOBLINS] = {PLAIN, .back = BIT(SURROUND)},
    [NECROMANCER] = {MELEE, .raises = ZOMBIES},
    [LICH] = {MELEE, .raises = GOBLINS},
    [ZOMBIES] = {PLAIN},
    [WARLORD] = {PLAIN, .stack_bonus = 4, .rally = true},
};

Rules units_rules(void) {
    return (Rules){.dice = *dice_standard(), .cards = units, .card_count = UNIT_COUNT};
}
