#include "support/random_games.h"

#include "support/decks.h"
#include "support/testing.h"

Save *test_campaign(uint64_t seed) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_autoptr(MapRef) map = map_load(TEST_DATA "/river.map", NULL);
    assert_non_null(map);
    const Player players[] = {player_named("West", PLAYER_HUMAN),
                              player_named("East", PLAYER_HUMAN)};
    return save_new_campaign(deck, players, map, seed);
}

static Stack random_stack(const Duel *duel, Rng *rng) {
    Hand hand = duel->hands[duel->turn];
    cards_shuffle(hand.cards, hand.count, rng);
    Stack stack = {.count = 0};
    for (int left = 1 + rng_below(rng, MIN(hand.count, duel->stack_limit)); left > 0; left--) {
        stack_insert(&stack, 0, hand.cards[left - 1]);
    }
    return duel_fill_stack(duel, duel->turn, &stack);
}

DuelMove random_duel_move(const Rules *rules, const Duel *duel, Rng *rng) {
    while (duel->phase == DUEL_DRAFTING) {
        const int place = rng_below(rng, duel->offer.count);
        if (duel_can_afford(duel, place)) {
            return (DuelMove){DUEL_MOVE_DRAFT, .card = duel->offer.cards[place]};
        }
    }
    if (position_regrouper(&duel->position) != SIDE_NONE) {
        return (DuelMove){DUEL_MOVE_REGROUP,
                          .place = rng_below(rng, duel->position.armies[duel->turn].stack.count)};
    }
    if (duel->phase == DUEL_COMMITTING) {
        return (DuelMove){DUEL_MOVE_COMMIT, .stack = random_stack(duel, rng)};
    }
    DuelMove move = {DUEL_MOVE_ROUND, .orders = ORDERS_BEST};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Card *card = &rules->cards[duel->position.armies[side].stack.cards[0]];
        if (card->mode_count > 1 && position_side_rolls(&duel->position, side)) {
            move.orders.modes[side] = card->modes[rng_below(rng, card->mode_count)];
        }
    }
    return move;
}

CampaignMove random_campaign_move(const CampaignSetup *setup, const Campaign *campaign, Rng *rng) {
    if (campaign->engagement.awaits_defender) {
        return (CampaignMove){.kind = rng_below(rng, 4) > 0 ? CAMPAIGN_MOVE_STAND
                                                            : CAMPAIGN_MOVE_FALL_BACK};
    }
    if (campaign->phase == CAMPAIGN_ENGAGED) {
        return (CampaignMove){CAMPAIGN_MOVE_BATTLE,
                              .battle =
                                  random_duel_move(setup->rules, &campaign->engagement.duel, rng)};
    }
    if (campaign->phase == CAMPAIGN_RECRUITING) {
        CampaignMove move = {.kind = CAMPAIGN_MOVE_RECRUIT};
        for (int i = 0; i < campaign->recruits_to_keep; i++) {
            stack_insert(&move.recruits, i, campaign->recruits.cards[i]);
        }
        return move;
    }
    CampaignMove chosen = {.kind = CAMPAIGN_MOVE_END_TURN};
    int choices = campaign_waiting_marker(setup->map, campaign) < 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        for (TerritoryId to = 0; to < setup->map->territory_count; to++) {
            if (campaign_check_marker(setup->map, campaign, marker, to) == CAMPAIGN_OK &&
                rng_below(rng, ++choices) == 0) {
                chosen = (CampaignMove){CAMPAIGN_MOVE_MARKER, marker, .to = to};
            }
        }
    }
    return chosen;
}

void play_at_random(Save *save, guint move_count, Rng *rng) {
    const Rules *rules = &save->deck->rules;
    if (save->kind == SAVE_BATTLE) {
        Duel duel = save_duel_at(save, save->moves->len);
        while (save->moves->len < move_count && duel.phase != DUEL_OVER) {
            const DuelMove move = random_duel_move(rules, &duel, rng);
            assert_int_equal(duel_step(rules, &duel, &move, &duel, NULL), DUEL_OK);
            g_array_append_val(save->moves, move);
        }
        return;
    }
    Campaign campaign = save_campaign_at(save, save->moves->len);
    while (save->moves->len < move_count && campaign.phase != CAMPAIGN_OVER) {
        const CampaignMove move = random_campaign_move(&save->campaign, &campaign, rng);
        assert_int_equal(campaign_step(&save->campaign, &campaign, &move, &campaign, NULL),
                         CAMPAIGN_OK);
        g_array_append_val(save->moves, move);
    }
}
