// Help with a stack, a step at a time. It is worked out from the open hands alone.
#pragma once

#include "analysis/campaign_computer.h"
#include "model/coach/reason.h"
#include "model/hint_step.h"

typedef struct {
    Mix mix;         // the first stack is the one that the steps lead to
    Reason nudge;    // what that stack owes most to
    bool holds_back; // it leaves cards out for the campaign's later battles
} Hint;

// From best play by both sides. `sizes` is NULL outside a campaign.
Hint hint_for(const Search *search, const Hand *hand, const Mix *own, const Mix *enemy,
              const StackSizes *sizes);
