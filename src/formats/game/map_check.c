// Checks that a map whose lines all make sense can be drawn and played as a whole.
#include "formats/game/map_reader.h"

// Any nearer and two territories' names and armies would cover each other.
enum { LEAST_SPACING = 60 };

static void check_position(const MapReader *reader, TerritoryId id) {
    const Place *places = reader->map->places;
    const Where where = map_where(reader, id, PLACE_AT);
    if (reader->lines[id].keys[PLACE_AT] == 0) {
        problems_error(reader->problems, where, "%s has no position; add one, as in at = 250, 320",
                       places[id].name);
        return;
    }
    for (TerritoryId other = 0; other < id; other++) {
        const int across = places[id].x - places[other].x;
        const int down = places[id].y - places[other].y;
        if (reader->lines[other].keys[PLACE_AT] > 0 &&
            across * across + down * down < LEAST_SPACING * LEAST_SPACING) {
            problems_error(reader->problems, where, "this is within %d of %s; move them apart",
                           LEAST_SPACING, places[other].name);
            return;
        }
    }
}

static void check_terrain(const MapReader *reader, TerritoryId id) {
    const bool space = reader->map->style == MAP_STYLE_SPACE;
    Terrain *terrain = &reader->map->places[id].terrain;
    if (reader->lines[id].keys[PLACE_TERRAIN] == 0) {
        *terrain = space ? TERRAIN_STAR : TERRAIN_PLAINS;
    } else if (space != (*terrain >= TERRAIN_STAR)) {
        problems_error(reader->problems, map_where(reader, id, PLACE_TERRAIN),
                       "this terrain needs style = %s under [map]", space ? "land" : "space");
    }
}

// Fills `places` with the `wanted` territories of each side that have that key set.
static void find_pieces(const MapReader *reader, PlaceKey key, int wanted,
                        TerritoryId *places[SIDE_COUNT]) {
    const CampaignMap *board = &reader->map->board;
    const bool capitals = key == PLACE_CAPITAL;
    const char *const need = capitals ? "one capital" : "three armies";
    int counts[SIDE_COUNT] = {0, 0};
    for (TerritoryId id = 0; id < board->territory_count; id++) {
        const Side owner = board->territories[id].owner;
        if (!territories_have(capitals ? reader->capitals : reader->armies, id)) {
            continue;
        }
        if (owner == SIDE_NONE) {
            problems_error(reader->problems, map_where(reader, id, key),
                           "this territory needs an owner; add owner = first or owner = second");
        } else if (counts[owner] == wanted) {
            problems_error(reader->problems, map_where(reader, id, key),
                           "the %s side already has its %s", MAP_SIDE_KEYS[owner], need);
        } else {
            places[owner][counts[owner]++] = id;
        }
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (counts[side] < wanted) {
            problems_error(reader->problems, (Where){reader->file, reader->lines[0].heading, NULL},
                           "the %s side needs %s and has %d; add %s = yes to a territory with "
                           "owner = %s",
                           MAP_SIDE_KEYS[side], need, counts[side], capitals ? "capital" : "army",
                           MAP_SIDE_KEYS[side]);
        }
    }
}

void map_check_whole(MapReader *reader) {
    CampaignMap *board = &reader->map->board;
    if (board->territory_count == 0) {
        problems_error(reader->problems, (Where){reader->file, 1, NULL},
                       "the map has no territories; give each a [territory NAME] section");
        return;
    }
    find_pieces(reader, PLACE_CAPITAL, 1,
                (TerritoryId *[]){&board->capitals[SIDE_A], &board->capitals[SIDE_B]});
    find_pieces(reader, PLACE_ARMY, MARKER_COUNT,
                (TerritoryId *[]){board->markers[SIDE_A], board->markers[SIDE_B]});
    const TerritoryId start = board->capitals[SIDE_A];
    int steps[TERRITORY_MAX];
    campaign_map_distances(board, start, steps);
    for (TerritoryId id = 0; id < board->territory_count; id++) {
        check_position(reader, id);
        check_terrain(reader, id);
        if (steps[id] < 0) {
            problems_error(reader->problems, map_where(reader, id, PLACE_BORDERS),
                           "no army could reach %s from %s; add a border",
                           reader->map->places[id].name, reader->map->places[start].name);
        }
    }
}
