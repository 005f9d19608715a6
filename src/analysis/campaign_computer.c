#include "analysis/campaign_private.h"

#include <assert.h>

// How far each level misjudges a move, in territories. Even the best varies its play a little.
static const double BLURS[LEVEL_COUNT] = {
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
    Ladder ladders[SIDE_COUNT];
    campaign_ladders(setup->rules, duel, ladders);
    const Ladder *ladder = &ladders[duel->turn];
    const int rung = campaign_choose_rung(setup, campaign, ladders, rng);
    // With nothing to hold back this is a single battle, which the solver plays best.
    if (level == LEVEL_GENERAL && rung == ladder->count - 1) {
        return opponent_stack(&open, level, rng, work);
    }
    return ladder->rungs[rung];
}

CampaignMove campaign_computer_move(const CampaignSetup *setup, const Campaign *campaign,
                                    Level level, Rng *rng, Work *work) {
    assert(campaign->phase != CAMPAIGN_OVER);
    if (campaign->phase == CAMPAIGN_MOVING) {
        return campaign_plan(setup->map, campaign, BLURS[level], rng);
    }
    DuelMove move = {.kind = DUEL_MOVE_ROUND, .orders = ORDERS_BEST};
    if (campaign->engagement.duel.phase == DUEL_COMMITTING) {
        move = (DuelMove){.kind = DUEL_MOVE_COMMIT,
                          .stack = choose_stack(setup, campaign, level, rng, work)};
    }
    return (CampaignMove){.kind = CAMPAIGN_MOVE_BATTLE, .battle = move};
}
