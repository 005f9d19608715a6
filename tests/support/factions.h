// Two small decks that share a card's name. At their stack limit of 2 they are quick to solve, and
// the elves are much the stronger.
#pragma once

#define ORCS_CSV                                                                                   \
    "name,count,attack,front,back,raises,cost,rarity\n"                                            \
    "Scouts,3,melee,blade,,,1,common\n"                                                            \
    "Brutes,3,melee,fury,blade,,2,common\n"                                                        \
    "Slingers,2,ranged,aim,barrage,,3,rare\n"                                                      \
    "Watchers,2,melee,detect,detect,,2,rare\n"
#define ORCS_INI "[deck]\ntitle = Orcs\nstack = 2\n"

#define ELVES_CSV                                                                                  \
    "name,count,attack,front,back,raises,cost\n"                                                   \
    "Scouts,4,ranged,ambush aim,aim,,2\n"                                                          \
    "Wardens,4,melee,blade helm,pierce,,3\n"                                                       \
    "Druid,2,ranged,aim,,Saplings,3\n"                                                             \
    "Saplings,0,melee,,,,1\n"
#define ELVES_INI "[deck]\ntitle = Elves\nstack = 2\npaper = #d8f0d0\n"

// Each writes the deck's two files in the scratch folder, and returns the CSV file's path.
const char *write_orcs(void);
const char *write_elves(void);
