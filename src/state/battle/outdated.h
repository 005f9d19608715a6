// Which cards of a battle have been edited since it began.
#pragma once

#include "model/save.h"

// Starts at zero.
typedef struct {
    const Deck *edited; // the battle's decks as they are now; NULL if it is up to date
    char *text;         // comes with `edited`
    guint64 serial;     // of the current decks, when it was last looked at
} Outdated;

// Call it when the game is replaced, too.
void outdated_clear(Outdated *outdated);
// `current` may be joined, and may have nothing to do with the game.
void outdated_follow(Outdated *outdated, const Save *game, const Deck *current);
