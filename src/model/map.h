// A campaign map. It never changes once made, so threads may share it.
#pragma once

#include "rules/campaign_map.h"

#include <glib.h>

// Places lie on a page of this size.
enum { MAP_WIDTH = 1200, MAP_HEIGHT = 640 };

typedef enum { MAP_STYLE_LAND, MAP_STYLE_SPACE, MAP_STYLE_COUNT } MapStyle;

// Only for show. The first six are drawn for land and the rest for space.
typedef enum {
    TERRAIN_PLAINS,
    TERRAIN_FOREST,
    TERRAIN_HILLS,
    TERRAIN_MOUNTAINS,
    TERRAIN_MARSH,
    TERRAIN_DESERT,
    TERRAIN_STAR,
    TERRAIN_PLANET,
    TERRAIN_NEBULA,
    TERRAIN_ASTEROIDS,
    TERRAIN_COUNT,
} Terrain;

typedef struct {
    char *name;
    int x, y;
    Terrain terrain;
} Place;

typedef struct {
    char *title;
    char *text; // the whole file as UTF-8, which a save keeps
    MapStyle style;
    CampaignMap board;
    Place places[TERRITORY_MAX]; // parallel to board.territories
} Map;

// An empty map to fill in, with one reference. It takes `text`.
Map *map_new(char *text);
const Map *map_ref(const Map *map);
void map_unref(const Map *map);

typedef const Map MapRef;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapRef, map_unref)

// Ignores case, outer spaces and Unicode normal form. TERRITORY_NONE if there is none.
TerritoryId map_find_territory(const Map *map, const char *name);
// Every territory's name, NULL-ended, to suggest from.
void map_list_names(const Map *map, const char *names[TERRITORY_MAX + 1]);
