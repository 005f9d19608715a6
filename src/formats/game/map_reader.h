// What the two halves of reading a map share: its lines one by one, then the map as a whole.
#pragma once

#include "formats/game/map_file.h"

typedef enum {
    PLACE_AT,
    PLACE_TERRAIN,
    PLACE_STACK,
    PLACE_BORDERS,
    PLACE_OWNER,
    PLACE_CAPITAL,
    PLACE_ARMY,
    PLACE_KEY_COUNT,
} PlaceKey;

// Where a territory was written.
typedef struct {
    int heading;
    int keys[PLACE_KEY_COUNT]; // 0 if absent
} PlaceLines;

typedef struct {
    Map *map;
    const char *file;
    Problems *problems;
    PlaceLines lines[TERRITORY_MAX];
    TerritorySet capitals;
    TerritorySet armies;
} MapReader;

// "first" and "second".
extern const char *const MAP_SIDE_KEYS[SIDE_COUNT + 1];

// Fills in the map from its text.
void map_read_sections(MapReader *reader);
// Places the capitals and armies, and reports whatever would make the map unplayable.
void map_check_whole(MapReader *reader);
// The line of that key, or else the territory's heading.
Where map_where(const MapReader *reader, TerritoryId id, PlaceKey key);
