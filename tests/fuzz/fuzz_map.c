// A campaign map.

#include "formats/game/map_file.h"
#include "fuzz/fuzz.h"

static void check_map(const Map *map) {
    for (int i = 0; i < map->board.territory_count; i++) {
        const Place *place = &map->places[i];
        g_assert_cmpint(map_find_territory(map, place->name), ==, i);
        g_assert(place->x >= 0 && place->x <= MAP_WIDTH && place->y >= 0 && place->y <= MAP_HEIGHT);
    }
    // A save carries this text in place of the file.
    g_autoptr(MapRef) copy = map_parse("copy", map->text, strlen(map->text), NULL);
    g_assert(copy != NULL);
    g_assert_cmpint(copy->board.territory_count, ==, map->board.territory_count);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(MapRef) map = map_parse("map", (const char *)bytes, size, problems);
    check_problems(map, problems);
    if (map != NULL) {
        check_map(map);
    }
    return 0;
}
