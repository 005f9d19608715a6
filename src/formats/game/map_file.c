#include "formats/game/map_file.h"

#include "base/input.h"
#include "base/text.h"
#include "formats/game/map_reader.h"
#include "formats/ini.h"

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

const Map *map_parse(const char *name, const char *bytes, gsize length, Problems *problems) {
    if (length > INI_MAX_BYTES) {
        problems_error(problems, IN_FILE(name), "a map may be at most %d bytes", INI_MAX_BYTES);
        return NULL;
    }
    char *text = input_decode(bytes, length, name, problems);
    if (text == NULL) {
        return NULL;
    }
    Map *map = g_atomic_rc_box_new0(Map);
    map->text = text;
    g_autoptr(Problems) found = problems_new();
    MapReader reader = {.map = map, .file = name, .problems = found};
    map_read_sections(&reader);
    // One slip would otherwise show up again as a missing capital or a broken road.
    if (problems_error_count(found) == 0) {
        map_check_whole(&reader);
    }
    problems_sort(found);
    problems_append(problems, found);
    if (problems_error_count(found) > 0) {
        map_unref(map);
        return NULL;
    }
    return map;
}

const Map *map_load(const char *path, Problems *problems) {
    g_autoptr(GBytes) bytes = input_read_bytes(path, INI_MAX_BYTES, problems);
    if (bytes == NULL) {
        return NULL;
    }
    const char *data = g_bytes_get_data(bytes, NULL);
    return map_parse(path, data != NULL ? data : "", g_bytes_get_size(bytes), problems);
}
