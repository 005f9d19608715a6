#include "state/campaign/map_list.h"

#include "base/folders.h"
#include "formats/game/map_file.h"

static char *file_stem(const char *path) {
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot != NULL) {
        *dot = '\0';
    }
    return name;
}

bool map_list_open(MapList *list, const char *path, Problems *problems) {
    const Map *map = map_load(path, problems);
    if (map == NULL) {
        return false;
    }
    // Opening a map again after an edit replaces it.
    char *name = file_stem(path);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(list->names, name, g_str_equal, &index)) {
        g_ptr_array_remove_index(list->maps, index);
        g_ptr_array_remove_index(list->names, index);
    }
    list->chosen = (int)list->maps->len;
    g_ptr_array_add(list->maps, (gpointer)map);
    g_ptr_array_add(list->names, name);
    return true;
}

MapList map_list_new(void) {
    MapList list = {.maps = g_ptr_array_new_with_free_func((GDestroyNotify)map_unref),
                    .names = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *folder = folders_data_path("assets/maps");
    g_auto(GStrv) paths = folders_list(folder, MAP_SUFFIX);
    for (char **path = paths; *path != NULL; path++) {
        map_list_open(&list, *path, NULL);
    }
    list.chosen = list.maps->len > 0 ? 0 : -1;
    return list;
}

void map_list_clear(MapList *list) {
    g_ptr_array_unref(list->maps);
    g_ptr_array_unref(list->names);
}

void map_list_follow_deck(MapList *list, const Deck *deck) {
    if (list->deck_serial == deck->serial || deck->path == NULL) {
        return;
    }
    list->deck_serial = deck->serial;
    g_autofree char *name = file_stem(deck->path);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(list->names, name, g_str_equal, &index)) {
        list->chosen = (int)index;
    }
}

Campaign map_opening_position(const Map *map) {
    Campaign opening = {.phase = CAMPAIGN_MOVING};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        memcpy(opening.realms[side].markers, map->board.markers[side],
               sizeof map->board.markers[side]);
        opening.realms[side].land = campaign_map_homeland(&map->board, side);
    }
    return opening;
}
