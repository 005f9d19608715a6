// Finds, in the background, what would print badly on each card of a layout. A card is looked at
// again only when its look changes, and keeps its last flaws until then.
#pragma once

#include "base/job.h"
#include "paint/check.h"

typedef struct FitCheck FitCheck;

FitCheck *fit_check_new(ChangeFlag *changes);
void fit_check_free(FitCheck *check);
// Call it in each pass. `first` is looked at before the others.
void fit_check_follow(FitCheck *check, const Deck *deck, CardId first, bool paused);

// An array of Flaw, which lasts until the next fit_check_follow.
const GArray *fit_check_flaws(const FitCheck *check, CardId card);
int fit_check_flawed_count(const FitCheck *check);
bool fit_check_is_done(const FitCheck *check);
// The next with a flaw, round the end of the deck and back to `card` itself; or CARD_NONE.
CardId fit_check_next_flawed(const FitCheck *check, CardId card);
