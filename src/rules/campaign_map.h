// The board of a campaign as the rules see it. Names and places on the page live elsewhere.
#pragma once

#include "rules/battle.h"

// An index into CampaignMap.territories.
typedef int TerritoryId;
typedef uint64_t TerritorySet;

enum { TERRITORY_NONE = -1, TERRITORY_MAX = 64, MARKER_COUNT = 3 };

#define TERRITORY_BIT(territory) ((TerritorySet)1 << (territory))

static inline bool territories_have(TerritorySet set, TerritoryId territory) {
    return territory >= 0 && territory < TERRITORY_MAX && (set & TERRITORY_BIT(territory)) != 0;
}

typedef struct {
    TerritorySet borders; // every border is listed from both ends
    int stack_limit;
    Side owner; // at the start; SIDE_NONE for unclaimed land
} Territory;

typedef struct {
    Territory territories[TERRITORY_MAX];
    int territory_count;
    TerritoryId capitals[SIDE_COUNT];
    TerritoryId markers[SIDE_COUNT][MARKER_COUNT];
} CampaignMap;

int territories_count(TerritorySet set);
// Where these markers stand; TERRITORY_NONE is nowhere.
TerritorySet markers_places(const TerritoryId markers[MARKER_COUNT]);
// The one that stands there, or -1.
int markers_find(const TerritoryId markers[MARKER_COUNT], TerritoryId territory);

// What `side` holds at the start.
TerritorySet campaign_map_homeland(const CampaignMap *map, Side side);
// Fills `steps` with the fewest borders between `from` and each territory, or -1 if no way leads
// there.
void campaign_map_distances(const CampaignMap *map, TerritoryId from, int steps[TERRITORY_MAX]);
// True if it is all one piece, every limit is legal, and each side's capital and markers stand on
// its own land, no two markers together.
bool campaign_map_is_valid(const CampaignMap *map);
