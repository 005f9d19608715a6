// Tabletop Simulator's sheets, dice and saved object.
#include "formats/json.h"
#include "print/read_back.h"
#include "print/tabletop.h"
#include "support/decks.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

// On Windows a third slash comes before the drive's letter.
static cairo_surface_t *read_address(const char *url) {
    return read_png(url + strlen(G_DIR_SEPARATOR == '/' ? "file://" : "file:///"));
}

// The cell of the card's own sheet that its ID points to, as the game would cut it.
static void assert_card_shows_its_tag(const cJSON *pile, const cJSON *card, const char *url_key) {
    const int id = (int)number_at(card, "CardID");
    g_autofree char *key = g_strdup_printf("%d", id / 100);
    const cJSON *sheet = json_get(json_get(pile, "CustomDeck"), key);
    const int columns = (int)number_at(sheet, "NumWidth");
    const int rows = (int)number_at(sheet, "NumHeight");
    assert_true(cJSON_IsTrue(json_get(sheet, "UniqueBack")));
    assert_true(columns >= 2 && columns <= 10 && rows >= 2 && rows <= 7);
    assert_true(id % 100 < columns * rows - 1);

    g_autoptr(cairo_surface_t) image = read_address(json_get_string(sheet, url_key));
    const int width = cairo_image_surface_get_width(image) / columns;
    const int height = cairo_image_surface_get_height(image) / rows;
    assert_int_equal(width * columns, cairo_image_surface_get_width(image));
    assert_int_equal(height * rows, cairo_image_surface_get_height(image));
    const int left = id % 100 % columns * width;
    const int top = id % 100 / columns * height;
    const int number = (int)g_ascii_strtoll(json_get_string(card, "Nickname") + 5, NULL, 10);
    assert_int_equal(pixel_at(image, left + width / 2, top + height * 3 / 10),
                     tag_colour(number, 0));
    // No seam: the very corners are the card's border.
    assert_int_equal(pixel_at(image, left, top), pixel_at(image, left + 2, top + 2));
    assert_int_equal(pixel_at(image, left + width - 1, top + height - 1), pixel_at(image, 2, 2));
}

TEST(a_deck_past_69_cards_is_split_and_each_id_finds_its_own_card) {
    g_autoptr(DeckRef) deck = tagged_deck(70);
    PrintOptions options = print_options_default(deck, FORMAT_TTS);
    options.dpi = 73;
    g_auto(GStrv) paths = export_to(deck, &options, "tabletop");
    g_autoptr(cJSON) save = json_read(paths[g_strv_length(paths) - 1], 1 << 20, NULL);
    const cJSON *pile = cJSON_GetArrayItem(json_get(save, "ObjectStates"), 0);
    assert_int_equal(cJSON_GetArraySize(json_get(pile, "CustomDeck")), 2);
    assert_int_equal(cJSON_GetArraySize(json_get(pile, "DeckIDs")), 70);
    const int cards[] = {0, 10, 68, 69};
    for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
        const cJSON *card = cJSON_GetArrayItem(json_get(pile, "ContainedObjects"), cards[i]);
        assert_string_equal(json_get_string(card, "Nickname"), deck->infos[cards[i]].name);
        assert_near(cJSON_GetArrayItem(json_get(pile, "DeckIDs"), cards[i])->valuedouble,
                    number_at(card, "CardID"), 0);
        assert_card_shows_its_tag(pile, card, "FaceURL");
        assert_card_shows_its_tag(pile, card, "BackURL");
    }
}

TEST(cards_are_600_pixels_wide_on_sheets_that_the_game_accepts) {
    const char *const sizes[] = {"poker",   "bridge",   "tarot",    "mini",
                                 "30x30mm", "200x30mm", "30x100mm", "200x200mm"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        PrintOptions options = {.dpi = i % 2 == 0 ? 300 : PRINT_MAX_DPI};
        assert_true(shape_parse(sizes[i / 2], &options.shape));
        for (int count = 1; count <= tabletop_sheet_capacity(&options); count++) {
            const Page sheet = tabletop_sheet(&options, 0, count);
            assert_in_range(sheet.columns, 2, 10);
            assert_in_range(sheet.rows, 2, 7);
            assert_true(sheet.columns * sheet.rows > count);
            assert_in_range(sheet.pixels_wide, 600 * sheet.columns, 4096);
            assert_in_range(sheet.pixels_high, 1, 4096);
        }
    }
    assert_int_equal(tabletop_sheet_capacity(&(PrintOptions){.shape = SHAPE_POKER, .dpi = 300}),
                     19);
}

TEST(the_saved_object_has_copies_raised_cards_apart_and_ten_dice) {
    g_autoptr(DeckRef) deck = test_deck_from_text(
        "name,count,attack,raises\n\"[b]\"\"Lich\"\" [old]\",1,magic,Bones\nBones,0,melee", NULL);
    PrintOptions options = print_options_default(deck, FORMAT_TTS);
    options.dpi = 72;
    g_autofree int *copies = print_default_copies(deck);
    g_autoptr(PlanRef) plan = plan_new(deck, &options, copies, NULL);
    const ExportTarget target = {scratch_path("hosted"), .base_url = "https://example.org/deck"};
    g_auto(GStrv) paths = export_plan(plan, &target, NULL);
    g_autoptr(cJSON) save = json_read(paths[g_strv_length(paths) - 1], 1 << 20, NULL);
    const cJSON *objects = json_get(save, "ObjectStates");
    assert_int_equal(cJSON_GetArraySize(objects), 2 + 10);

    const cJSON *lich = cJSON_GetArrayItem(objects, 0);
    assert_string_equal(json_get_string(lich, "Name"), "Card");
    assert_string_equal(json_get_string(lich, "Nickname"), "[\u200bb]\"Lich\" [old]");
    assert_non_null(json_get(json_get(lich, "CustomDeck"), "1"));
    assert_int_equal(cJSON_GetArraySize(json_get(cJSON_GetArrayItem(objects, 1), "DeckIDs")), 5);
    const cJSON *image = json_get(cJSON_GetArrayItem(objects, 11), "CustomImage");
    assert_true(g_str_has_prefix(json_get_string(image, "ImageURL"), "https://example.org/deck/"));
    assert_true(g_str_has_suffix(json_get_string(image, "ImageURL"), "-die-blue.png"));
}

// The game turns an object about z, then x, then y. Its own die has 2 above, 1 ahead and 4 to the
// right, and opposite faces add up to 7.
static int number_turned_up(const cJSON *rotation) {
    const double x = number_at(rotation, "x") * G_PI / 180;
    const double z = number_at(rotation, "z") * G_PI / 180;
    const double heights[] = {sin(z) * cos(x), cos(z) * cos(x), -sin(x)};
    const int numbers[] = {4, 2, 1};
    for (int axis = 0; axis < 3; axis++) {
        if (fabs(heights[axis]) > 0.999) {
            return heights[axis] > 0 ? numbers[axis] : 7 - numbers[axis];
        }
    }
    return 0;
}

TEST(each_rotation_brings_up_the_face_of_its_value) {
    static const int TEMPLATE[3][3] = {{0, 0, 0}, {2, 4, 5}, {1, 3, 6}};
    // Five dice with one hit each, on a different face. The last face is the one left over.
    g_autoptr(DeckRef) deck = tagged_deck(1);
    const PrintOptions options = print_options_default(deck, FORMAT_TTS);
    Dice *dice = (Dice *)&deck->rules.dice;
    memset(dice->faces, 0, sizeof dice->faces);
    for (Die die = 0; die < DIE_COUNT; die++) {
        dice->faces[die][die].effect = EFFECT_HIT;
    }
    g_autoptr(PlanRef) plan = plan_new(deck, &options, (int[]){0}, NULL);
    g_auto(GStrv) paths = export_plan(plan, &(ExportTarget){.path = scratch_path("dice")}, NULL);
    g_autoptr(cJSON) save = json_read(paths[g_strv_length(paths) - 1], 1 << 20, NULL);
    for (Die die = 0; die < DIE_COUNT; die++) {
        const cJSON *object = cJSON_GetArrayItem(json_get(save, "ObjectStates"), 2 * (int)die);
        const cJSON *custom = json_get(object, "CustomImage");
        assert_string_equal(json_get_string(object, "Name"), "Custom_Dice");
        assert_near(number_at(json_get(custom, "CustomDice"), "Type"), 1, 0);
        g_autoptr(cairo_surface_t) image = read_address(json_get_string(custom, "ImageURL"));
        const int cell = cairo_image_surface_get_width(image) / 3;
        assert_int_equal(cairo_image_surface_get_height(image), 3 * cell);
        const cJSON *values = json_get(object, "RotationValues");
        assert_int_equal(cJSON_GetArraySize(values), FACE_COUNT);
        for (int face = 0; face < FACE_COUNT; face++) {
            const cJSON *entry = cJSON_GetArrayItem(values, face);
            const int number = number_turned_up(json_get(entry, "Rotation"));
            assert_int_equal(number, face + 1);
            int place = 0;
            while (TEMPLATE[place / 3][place % 3] != number) {
                place++;
            }
            // Above the dash of a blank face, and within the star of a hit.
            const bool has_star =
                pixel_at(image, place % 3 * cell + cell / 2, place / 3 * cell + cell * 2 / 5) !=
                pixel_at(image, 0, 0);
            g_autofree char *value =
                g_strdup_printf("%d: %s.", number, has_star ? "Hits" : "Does nothing");
            assert_string_equal(json_get_string(entry, "Value"), value);
            assert_int_equal(has_star, face == (int)die);
        }
    }
}

static GStrv hashed_names(const char *sheet, const char *folder) {
    g_autoptr(DeckRef) deck = test_deck_from_text(sheet, NULL);
    PrintOptions options = print_options_default(deck, FORMAT_TTS);
    options.dpi = 72;
    options.hashed_names = true;
    g_auto(GStrv) paths = export_to(deck, &options, folder);
    const guint images = g_strv_length(paths) - 1;
    g_autofree char *save = scratch_read(paths[images]);
    GStrv names = g_new0(char *, images + 1);
    for (guint i = 0; i < images; i++) {
        assert_true(g_file_test(paths[i], G_FILE_TEST_EXISTS));
        names[i] = g_path_get_basename(paths[i]);
        assert_contains(save, names[i]);
    }
    return names;
}

TEST(a_hashed_name_changes_with_the_pixels_and_with_nothing_else) {
    g_auto(GStrv) first = hashed_names("name,count,attack,front\nOrcs,1,melee,shield", "first");
    g_auto(GStrv) same = hashed_names("name,count,attack,front\nOrcs,3,melee,shield", "same");
    g_auto(GStrv) other = hashed_names("name,count,attack,front\nOrcs,1,melee,blade", "other");
    assert_true(g_strv_equal((const char *const *)first, (const char *const *)same));
    assert_string_not_equal(first[0], other[0]);
    assert_true(g_strv_equal((const char *const *)first + 1, (const char *const *)other + 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_past_69_cards_is_split_and_each_id_finds_its_own_card),
        cmocka_unit_test(cards_are_600_pixels_wide_on_sheets_that_the_game_accepts),
        cmocka_unit_test(the_saved_object_has_copies_raised_cards_apart_and_ten_dice),
        cmocka_unit_test(each_rotation_brings_up_the_face_of_its_value),
        cmocka_unit_test(a_hashed_name_changes_with_the_pixels_and_with_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
