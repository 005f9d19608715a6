// Notices when a deck's files or pictures change on disk. It polls, because file monitors miss
// changes on network drives and in folders that do not exist yet.
#pragma once

#include "model/deck.h"

typedef struct DeckWatch DeckWatch;

typedef struct {
    bool files;    // the CSV or INI file, or this is the first look at them
    bool pictures; // art or an icon
} DeckChanges;

DeckWatch *deck_watch_new(void);
void deck_watch_free(DeckWatch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeckWatch, deck_watch_free)

// Call about twice a second. A large deck's pictures are looked at some at a time, and those of
// `shown` every time.
DeckChanges deck_watch_poll(DeckWatch *watch, const Deck *deck, CardId shown);
