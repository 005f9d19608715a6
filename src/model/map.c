#include "model/map.h"

#include "base/text.h"

Map *map_new(char *text) {
    Map *map = g_atomic_rc_box_new0(Map);
    map->text = text;
    return map;
}

static void clear_map(gpointer data) {
    Map *map = data;
    g_free(map->title);
    g_free(map->text);
    for (TerritoryId id = 0; id < map->board.territory_count; id++) {
        g_free(map->places[id].name);
    }
}

const Map *map_ref(const Map *map) {
    return g_atomic_rc_box_acquire((gpointer)map);
}

void map_unref(const Map *map) {
    g_atomic_rc_box_release_full((gpointer)map, clear_map);
}

TerritoryId map_find_territory(const Map *map, const char *name) {
    for (TerritoryId id = 0; id < map->board.territory_count; id++) {
        if (text_same(map->places[id].name, name)) {
            return id;
        }
    }
    return TERRITORY_NONE;
}

void map_list_names(const Map *map, const char *names[TERRITORY_MAX + 1]) {
    for (TerritoryId id = 0; id <= TERRITORY_MAX; id++) {
        names[id] = id < map->board.territory_count ? map->places[id].name : NULL;
    }
}
