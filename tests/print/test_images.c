// PNG files, and exports that fail or are cancelled.
#include "base/folders.h"
#include "base/text.h"
#include "print/png_file.h"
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

TEST(packing_stays_within_its_rows) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2, 2);
    memcpy(cairo_image_surface_get_data(image),
           (const guint32[]){0xff010203, 0x040506, 0x070809, 0xff0a0b0c}, 4 * sizeof(guint32));
    guint8 rgb[14];
    memset(rgb, 99, sizeof rgb);
    png_file_pack(image, rgb, 7);
    const guint8 expected[] = {1, 2, 3, 4, 5, 6, 99, 7, 8, 9, 10, 11, 12, 99};
    assert_memory_equal(rgb, expected, sizeof expected);
    cairo_surface_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images_have_the_printers_sizes_and_record_their_dpi),
        cmocka_unit_test(bad_sizes_are_refused),
        cmocka_unit_test(bleed_extends_the_picture_and_moves_nothing),
        cmocka_unit_test(awkward_names_get_safe_distinct_files_inside_the_folder),
        cmocka_unit_test(the_same_deck_gives_the_same_bytes),
        cmocka_unit_test(a_cancelled_export_says_so_and_leaves_earlier_files_whole),
        cmocka_unit_test(one_file_that_cannot_be_written_keeps_all_the_earlier_ones),
        cmocka_unit_test(packing_stays_within_its_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
