// Maps read as they are written, and a bad one is refused by line.
#include "base/folders.h"
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

static GString *river_with(const char *old, const char *new) {
    g_autofree char *text = scratch_read(TEST_DATA "/river.map");
    GString *changed = g_string_new(text);
    assert_int_equal(g_string_replace(changed, old, new, 1), 1);
    return changed;
}

static void assert_text_refused(const GString *text, const char *message) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(map_parse("r.map", text->str, text->len, problems));
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, message);
}

static void assert_refused(const char *old, const char *new, const char *message) {
    g_autoptr(GString) text = river_with(old, new);
    assert_text_refused(text, message);
}

TEST(a_map_reads_as_written) {
    g_autoptr(MapRef) map = map_load(TEST_DATA "/river.map", NULL);
    const CampaignMap *board = &map->board;
    assert_string_equal(map->title, "The River");
    assert_true(campaign_map_is_valid(board));
    assert_int_equal(map_find_territory(map, " fORD "), FORD);
    assert_int_equal(board->territories[FORD].borders, TERRITORY_BIT(MILL) | TERRITORY_BIT(BANK) |
                                                           TERRITORY_BIT(WOOD) |
                                                           TERRITORY_BIT(SHORE));
    assert_int_equal(board->territories[FORD].stack_limit, 2);
    assert_int_equal(board->territories[FORD].owner, SIDE_NONE);
    assert_int_equal(board->territories[BANK].stack_limit, STACK_DEFAULT_LIMIT);
    assert_int_equal(board->capitals[SIDE_B], EASTKEEP);
    assert_int_equal(board->markers[SIDE_A][2], FARM);
    assert_int_equal(map->places[WOOD].terrain, TERRAIN_FOREST);
    assert_int_equal(map->places[WOOD].y, 130);
}

TEST(the_shipped_maps_are_sound) {
    g_autofree char *folder = folders_data_path("assets/maps");
    g_auto(GStrv) paths = folders_list(folder, MAP_SUFFIX);
    assert_int_equal(g_strv_length(paths), 2);
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(MapRef) map = map_load(*path, problems);
        assert_int_equal(problems_count(problems), 0);
        assert_true(campaign_map_is_valid(&map->board));
    }
}

TEST(a_map_saved_by_notepad_reads_the_same) {
    g_autoptr(MapRef) plain = map_load(TEST_DATA "/river.map", NULL);
    g_autoptr(GString) text = river_with("[territory Ford]", "[ Territory  Ford ]");
    g_string_replace(text, "\n", "\r\n", 0);
    gsize size = 0;
    g_autofree char *wide = g_convert(text->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    g_autoptr(MapRef) map = map_parse("r.map", wide, size, NULL);
    assert_non_null(map);
    assert_string_equal(map->places[FORD].name, "Ford");
    assert_int_equal(map->board.territories[FORD].borders, plain->board.territories[FORD].borders);
}

TEST(a_bad_line_is_named) {
    assert_refused("Mill, Bank", "Mil, Bank",
                   "r.map:7: borders: unknown territory \"Mil\"; did you mean \"Mill\"?");
    assert_refused("Mill, Bank", "Westkeep", "r.map:7: borders: a territory cannot border itself");
    assert_refused("stack = 3", "stack = 13", "r.map:13: stack: give a whole number from 1 to 12");
    assert_refused("stack = 3", "stak = 3", "r.map:13: unknown key \"stak\"; did you mean");
    assert_refused("stack = 3", "at = 1, 1", "r.map:13: at: this is already set on line 12");
    assert_refused("120, 320", "120", "r.map:6: at: give two whole numbers");
    assert_refused("120, 320", "120, 641", "r.map:6: at: give two whole numbers");
    assert_refused("owner = first", "owner = west", "r.map:8: owner: unknown owner \"west\"");
    assert_refused("capital = yes", "capital = maybe", "r.map:9: capital: write yes or no");
    assert_refused("territory Bank", "territory mill", "r.map:18: there is already a territory");
    assert_refused("territory Bank", "territory", "r.map:18: the name is missing");
    assert_refused("territory Bank", "territory A, B", "r.map:18: a territory's name may not");
    assert_refused("territory Bank", "teritory Bank", "r.map:18: unknown section");
    assert_refused("[map]", "", "r.map:3: this belongs under");
    assert_refused("title = The River", "version = 2", "r.map:3: version: this Symbiloc reads");
}

TEST(a_map_that_cannot_be_played_is_refused) {
    assert_refused("at = 120, 320", "", "r.map:5: at: Westkeep has no position");
    assert_refused("300, 130", "130, 330", "r.map:12: at: this is within 60 of Westkeep");
    assert_refused("capital = yes", "", "the first side needs one capital and has 0");
    assert_refused("army = yes", "capital = yes", "r.map:16: capital: the first side already has");
    assert_refused("stack = 2", "army = yes", "r.map:32: army: this territory needs an owner");
    assert_refused("terrain = forest", "terrain = star", "r.map:42: terrain: this terrain needs");
    assert_refused("[territory Mill]", "[territory Moon]\nat = 9, 9\n[territory Mill]",
                   "r.map:11: borders: no army could reach Moon from Westkeep");
    g_autoptr(GString) text = g_string_new("");
    assert_text_refused(text, "the map has no territories");
    for (int i = 0; i <= TERRITORY_MAX; i++) {
        g_string_append_printf(text, "[territory T%d]\n", i);
    }
    assert_text_refused(text, "r.map:65: a map may have at most 64 territories");
}

TEST(every_problem_is_reported_at_once) {
    g_autoptr(GString) text = river_with("stack = 3", "stack = 0");
    g_string_replace(text, "terrain = marsh", "terrain = mush", 1);
    g_autoptr(Problems) problems = problems_new();
    assert_null(map_parse("r.map", text->str, text->len, problems));
    assert_int_equal(problems_count(problems), 2);
}

static void assert_warned(const char *added, const char *message) {
    g_autofree char *river = scratch_read(TEST_DATA "/river.map");
    g_autofree char *text = g_strconcat(river, "\n", added, NULL);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(MapRef) map = map_parse("r.map", text, strlen(text), problems);
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, message);
    assert_int_equal(problems_count(problems), *message != '\0');
    assert_int_equal(map->board.territories[map->board.territory_count - 1].borders,
                     TERRITORY_BIT(map_find_territory(map, "Mill")));
}

TEST(text_that_a_map_ignores_is_pointed_out) {
    assert_warned("[territory Isle]\nat = 20, 20\nborders = Mill ; Bank ; Farm",
                  "\"; Bank ; Farm\" is a comment");
    assert_warned("[territory Isle [old]]\nat = 20, 20\nborders = Mill",
                  "read as \"territory Isle [old\"");
    assert_warned("[territory Isle] # new\nat = 20, 20\nborders = Mill # by boat", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_reads_as_written),
        cmocka_unit_test(the_shipped_maps_are_sound),
        cmocka_unit_test(a_map_saved_by_notepad_reads_the_same),
        cmocka_unit_test(a_bad_line_is_named),
        cmocka_unit_test(a_map_that_cannot_be_played_is_refused),
        cmocka_unit_test(every_problem_is_reported_at_once),
        cmocka_unit_test(text_that_a_map_ignores_is_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
