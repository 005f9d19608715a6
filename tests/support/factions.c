#include "support/factions.h"

#include "support/scratch.h"

const char *write_orcs(void) {
    scratch_write("orcs.ini", ORCS_INI);
    return scratch_write("orcs.csv", ORCS_CSV);
}

const char *write_elves(void) {
    scratch_write("elves.ini", ELVES_INI);
    return scratch_write("elves.csv", ELVES_CSV);
}
