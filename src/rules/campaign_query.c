// The questions about a campaign that change nothing: who holds what, and what is legal.
#include "rules/campaign.h"

Side campaign_owner(const Campaign *campaign, TerritoryId territory) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (territories_have(campaign->realms[side].land, territory)) {
            return side;
        }
    }
    return SIDE_NONE;
}

int campaign_marker_at(const Campaign *campaign, Side side, TerritoryId territory) {
    return markers_find(campaign->realms[side].markers, territory);
}

TerritorySet campaign_armies(const Campaign *campaign, Side side) {
    return markers_places(campaign->realms[side].markers);
}

int campaign_income(TerritorySet land) {
    return CAMPAIGN_BASE_INCOME + territories_count(land) / CAMPAIGN_TERRITORIES_PER_CARD;
}

// No more, so that all the recruits of a turn fit in one move.
int campaign_full_hand(const Campaign *campaign) {
    const int asked = campaign->full_hand;
    return asked < 1 ? CAMPAIGN_FULL_HAND : asked < STACK_MAX ? asked : STACK_MAX;
}

int campaign_levy(const Campaign *campaign, Side side) {
    const int lag = territories_count(campaign->realms[side_other(side)].land) -
                    territories_count(campaign->realms[side].land);
    return campaign->levies && lag > 0 ? lag / CAMPAIGN_LAG_PER_CARD : 0;
}

int campaign_least_stack(const CampaignMap *map, const Campaign *campaign, TerritoryId territory) {
    const int least = map->territories[territory].stack_limit - CAMPAIGN_STACK_LEEWAY;
    if (!campaign->pitched_battles || least < 1) {
        return 1;
    }
    return least < CAMPAIGN_LEAST_STACK_MAX ? least : CAMPAIGN_LEAST_STACK_MAX;
}

int campaign_capital_levy(const CampaignMap *map, const Campaign *campaign, TerritoryId territory) {
    const Side defender = side_other(campaign->mover);
    const int lack =
        campaign_least_stack(map, campaign, territory) - campaign->realms[defender].hand.count;
    return campaign->levies && territory == map->capitals[defender] && lack > 0 ? lack : 0;
}

bool campaign_can_defend(const CampaignMap *map, const Campaign *campaign, TerritoryId territory) {
    const Side defender = side_other(campaign->mover);
    const bool capital = territory == map->capitals[defender];
    return campaign->realms[defender].hand.count >=
           (capital ? 1 : campaign_least_stack(map, campaign, territory));
}

Side campaign_actor(const Campaign *campaign) {
    const Engagement *engagement = &campaign->engagement;
    const bool defends = campaign->phase == CAMPAIGN_ENGAGED &&
                         (engagement->awaits_defender || engagement->duel.turn == SIDE_B);
    return defends ? side_other(campaign->mover) : campaign->mover;
}

Side campaign_duel_side(const Campaign *campaign, Side side) {
    return campaign->mover == SIDE_A ? side : side_other(side);
}

CampaignStatus campaign_check_marker(const CampaignMap *map, const Campaign *campaign, int marker,
                                     TerritoryId to) {
    if (campaign->phase != CAMPAIGN_MOVING) {
        return CAMPAIGN_WRONG_PHASE;
    }
    if (marker < 0 || marker >= MARKER_COUNT || to < 0 || to >= map->territory_count) {
        return CAMPAIGN_NO_SUCH_PLACE;
    }
    if (campaign->moved[marker]) {
        return CAMPAIGN_ALREADY_MOVED;
    }
    if (campaign_marker_at(campaign, campaign->mover, to) >= 0) {
        return CAMPAIGN_OCCUPIED;
    }
    const Realm *realm = &campaign->realms[campaign->mover];
    const TerritoryId from = realm->markers[marker];
    if (from == TERRITORY_NONE) {
        return territories_have(realm->land, to) ? CAMPAIGN_OK : CAMPAIGN_NOT_OWN_LAND;
    }
    if (!territories_have(map->territories[from].borders, to)) {
        return CAMPAIGN_NO_BORDER;
    }
    const bool defended = campaign_marker_at(campaign, side_other(campaign->mover), to) >= 0;
    if (defended && realm->hand.count < campaign_least_stack(map, campaign, to)) {
        return campaign->pitched_battles ? CAMPAIGN_TOO_FEW_CARDS : CAMPAIGN_NO_CARDS;
    }
    return CAMPAIGN_OK;
}

TerritorySet campaign_destinations(const CampaignMap *map, const Campaign *campaign, int marker) {
    TerritorySet legal = 0;
    for (TerritoryId to = 0; to < map->territory_count; to++) {
        if (campaign_check_marker(map, campaign, marker, to) == CAMPAIGN_OK) {
            legal |= TERRITORY_BIT(to);
        }
    }
    return legal;
}

int campaign_waiting_marker(const CampaignMap *map, const Campaign *campaign) {
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (campaign->realms[campaign->mover].markers[marker] == TERRITORY_NONE &&
            campaign_destinations(map, campaign, marker) != 0) {
            return marker;
        }
    }
    return -1;
}

const char *campaign_status_text(CampaignStatus status) {
    static const char *const texts[] = {
        [CAMPAIGN_OK] = "it is legal",
        [CAMPAIGN_BAD_MAP] = "the map cannot be played on",
        [CAMPAIGN_DECK_TOO_SMALL] = "the deck has too few cards for a campaign",
        [CAMPAIGN_WRONG_PHASE] = "that move cannot be made at this point of the campaign",
        [CAMPAIGN_NO_SUCH_PLACE] = "there is no such army or territory",
        [CAMPAIGN_ALREADY_MOVED] = "that army has already moved this turn",
        [CAMPAIGN_NO_BORDER] = "the two territories share no border",
        [CAMPAIGN_OCCUPIED] = "a friendly army is already there",
        [CAMPAIGN_NOT_OWN_LAND] = "a beaten army can return only to its own side's territory",
        [CAMPAIGN_NO_CARDS] = "an attack needs at least one card in hand",
        [CAMPAIGN_MUST_REENTER] = "a beaten army must return to the map first",
        [CAMPAIGN_BAD_BATTLE_MOVE] = "the battle does not allow it",
        [CAMPAIGN_BAD_RECRUITS] = "those are not the recruits that may be kept",
        [CAMPAIGN_TOO_FEW_CARDS] = "an attack there needs more cards in hand",
    };
    return texts[status];
}
