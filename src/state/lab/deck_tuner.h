// The search for edits that make a deck even against its rival, and what it suggested.
#pragma once

#include "base/job.h"
#include "model/deck_versus.h"

typedef struct {
    Job *job;
    GHashTable *locked; // a set of names, so that a lock outlasts edits
    int max_edits;      // for the next search
    const Deck *deck;   // as it was searched; NULL if there is no search and no result
    VersusOptions options;
    int edits_allowed; // in that search
    bool has_result;
    Tuning result;
} DeckTuner;

DeckTuner deck_tuner_new(ChangeFlag *changes);
void deck_tuner_clear(DeckTuner *tuner);

bool deck_tuner_is_locked(const DeckTuner *tuner, const Deck *deck, CardId card);
void deck_tuner_toggle_lock(DeckTuner *tuner, const Deck *deck, CardId card);

// `deck` is a joined one.
void deck_tuner_start(DeckTuner *tuner, const Deck *deck, VersusOptions options);
void deck_tuner_forget(DeckTuner *tuner);
// Takes up a result, and forgets it once the decks differ by more than its own edits. Call it in
// each frame. False if memory has just run out.
bool deck_tuner_update(DeckTuner *tuner, const Deck *deck, VersusOptions options);

bool symbol_edit_is_made(const Deck *deck, const SymbolEdit *edit);
