// Where the campaign computer's armies go: a search through every way to play out the turn.
#pragma once

#include "analysis/linkage_private.h"
#include "rules/campaign.h"

// The first move of the best plan for the rest of the turn. Each move's worth is misjudged by up to
// `noise` territories.
INTERNAL CampaignMove campaign_plan(const CampaignMap *map, const Campaign *campaign, double noise,
                                    Rng *rng);
