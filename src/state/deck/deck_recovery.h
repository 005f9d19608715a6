// Keeps a copy of unsaved work in the user's folder, to offer back if the program is killed. Each
// running copy of the program has a slot of its own.
#pragma once

#include "state/deck/deck_document.h"

// Starts at zero.
typedef struct {
    char *path; // NULL until a slot is claimed
    int lock;
} DeckRecovery;

// Gives up the slot, and leaves whatever is in it for the next start.
void deck_recovery_release(DeckRecovery *recovery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DeckRecovery, deck_recovery_release)

// `card` is the one being worked on.
bool deck_recovery_write(DeckRecovery *recovery, const DeckDocument *document, CardId card,
                         Problems *problems);
void deck_recovery_discard(DeckRecovery *recovery);
// Work that no running copy owns, or NULL. Its slot becomes this one's.
DeckDocument *deck_recovery_find(DeckRecovery *recovery, CardId *card);
