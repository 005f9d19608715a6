// Two decks against each other, in words. Each takes a joined deck; free each result with g_free.
#pragma once

#include "model/deck_diff.h"
#include "model/deck_versus.h"

// What the rival loses by playing with the first deck's limit and dice: how they differ from its
// own, and which of its symbols then do nothing. A clause each, as in a warning; NULL-ended.
GStrv narrate_join(const Deck *deck, bool with_limit);
// "Orcs scores 61.2 ± 1.9 against Elves".
char *narrate_versus(const Deck *deck, Estimate score);
// "Even, within the error" or "Orcs has the upper hand".
char *narrate_versus_verdict(const Deck *deck, Estimate score);
// "Before, it scored 58.0: a change of +3.2 ± 0.4".
char *narrate_score_change(const Versus *before, const Versus *after);
// "front +Shield −Blade, count 2 to 3, text". These decks need not be joined.
char *narrate_card_change(const Deck *before, const Deck *after, const CardChange *change);
// "2 cards edited, 1 added; removed: Scouts; the dice differ."
char *narrate_diff(const Deck *before, const DeckDiff *diff);
// "Add Shield to the back of Archers". The deck need not be joined.
char *narrate_edit(const Deck *deck, const SymbolEdit *edit);
// Why the decks are not even after the edits, and what to try, as a clause; NULL if they are.
char *narrate_tuning_shortfall(const Tuning *tuning, int max_edits);

// A score in points: "61.2", "+1.5" and "61.2 ± 1.9".
char *narrate_score(double score);
char *narrate_gain(double change);
char *narrate_estimate(Estimate estimate);
