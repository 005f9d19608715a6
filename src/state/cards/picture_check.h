// Finds, in the background, the cards whose pictures cannot be shown. Each file is read once.
#pragma once

#include "base/job.h"
#include "paint/check.h"

typedef struct {
    GArray *flaws; // of Flaw, in the order of the deck last followed
    // The rest is its own.
    Job *job;
    atomic_bool paused;
    GHashTable *results; // from a path to an array of its Flaw, empty if it is sound
    GPtrArray *unread;   // of const CardInfo *
    guint64 serial;      // of the deck that `flaws` and `unread` describe; 0 if they are stale
} PictureCheck;

PictureCheck *picture_check_new(ChangeFlag *changes);
void picture_check_free(PictureCheck *check);
// Has every picture read again, after a change on disk.
void picture_check_forget(PictureCheck *check);

// Call it in each pass. True if the flaws may have changed.
bool picture_check_follow(PictureCheck *check, const Deck *deck, bool paused);
