// The earlier version that the Lab compares a deck with: its last save, or a file that was chosen.
#pragma once

#include "model/deck_diff.h"
#include "state/deck/watched_deck.h"

// Starts at zero, but for `changes`.
typedef struct {
    ChangeFlag *changes;
    WatchedDeck *chosen; // NULL for the last save
    WatchedDeck *saved;
    const Deck *deck;
    const Deck *earlier; // NULL if there is no save, or the deck still plays as that does
    DeckDiff *diff;      // comes with `earlier`
} Baseline;

void baseline_clear(Baseline *baseline);
// NULL goes back to the last save. False if the file has errors.
bool baseline_choose(Baseline *baseline, const char *path, Problems *problems);
// Call it in each frame that shows a comparison. The deck is not a joined one.
void baseline_follow(Baseline *baseline, const Deck *deck);

// These need `earlier`. The first is NULL for a card that is new or unedited.
const CardChange *baseline_change(const Baseline *baseline, CardId card);
bool baseline_lacks(const Baseline *baseline, CardId card);
