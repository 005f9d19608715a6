// Reads a map's sections and entries, and reports what is wrong with any one of them.
#include "base/text.h"
#include "formats/game/map_reader.h"
#include "formats/ini.h"

#include <string.h>

enum { MAP_VERSION = 1, NAME_MAX_CHARACTERS = 60 };
// Beside a territory's own number.
enum { SECTION_NONE = -1, SECTION_MAP = -2, SECTION_BAD = -3 };

typedef enum { HEAD_VERSION, HEAD_TITLE, HEAD_STYLE, HEAD_KEY_COUNT } HeadKey;

const char *const MAP_SIDE_KEYS[SIDE_COUNT + 1] = {"first", "second", NULL};
static const char *const SECTION_KEYS[] = {"map", "territory", NULL};
static const char *const HEAD_KEYS[HEAD_KEY_COUNT + 1] = {"version", "title", "style", NULL};
static const char *const STYLE_KEYS[MAP_STYLE_COUNT + 1] = {"land", "space", NULL};
static const char *const PLACE_KEYS[PLACE_KEY_COUNT + 1] = {"at",    "terrain", "stack", "borders",
                                                            "owner", "capital", "army",  NULL};
static const char *const TERRAIN_KEYS[TERRAIN_COUNT + 1] = {
    "plains", "forest", "hills",  "mountains", "marsh", "desert",
    "star",   "planet", "nebula", "asteroids", NULL};

Where map_where(const MapReader *reader, TerritoryId id, PlaceKey key) {
    const PlaceLines *lines = &reader->lines[id];
    return (Where){reader->file, lines->keys[key] > 0 ? lines->keys[key] : lines->heading,
                   PLACE_KEYS[key]};
}

// The word's place among `keys`, or -1 and an error.
static int choose(const MapReader *reader, Where where, const char *kind, const char *word,
                  const char *const *keys) {
    const int index = text_find_key(word, keys);
    if (index < 0) {
        problems_unknown(reader->problems, where, kind, word, keys);
    }
    return index;
}

static bool check_name(const MapReader *reader, Where where, const char *name) {
    if (text_is_blank(name)) {
        return problems_error(reader->problems, where, "the name is missing");
    }
    if (g_utf8_strlen(name, -1) > NAME_MAX_CHARACTERS) {
        return problems_error(reader->problems, where, "a name may have at most %d characters",
                              NAME_MAX_CHARACTERS);
    }
    return true;
}

static bool check_territory_name(const MapReader *reader, Where where, const char *name) {
    const TerritoryId twin = map_find_territory(reader->map, name);
    if (!check_name(reader, where, name)) {
        return false;
    }
    if (strpbrk(name, ",;") != NULL) {
        return problems_error(reader->problems, where,
                              "a territory's name may not hold a comma or a semicolon, which "
                              "separate the names in a list of borders");
    }
    if (twin != TERRITORY_NONE) {
        return problems_error(reader->problems, where,
                              "there is already a territory of this name, on line %d; rename one",
                              reader->lines[twin].heading);
    }
    return true;
}

static int open_section(MapReader *reader, const char *heading, int line) {
    const Where where = {reader->file, line, NULL};
    const size_t kind_length = strcspn(heading, " \t");
    g_autofree char *kind = g_strndup(heading, kind_length);
    const int index = choose(reader, where, "section", kind, SECTION_KEYS);
    if (index <= 0) {
        return index == 0 ? SECTION_MAP : SECTION_BAD;
    }
    g_autofree char *name = text_trim(heading + kind_length);
    if (!check_territory_name(reader, where, name)) {
        return SECTION_BAD;
    }
    Map *map = reader->map;
    if (map->board.territory_count >= TERRITORY_MAX) {
        problems_error(reader->problems, where, "a map may have at most %d territories",
                       TERRITORY_MAX);
        return SECTION_BAD;
    }
    const TerritoryId id = map->board.territory_count++;
    map->places[id].name = g_steal_pointer(&name);
    map->board.territories[id] = (Territory){0, STACK_DEFAULT_LIMIT, SIDE_NONE};
    reader->lines[id].heading = line;
    return id;
}

// The entry's place among `keys`, noted in `lines`; or -1 if it is unknown or given twice.
static int note_key(const MapReader *reader, const IniLine *entry, int line,
                    const char *const *keys, int *lines) {
    const int key = choose(reader, (Where){reader->file, line, NULL}, "key", entry->name, keys);
    if (key < 0) {
        return -1;
    }
    if (lines[key] > 0) {
        problems_error(reader->problems, (Where){reader->file, line, keys[key]},
                       "this is already set on line %d; remove one", lines[key]);
        return -1;
    }
    lines[key] = line;
    return key;
}

static void read_head(const MapReader *reader, HeadKey key, const char *value, int line) {
    const Where where = {reader->file, line, HEAD_KEYS[key]};
    int version = 0;
    if (key == HEAD_STYLE) {
        reader->map->style = (MapStyle)choose(reader, where, "style", value, STYLE_KEYS);
    } else if (key == HEAD_TITLE) {
        reader->map->title = check_name(reader, where, value) ? g_strdup(value) : NULL;
    } else if (!text_parse_int(value, 1, MAP_VERSION, &version)) {
        problems_error(reader->problems, where,
                       "this Symbiloc reads maps of version %d; a later map needs a later Symbiloc",
                       MAP_VERSION);
    }
}

static void read_position(const MapReader *reader, Where where, const char *value, Place *place) {
    g_auto(GStrv) parts = g_regex_split_simple("[,;\\s]+", value, 0, 0);
    if (g_strv_length(parts) != 2 || !text_parse_int(parts[0], 0, MAP_WIDTH, &place->x) ||
        !text_parse_int(parts[1], 0, MAP_HEIGHT, &place->y)) {
        problems_error(reader->problems, where,
                       "give two whole numbers, 0 to %d across and 0 to %d down, as in 250, 320",
                       MAP_WIDTH, MAP_HEIGHT);
    }
}

static void read_borders(const MapReader *reader, Where where, const char *value, TerritoryId id) {
    Map *map = reader->map;
    g_auto(GStrv) names = g_strsplit_set(value, ",;", 2 * TERRITORY_MAX);
    for (char **name = names; *name != NULL; name++) {
        const TerritoryId other = map_find_territory(map, *name);
        if (other == id) {
            problems_error(reader->problems, where, "a territory cannot border itself");
        } else if (other != TERRITORY_NONE) {
            map->board.territories[id].borders |= TERRITORY_BIT(other);
            map->board.territories[other].borders |= TERRITORY_BIT(id);
        } else if (!text_is_blank(*name)) {
            const char *known[TERRITORY_MAX + 1];
            map_list_names(map, known);
            g_autofree char *word = text_trim(*name);
            problems_unknown(reader->problems, where, "territory", word, known);
        }
    }
}

static void read_flag(const MapReader *reader, Where where, const char *value, TerritoryId id,
                      TerritorySet *set) {
    bool yes = false;
    if (!text_parse_yes_no(value, &yes)) {
        problems_error(reader->problems, where, "write yes or no");
    }
    *set |= yes ? TERRITORY_BIT(id) : 0;
}

static void read_place(MapReader *reader, TerritoryId id, PlaceKey key, const char *value) {
    const Where where = map_where(reader, id, key);
    Territory *territory = &reader->map->board.territories[id];
    Place *place = &reader->map->places[id];
    switch (key) {
    case PLACE_AT:
        read_position(reader, where, value, place);
        break;
    case PLACE_TERRAIN:
        place->terrain = (Terrain)choose(reader, where, "terrain", value, TERRAIN_KEYS);
        break;
    case PLACE_STACK:
        if (!text_parse_int(value, 1, STACK_MAX, &territory->stack_limit)) {
            problems_error(reader->problems, where, "give a whole number from 1 to %d", STACK_MAX);
        }
        break;
    case PLACE_BORDERS:
        read_borders(reader, where, value, id);
        break;
    case PLACE_OWNER:
        territory->owner = (Side)choose(reader, where, "owner", value, MAP_SIDE_KEYS);
        break;
    default:
        read_flag(reader, where, value, id,
                  key == PLACE_CAPITAL ? &reader->capitals : &reader->armies);
        break;
    }
}

static void read_entries(MapReader *reader, const Ini *ini, const int *sections) {
    int head_lines[HEAD_KEY_COUNT] = {0};
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *entry = ini_line(ini, i);
        const int section = sections[i];
        if (entry->kind != INI_ENTRY || section == SECTION_BAD) {
            continue;
        }
        if (section == SECTION_NONE) {
            problems_error(reader->problems, (Where){reader->file, i + 1, NULL},
                           "this belongs under a [map] or [territory NAME] heading");
        } else if (section == SECTION_MAP) {
            const int key = note_key(reader, entry, i + 1, HEAD_KEYS, head_lines);
            if (key >= 0) {
                read_head(reader, (HeadKey)key, entry->value, i + 1);
            }
        } else {
            const int key = note_key(reader, entry, i + 1, PLACE_KEYS, reader->lines[section].keys);
            if (key >= 0) {
                read_place(reader, section, (PlaceKey)key, entry->value);
            }
        }
    }
}

// Saves hold their maps as text, so these two readings can never change.
static void warn_of_ignored_text(const MapReader *reader, const IniLine *line, int number) {
    const Where where = {reader->file, number, NULL};
    if (line->kind == INI_SECTION) {
        g_autofree char *rest = text_trim(strchr(line->text, ']') + 1);
        if (strchr("#;", *rest) == NULL) {
            g_autofree char *name = text_quote(line->name);
            problems_warn(reader->problems, where,
                          "a heading ends at its first ], so this is read as %s; use round "
                          "brackets in a name",
                          name);
        }
    } else if (line->kind == INI_ENTRY && line->comment != NULL && line->comment[0] == ';' &&
               text_find_key(line->name, PLACE_KEYS) == PLACE_BORDERS) {
        g_autofree char *comment = text_quote(line->comment);
        problems_warn(reader->problems, where,
                      "%s is a comment, because its semicolon stands between spaces; separate "
                      "borders with commas, or start a comment with #",
                      comment);
    }
}

void map_read_sections(MapReader *reader) {
    g_autoptr(Ini) ini = ini_parse(reader->map->text);
    ini_check(ini, reader->file, reader->problems);
    // Headings first, because a border may name a territory further down.
    g_autofree int *sections = g_new0(int, ini_line_count(ini) + 1);
    int section = SECTION_NONE;
    for (int i = 0; i < ini_line_count(ini); i++) {
        if (ini_line(ini, i)->kind == INI_SECTION) {
            section = open_section(reader, ini_line(ini, i)->name, i + 1);
        }
        sections[i] = section;
        warn_of_ignored_text(reader, ini_line(ini, i), i + 1);
    }
    read_entries(reader, ini, sections);
    if (reader->map->title == NULL) {
        reader->map->title = g_strdup("Untitled map");
    }
}
