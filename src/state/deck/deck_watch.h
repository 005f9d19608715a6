// Notices when a deck's files or pictures change on disk. It polls, because file monitors miss
// changes on network drives and in folders that do not exist yet.
#pragma once

#include "model/deck.h"

// Starts at zero.
typedef struct {
    GHashTable *stamps; // from a path to its size and time
    int next_card;
    guint next_use;
} DeckWatch;

typedef struct {
    bool files;    // the CSV or INI file, or this is the first look at them
    bool pictures; // art, an icon, or a picture or font of the layout
} DeckChanges;

// Forgets all that it has seen.
void deck_watch_clear(DeckWatch *watch);

// Call about twice a second. A large deck's pictures are looked at some at a time, and those of
// `shown` every time.
DeckChanges deck_watch_poll(DeckWatch *watch, const Deck *deck, CardId shown);
