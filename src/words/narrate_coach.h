// Reviews, hints and puzzles in words. Free each `char *` with g_free.
#pragma once

#include "model/coach/hint.h"
#include "model/coach/puzzle.h"
#include "model/coach/records.h"
#include "model/coach/review.h"

// "8.2 points", with no sign.
char *narrate_points(double score);
// "Best", "Good", "Inaccuracy", "Mistake" or "Blunder"; "Sound" for the best by an estimate.
const char *narrate_mark(const Decision *decision);
// "a nudge", "the mainline" or "the whole stack".
const char *narrate_hint_step(HintStep step);

// Why `better` beats `worse`, in a sentence or two.
char *narrate_reason(const Deck *deck, const Reason *reason, const Stack *better,
                     const Stack *worse);
// The same reason with no card named.
char *narrate_nudge(const Deck *deck, const Reason *reason);
// The nudge, or from the next step on the mainline.
char *narrate_hint(const Deck *deck, const Hint *hint, HintStep step);

// "The stack", "Pick 3", "Regroup, round 4".
char *narrate_decision_title(const Decision *decision);
char *narrate_decision(const Deck *deck, const Decision *decision);
// "84%"
char *narrate_accuracy(double accuracy);
// Whether the dice have been as kind as expected.
const char *narrate_dice_luck(const DiceTally *dice);
