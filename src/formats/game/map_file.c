#include "formats/game/map_file.h"

#include "base/input.h"
#include "formats/game/map_reader.h"
#include "formats/ini.h"

const Map *map_parse(const char *name, const char *bytes, gsize length, Problems *problems) {
    if (length > INI_MAX_BYTES) {
        problems_error(problems, IN_FILE(name), "a map may be at most %d bytes", INI_MAX_BYTES);
        return NULL;
    }
    char *text = input_decode(bytes, length, name, problems);
    if (text == NULL) {
        return NULL;
    }
    Map *map = map_new(text);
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
