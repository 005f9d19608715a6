// PNG files and Tabletop Simulator objects, and exports that fail or are cancelled.
#include "base/folders.h"
#include "base/text.h"
#include "formats/json.h"
#include "print/read_back.h"
#include "support/decks.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <string.h>

TEST(images_have_the_printers_sizes_and_record_their_dpi) {
    static const struct {
        const char *card;
        int dpi;
        double bleed_mm;
        const char *size, *resolution;
    } CASES[] = {
        {"poker", 300, 3.175, "825 x 1125", "(300 dpi)"},
        {"Poker", 300, 3.048, "822 x 1122", "(300 dpi)"},
        {"poker", 300, 0, "750 x 1050", "(300 dpi)"},
        {"bridge", 300, 3.175, "750 x 1125", "(300 dpi)"},
        {"tarot", 300, 3.175, "900 x 1500", "(300 dpi)"},
        {"mini", 300, 3.175, "600 x 825", "(300 dpi)"},
        {"2 x 3in", 72, 0, "144 x 216", "(72 dpi)"},
        {"30×31.75mm", 1200, 0, "1417 x 1500", "(1200 dpi)"},
    };
    g_autoptr(DeckRef) deck = tagged_deck(1);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        PrintOptions options = print_options_default(deck, FORMAT_PNG);
        assert_true(shape_parse(CASES[i].card, &options.shape));
        options.dpi = CASES[i].dpi;
        options.bleed = CASES[i].bleed_mm * POINTS_PER_MM;
        g_auto(GStrv) paths = export_to(deck, &options, "sizes");
        assert_true(g_str_has_suffix(paths[0], "Unit 0-front.png"));
        assert_true(g_str_has_suffix(paths[1], "Unit 0-back.png"));
        g_autofree char *report = TOOL("pngcheck", "-v", paths[i % 2]);
        assert_contains(report, CASES[i].size);
        assert_contains(report, CASES[i].resolution);
    }
}

TEST(bad_sizes_are_refused) {
    const char *const sizes[] = {"",        "huge",    "63",     "63x", "1x1",
                                 "63x88x2", "nanxnan", "63x900", "in"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        assert_false(shape_parse(sizes[i], &(CardShape){0}));
    }
}

TEST(bleed_extends_the_picture_and_moves_nothing) {
    g_autoptr(DeckRef) deck = tagged_deck(1);
    PrintOptions options = print_options_default(deck, FORMAT_PNG);
    options.frame = "full-art";
    options.dpi = 72;
    g_auto(GStrv) with = export_to(deck, &options, "bled");
    options.bleed = 0;
    g_auto(GStrv) without = export_to(deck, &options, "cut");
    g_autoptr(cairo_surface_t) bled = read_png(with[0]);
    g_autoptr(cairo_surface_t) cut = read_png(without[0]);
    assert_int_equal(pixel_at(bled, 0, 90), tag_colour(0, 0));
    assert_int_equal(pixel_at(bled, 197, 170), tag_colour(0, 1));
    for (int i = 0; i < 180 * 252; i++) {
        const int green = (int)(pixel_at(cut, i % 180, i / 180) >> 8 & 0xff);
        assert_near(pixel_at(bled, i % 180 + 9, i / 180 + 9) >> 8 & 0xff, green, 2);
    }
}

TEST(awkward_names_get_safe_distinct_files_inside_the_folder) {
    g_autofree char *long_name = g_strnfill(400, 'n');
    g_autofree char *csv =
        g_strdup_printf("name,attack\n../up,melee\n..,melee\n.,melee\na/"
                        "b,melee\nA\\B,melee\na:b,melee\na_b-2,melee\n"
                        "CON,melee\n/etc,melee\nReference,melee\n%s1,melee\n%s2,melee",
                        long_name, long_name);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
    PrintOptions options = print_options_default(deck, FORMAT_PNG);
    options.dpi = 72;
    options.reference = true;
    g_auto(GStrv) paths = export_to(deck, &options, "names");
    assert_true(g_str_has_suffix(paths[12], "a_b-2-front.png"));
    g_auto(GStrv) found = folders_list(scratch_path("names"), ".png");
    assert_int_equal(g_strv_length(found), 2 * (deck->rules.card_count + 1));
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GStrv path = paths; *path != NULL; path++) {
        assert_true(g_strv_contains((const char *const *)found, *path));
        assert_true(g_hash_table_add(folded, text_fold(*path)));
    }
}

TEST(the_same_deck_gives_the_same_bytes) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    PrintOptions options = print_options_default(deck, FORMAT_PNG);
    options.dpi = 97;
    options.stickers = true;
    g_auto(GStrv) first = export_to(deck, &options, "first");
    g_auto(GStrv) second = export_to(deck, &options, "second");
    assert_int_equal(g_strv_length(first), g_strv_length(second));
    g_free(TOOL("diff", "-r", scratch_path("first"), scratch_path("second")));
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

    g_autoptr(cairo_surface_t) image =
        read_png(json_get_string(sheet, url_key) + strlen("file://"));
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

TEST(no_sheet_is_over_4096_pixels_or_ten_by_seven) {
    g_autoptr(DeckRef) deck = tagged_deck(69);
    PrintOptions options = print_options_default(deck, FORMAT_TTS);
    options.dpi = PRINT_MAX_DPI;
    int copies[69] = {0};
    for (int count = 1; count <= 69; count++) {
        copies[count - 1] = 1;
        options.shape = NAMED_SHAPES[count % NAMED_SHAPE_COUNT].shape;
        g_autoptr(PlanRef) plan = plan_new(deck, &options, copies, NULL);
        const Page *sheet = plan_page(plan, 0);
        assert_int_equal(sheet->count, count);
        assert_true(sheet->columns <= 10 && sheet->rows <= 7 &&
                    sheet->columns * sheet->rows > count);
        assert_in_range(MAX(sheet->pixels_wide, sheet->pixels_high), 2000, 4096);
    }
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
    const cJSON *mesh = json_get(cJSON_GetArrayItem(objects, 11), "CustomMesh");
    assert_true(g_str_has_prefix(json_get_string(mesh, "DiffuseURL"), "https://example.org/deck/"));
    assert_true(g_str_has_suffix(json_get_string(mesh, "DiffuseURL"), "-die-blue.png"));
}

static bool stop_halfway(double fraction, void *context G_GNUC_UNUSED) {
    return fraction < 0.5;
}

TEST(a_cancelled_export_says_so_and_leaves_earlier_files_whole) {
    g_autoptr(DeckRef) deck = tagged_deck(4);
    g_autofree int *copies = print_default_copies(deck);
    for (ExportFormat format = 0; format < FORMAT_COUNT; format++) {
        const char *earlier = scratch_write("kept/Unit 0-front.png", "earlier");
        PrintOptions options = print_options_default(deck, format);
        options.dpi = 72;
        g_autoptr(PlanRef) plan = plan_new(deck, &options, copies, NULL);
        g_autoptr(Problems) problems = problems_new();
        const ExportTarget target = {format == FORMAT_PDF ? earlier : scratch_path("kept"),
                                     .keep_going = stop_halfway};
        assert_null(export_plan(plan, &target, problems));
        assert_contains(problems_get(problems, 0)->message, "cancelled");
        g_autofree char *kept = scratch_read(earlier);
        g_autofree char *listing = TOOL("ls", "-A", scratch_path("kept"));
        assert_string_equal(kept, "earlier");
        assert_string_equal(listing, "Unit 0-front.png\n");
    }
}

TEST(one_file_that_cannot_be_written_keeps_all_the_earlier_ones) {
    g_autoptr(DeckRef) deck = tagged_deck(3);
    const char *earlier = scratch_write("blocked/Unit 0-front.png", "earlier");
    g_mkdir(scratch_path("blocked/Unit 2-back.png"), 0700);
    PrintOptions options = print_options_default(deck, FORMAT_PNG);
    options.dpi = 72;
    g_autoptr(PlanRef) plan = plan_new(deck, &options, (int[]){1, 1, 1}, NULL);
    g_autoptr(Problems) problems = problems_new();
    assert_null(export_plan(plan, &(ExportTarget){.path = scratch_path("blocked")}, problems));
    assert_contains(problems_get(problems, 0)->where.file, "Unit 2-back.png");
    g_autofree char *kept = scratch_read(earlier);
    assert_string_equal(kept, "earlier");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images_have_the_printers_sizes_and_record_their_dpi),
        cmocka_unit_test(bad_sizes_are_refused),
        cmocka_unit_test(bleed_extends_the_picture_and_moves_nothing),
        cmocka_unit_test(awkward_names_get_safe_distinct_files_inside_the_folder),
        cmocka_unit_test(the_same_deck_gives_the_same_bytes),
        cmocka_unit_test(a_deck_past_69_cards_is_split_and_each_id_finds_its_own_card),
        cmocka_unit_test(no_sheet_is_over_4096_pixels_or_ten_by_seven),
        cmocka_unit_test(the_saved_object_has_copies_raised_cards_apart_and_ten_dice),
        cmocka_unit_test(a_cancelled_export_says_so_and_leaves_earlier_files_whole),
        cmocka_unit_test(one_file_that_cannot_be_written_keeps_all_the_earlier_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
