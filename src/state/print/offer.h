// The cards that are new or changed since the deck was last exported, found in the background.
#pragma once

#include "base/job.h"
#include "print/printed.h"
#include "state/print/choices.h"

typedef struct {
    Job *job;
    char *asked;       // what the answer depends on; NULL to work it out again
    Reprint *reprints; // for each card; NULL until they are known, or if it was never exported
    bool dice_changed, reference_changed; // since they were printed, if they ever were
    char *date;                           // of the last export
    char *trouble;                        // why the record of that cannot be read; or NULL
} ReprintOffer;

void reprint_offer_clear(ReprintOffer *offer);
// Follows the choices, and takes up the answer. Call it before the offer is used.
void reprint_offer_update(ReprintOffer *offer, const PrintChoices *choices);
// After an export.
void reprint_offer_renew(ReprintOffer *offer);

Reprint reprint_offer_for(const ReprintOffer *offer, const PrintChoices *choices, int card);
// Whether the cards chosen are just those on offer.
bool reprint_offer_is_taken(const ReprintOffer *offer, const PrintChoices *choices);
void reprint_offer_take(const ReprintOffer *offer, PrintChoices *choices);
