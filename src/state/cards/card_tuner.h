// Single edits that bring one card nearest to a strength, found in the background.
#pragma once

#include "base/job.h"
#include "model/deck_versus.h"

// Starts at zero, but for `job`.
typedef struct {
    Job *job;
    const Deck *deck; // what was last asked about
    CardId card;
    double strength;
    bool has_result;
    CardSuggestions result;
} CardTuner;

void card_tuner_clear(CardTuner *tuner);
void card_tuner_forget(CardTuner *tuner);
// Call it in each pass. It searches afresh whenever the question changes, and is NULL until it has
// an answer. `deck` may be joined.
const CardSuggestions *card_tuner_follow(CardTuner *tuner, const Deck *deck, CardId card,
                                         double strength);
