// What the campaign computer commits. Both sides choose how many cards to risk, so this is a small
// game of its own: the exact odds of this battle, the cards it will cost, and what the cards held
// back can do in the battles that may follow in the same turn.
#pragma once

#include "analysis/linkage_private.h"
#include "rules/campaign.h"

// The best stack of each size that a hand can make, each the last with one more card.
typedef struct {
    Stack stacks[STACK_MAX];
    int count;
} CommitOptions;

// By side in the duel. Reads only the duel's hands and limit.
INTERNAL void campaign_commit_options(const Rules *rules, const Duel *duel,
                                      CommitOptions options[SIDE_COUNT]);
// True if the defender does better to fight than to fall back.
INTERNAL bool campaign_should_stand(const CampaignSetup *setup, const Campaign *campaign);
// The index of the stack for whoever commits next, weighing this battle against the rest of the
// war.
INTERNAL int campaign_choose_option(const CampaignSetup *setup, const Campaign *campaign,
                                    const CommitOptions options[SIDE_COUNT], Rng *rng);
