// A deck that is only read, and is read again whenever its files change: a rival, or an earlier
// version. It needs GLib's default main context to be run.
#pragma once

#include "base/job.h"
#include "model/deck.h"

typedef struct WatchedDeck WatchedDeck;

// NULL if the deck has errors.
WatchedDeck *watched_deck_open(const char *path, ChangeFlag *changes, Problems *problems);
void watched_deck_free(WatchedDeck *watched);

// The last version that had no errors; NULL if `watched` is.
const Deck *watched_deck_latest(const WatchedDeck *watched);
// Why the changed files were not taken, once, for the caller to g_free; or NULL.
char *watched_deck_take_warning(WatchedDeck *watched);
