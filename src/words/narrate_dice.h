// What the fight says beside its dice, beyond the log's account. Free each result with g_free.
#pragma once

#include "words/narrate.h"

// Why a side has the die that these symbols give: "Thanks to Flank, on Knights". NULL for none.
char *narrate_die_source(const Deck *deck, const Stack *stack, SymbolSet symbols);
// Why no face of the die can work: "Stopped by Detect".
char *narrate_idle_die(const Deck *deck, Die die, const Situation *situation);
// The round's casualties, and that a hit too many is wasted if there was one.
char *narrate_round_summary(const Narrator *narrator, const RoundReport *report);
