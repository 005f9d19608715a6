// The computer as a campaign player. It sees the map and the open hands, and never a committed
// stack or the order of a supply.
#pragma once

#include "analysis/opponent.h"
#include "rules/campaign.h"

// A legal move for campaign_actor(), in a campaign that is not over, even if `work` cancels. Only
// the General's commits take more than a few milliseconds: as long as opponent_stack() does.
CampaignMove campaign_computer_move(const CampaignSetup *setup, const Campaign *campaign,
                                    Level level, Rng *rng, Work *work);
