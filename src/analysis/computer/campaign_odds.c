// The likely odds of an attack that has not been made.
#include "analysis/campaign_computer.h"
#include "analysis/solve/estimate.h"

#include <stdlib.h>

enum { LEVY_GUESSES = 8, BATTLES_A_GUESS = 12 };

static int compare_card_ids(const void *left, const void *right) {
    return *(const CardId *)left - *(const CardId *)right;
}

// The levy is guessed from the sorted supply, so that the odds tell nothing of its order.
static double odds_against_levy(Estimator *estimator, const Hand hands[SIDE_COUNT],
                                const Realm *defender, int levy) {
    Pile supply = defender->supply;
    for (int i = 0; i < defender->discards.count && defender->supply.count < levy; i++) {
        supply.cards[supply.count++] = defender->discards.cards[i];
    }
    qsort(supply.cards, supply.count, sizeof supply.cards[0], compare_card_ids);
    double total = 0;
    for (int guess = 0; guess < LEVY_GUESSES; guess++) {
        Hand guessed[SIDE_COUNT] = {hands[SIDE_A], hands[SIDE_B]};
        cards_shuffle(supply.cards, supply.count, &estimator->luck);
        for (int i = 0; i < levy && i < supply.count; i++) {
            hand_add(&guessed[SIDE_B], supply.cards[i]);
        }
        total += guessed[SIDE_B].count == 0
                     ? 1
                     : estimate_by_battles(estimator, guessed, BATTLES_A_GUESS);
    }
    return total / LEVY_GUESSES;
}

double campaign_attack_odds(const CampaignSetup *setup, const Campaign *campaign,
                            TerritoryId territory) {
    const CampaignMap *map = setup->map;
    const Realm *defender = &campaign->realms[side_other(campaign->mover)];
    const Hand hands[SIDE_COUNT] = {campaign->realms[campaign->mover].hand, defender->hand};
    Estimator estimator = {setup->rules, map->territories[territory].stack_limit,
                           .luck = rng_seeded(0, RNG_ANALYSIS)};
    if (hands[SIDE_A].count == 0) {
        return 0;
    }
    const int levy = campaign_capital_levy(map, campaign, territory);
    if (levy > 0) {
        return odds_against_levy(&estimator, hands, defender, levy);
    }
    return campaign_can_defend(map, campaign, territory) ? estimate_by_play(&estimator, hands, 0)
                                                         : 1;
}
