// Finds, in the background, the cards whose pictures cannot be shown. Each file is read once.
#pragma once

#include "base/job.h"
#include "paint/check.h"

typedef struct PictureCheck PictureCheck;

PictureCheck *picture_check_new(ChangeFlag *changes);
void picture_check_free(PictureCheck *check);
// Has every picture read again, after a change on disk.
void picture_check_forget(PictureCheck *check);

// Call it in each pass. True if the flaws may have changed.
bool picture_check_follow(PictureCheck *check, const Deck *deck, bool paused);
// Of Flaw, in the order of the deck last followed.
const GArray *picture_check_flaws(const PictureCheck *check);
