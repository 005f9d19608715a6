// The computer as a campaign player. It sees the map and the open hands, and never a committed
// stack or the order of a supply.
#pragma once

#include "analysis/opponent.h"
#include "rules/campaign.h"

// A legal move for campaign_actor(), in a campaign that is not over, even if `work` cancels. Only
// the General's commits take more than a few milliseconds: as long as opponent_stack() does.
CampaignMove campaign_computer_move(const CampaignSetup *setup, const Campaign *campaign,
                                    Level level, Rng *rng, Work *work);

// How many cards the computer would commit, weighing this battle against the rest of the war.
typedef struct {
    int best, most;
    // An estimate of what each number up to `most` gives away, where 1 is all that lies between
    // winning this battle and losing it.
    double costs[STACK_MAX + 1];
} StackSizes;

// By side in the duel, for a battle that has not yet been fought. Takes a few milliseconds.
void campaign_weigh_sizes(const CampaignSetup *setup, const Campaign *campaign,
                          StackSizes sizes[SIDE_COUNT]);

// About what the mover would score in a battle for that territory, if both sides chose their stacks
// well and held nothing back; 1 if the defender has too few cards to fight. Takes up to 20 ms.
double campaign_attack_odds(const CampaignSetup *setup, const Campaign *campaign,
                            TerritoryId territory);
