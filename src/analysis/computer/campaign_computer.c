#include "analysis/campaign_computer.h"

#include "analysis/computer/campaign_commit.h"
#include "analysis/computer/campaign_plan.h"
#include "analysis/computer/campaign_recruit.h"

#include <assert.h>

// How far each level misjudges a move, in territories. Even the best varies its play a little.
static const double NOISE_BY_LEVEL[LEVEL_COUNT] = {
    [LEVEL_RECRUIT] = 2.5, [LEVEL_CAPTAIN] = 0.1, [LEVEL_GENERAL] = 0.1};

static Stack choose_stack(const CampaignSetup *setup, const Campaign *campaign, Level level,
                          Rng *rng, Work *work) {
    const Duel *duel = &campaign->engagement.duel;
    const OpenHands open = {.rules = setup->rules,
                            .hand = &duel->hands[duel->turn],
                            .enemy_hand = &duel->hands[side_other(duel->turn)],
                            .base_limit = duel->stack_limit};
    if (level == LEVEL_RECRUIT) {
        return opponent_stack(&open, level, rng, work);
    }
    CommitOptions options[SIDE_COUNT];
    campaign_commit_options(setup->rules, duel, options);
    const CommitOptions *own = &options[duel->turn];
    const int option = campaign_choose_option(setup, campaign, options, rng);
    // With nothing to hold back this is a single battle, which the solver plays best.
    if (level == LEVEL_GENERAL && option == own->count - 1) {
        return opponent_stack(&open, level, rng, work);
    }
    return own->stacks[option];
}

CampaignMove campaign_computer_move(const CampaignSetup *setup, const Campaign *campaign,
                                    Level level, Rng *rng, Work *work) {
    assert(campaign->phase != CAMPAIGN_OVER);
    if (campaign->phase == CAMPAIGN_RECRUITING) {
        return (CampaignMove){CAMPAIGN_MOVE_RECRUIT, .recruits = campaign_choose_recruits(
                                                         setup->rules, campaign, level, rng)};
    }
    if (campaign->phase == CAMPAIGN_MOVING) {
        return campaign_plan(setup->map, campaign, NOISE_BY_LEVEL[level], rng);
    }
    if (campaign->engagement.awaits_defender) {
        const bool stands = level == LEVEL_RECRUIT || campaign_should_stand(setup, campaign);
        return (CampaignMove){.kind = stands ? CAMPAIGN_MOVE_STAND : CAMPAIGN_MOVE_FALL_BACK};
    }
    const Duel *duel = &campaign->engagement.duel;
    DuelMove move = {.kind = DUEL_MOVE_ROUND, .orders = ORDERS_BEST};
    if (position_regrouper(&duel->position) != SIDE_NONE) {
        move = (DuelMove){.kind = DUEL_MOVE_REGROUP,
                          .place = opponent_regroup(setup->rules, &duel->position, level, rng)};
    } else if (duel->phase == DUEL_COMMITTING) {
        const Stack stack = choose_stack(setup, campaign, level, rng, work);
        move = (DuelMove){.kind = DUEL_MOVE_COMMIT,
                          .stack = duel_fill_stack(duel, duel->turn, &stack)};
    }
    return (CampaignMove){.kind = CAMPAIGN_MOVE_BATTLE, .battle = move};
}
