// Which of the cards on offer the campaign computer keeps.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/opponent.h"
#include "rules/campaign.h"

// For the mover, in CAMPAIGN_RECRUITING. The Recruit keeps whichever came first.
INTERNAL Stack campaign_choose_recruits(const Rules *rules, const Campaign *campaign, Level level,
                                        Rng *rng);
