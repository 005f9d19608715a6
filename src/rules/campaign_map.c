#include "rules/campaign_map.h"

int territories_count(TerritorySet set) {
    int count = 0;
    for (; set != 0; set &= set - 1) {
        count++;
    }
    return count;
}

TerritorySet markers_places(const TerritoryId markers[MARKER_COUNT]) {
    TerritorySet places = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        places |= markers[marker] != TERRITORY_NONE ? TERRITORY_BIT(markers[marker]) : 0;
    }
    return places;
}

int markers_find(const TerritoryId markers[MARKER_COUNT], TerritoryId territory) {
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (markers[marker] == territory) {
            return marker;
        }
    }
    return -1;
}

TerritorySet campaign_map_homeland(const CampaignMap *map, Side side) {
    TerritorySet land = 0;
    for (TerritoryId id = 0; id < map->territory_count; id++) {
        land |= map->territories[id].owner == side ? TERRITORY_BIT(id) : 0;
    }
    return land;
}

void campaign_map_distances(const CampaignMap *map, TerritoryId from, int steps[TERRITORY_MAX]) {
    for (TerritoryId id = 0; id < TERRITORY_MAX; id++) {
        steps[id] = -1;
    }
    TerritorySet seen = 0;
    TerritorySet ring = TERRITORY_BIT(from);
    for (int step = 0; ring != 0; step++) {
        seen |= ring;
        TerritorySet beyond = 0;
        for (TerritoryId id = 0; id < map->territory_count; id++) {
            if (territories_have(ring, id)) {
                steps[id] = step;
                beyond |= map->territories[id].borders;
            }
        }
        ring = beyond & ~seen;
    }
}

static bool territory_is_valid(const CampaignMap *map, TerritoryId id) {
    const Territory *territory = &map->territories[id];
    for (TerritoryId other = 0; other < TERRITORY_MAX; other++) {
        if (territories_have(territory->borders, other) &&
            (other == id || other >= map->territory_count ||
             !territories_have(map->territories[other].borders, id))) {
            return false;
        }
    }
    return territory->stack_limit >= 1 && territory->stack_limit <= STACK_MAX &&
           territory->owner >= SIDE_NONE && territory->owner < SIDE_COUNT;
}

static bool starts_with(const CampaignMap *map, Side side, TerritoryId id) {
    return id >= 0 && id < map->territory_count && map->territories[id].owner == side;
}

static bool side_is_valid(const CampaignMap *map, Side side) {
    TerritorySet taken = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId id = map->markers[side][marker];
        if (!starts_with(map, side, id) || territories_have(taken, id)) {
            return false;
        }
        taken |= TERRITORY_BIT(id);
    }
    return starts_with(map, side, map->capitals[side]);
}

bool campaign_map_is_valid(const CampaignMap *map) {
    if (map->territory_count > TERRITORY_MAX || !side_is_valid(map, SIDE_A) ||
        !side_is_valid(map, SIDE_B)) {
        return false;
    }
    int steps[TERRITORY_MAX];
    campaign_map_distances(map, 0, steps);
    for (TerritoryId id = 0; id < map->territory_count; id++) {
        if (steps[id] < 0 || !territory_is_valid(map, id)) {
            return false;
        }
    }
    return true;
}
