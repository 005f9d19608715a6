// What a shop is sent: a PDF of faces, images in its own sizes, and wide borders.
#include "formats/layout/layout_file.h"
#include "paint/check.h"
#include "print/border.h"
#include "print/printed.h"
#include "print/read_back.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

static PrintOptions pages_options(const Deck *deck) {
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.layout = SHEET_PAGES;
    options.bleed = print_usual_bleed(&options);
    return options;
}

static void assert_box(const char *info, int page, const char *name, Area box) {
    g_autofree char *pattern = g_strdup_printf("Page +%d %s: +%.2f +%.2f +%.2f +%.2f\n", page, name,
                                               box.x, box.y, area_right(box), area_bottom(box));
    if (!g_regex_match_simple(pattern, info, 0, 0)) {
        fail_msg("no %s in %s", pattern, info);
    }
}

TEST(every_page_has_the_cut_for_its_trim_box_and_the_bleed_for_the_others) {
    g_autoptr(DeckRef) deck = tagged_deck(2);
    const struct {
        CardShape shape;
        double bleed;
    } cases[] = {{SHAPE_POKER, 9}, {SHAPE_EURO_POKER, 3 * POINTS_PER_MM}, {{252, 126}, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        PrintOptions options = pages_options(deck);
        options.shape = cases[i].shape;
        options.bleed = cases[i].bleed;
        g_auto(GStrv) paths = export_to(deck, &options, "boxes.pdf");
        g_free(TOOL("qpdf", "--check", paths[0]));
        g_autofree char *info = TOOL("pdfinfo", "-box", "-l", "4", paths[0]);
        const Area cut = {options.bleed, options.bleed, options.shape.width, options.shape.height};
        for (int page = 1; page <= 4; page++) {
            assert_box(info, page, "TrimBox", cut);
            assert_box(info, page, "BleedBox", area_inset(cut, -options.bleed));
            assert_box(info, page, "MediaBox", area_inset(cut, -options.bleed));
        }
    }
}

static char *checksum_of(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
}

TEST(each_design_comes_once_front_then_back_in_the_same_bytes_every_time) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,count,attack\nOrcs,3,melee\nElves,2,magic", NULL);
    PrintOptions options = pages_options(deck);
    options.reference = true;
    g_auto(GStrv) first = export_to(deck, &options, "first.pdf");
    g_auto(GStrv) second = export_to(deck, &options, "second.pdf");
    const char *const words[] = {"MELEE", "Orcs", "MAGIC", "Elves", "Symbols", "A battle"};
    assert_int_equal(read_pdf_page_count(first[0]), G_N_ELEMENTS(words));
    for (int page = 0; page < (int)G_N_ELEMENTS(words); page++) {
        g_autofree char *text = read_pdf_text(first[0], page + 1);
        assert_contains(text, words[page]);
    }
    g_autofree char *first_sum = checksum_of(first[0]);
    g_autofree char *second_sum = checksum_of(second[0]);
    assert_string_equal(first_sum, second_sum);
}

// How far the colour of the corner reaches in from the left and from the right, half-way down.
static void assert_edges(cairo_surface_t *image, int expected) {
    const int width = cairo_image_surface_get_width(image);
    const int y = cairo_image_surface_get_height(image) / 2;
    int left = 0;
    int right = 0;
    while (left < width && pixel_at(image, left, y) == pixel_at(image, 0, 0)) {
        left++;
    }
    while (right < width && pixel_at(image, width - 1 - right, y) == pixel_at(image, 0, 0)) {
        right++;
    }
    assert_near(left, expected, 1);
    assert_near(right, expected, 1);
}

TEST(a_wide_border_reaches_the_safe_margin_and_the_reference_card_has_none) {
    g_autoptr(DeckRef) deck = tagged_deck(1);
    PrintOptions options = pages_options(deck);
    options.reference = true;
    for (int wide = 0; wide < 2; wide++) {
        options.wide_border = wide;
        g_auto(GStrv) paths = export_to(deck, &options, "border.pdf");
        for (int page = 1; page <= 2; page++) {
            g_autoptr(cairo_surface_t) face = read_pdf_page(paths[0], page, 72);
            assert_edges(face, 9 + (wide ? 9 : 5));
        }
        g_autoptr(cairo_surface_t) reference = read_pdf_page(paths[0], 3, 72);
        assert_int_equal(find_ink(reference).x >= 9 + 9, wide);
    }
}

TEST(a_side_without_a_border_is_left_alone) {
    const Layout *full_art = layout_shipped("full-art", NULL);
    assert_near(border_shortfall(full_art, CARD_FRONT), 0, 0);
    assert_near(border_shortfall(full_art, CARD_BACK), 4, 0.02);
}

TEST(the_game_crafters_sizes_come_only_when_asked_for) {
    static const struct {
        int width, height, edge, sticker;
    } SIZES[] = {{819, 1114, 58, 264}, {825, 1125, 61, 188}};
    g_autoptr(DeckRef) deck = tagged_deck(1);
    PrintOptions options = print_options_default(deck, FORMAT_PNG);
    options.shape = SHAPE_EURO_POKER;
    options.stickers = true;
    for (int asked = 0; asked < 2; asked++) {
        options.game_crafter = asked;
        g_auto(GStrv) paths = export_to(deck, &options, "templates");
        g_autoptr(cairo_surface_t) card = read_png(paths[0]);
        g_autoptr(cairo_surface_t) sticker = read_png(paths[2]);
        assert_int_equal(cairo_image_surface_get_width(card), SIZES[asked].width);
        assert_int_equal(cairo_image_surface_get_height(card), SIZES[asked].height);
        assert_edges(card, SIZES[asked].edge);
        assert_int_equal(cairo_image_surface_get_width(sticker), SIZES[asked].sticker);
        assert_int_equal(cairo_image_surface_get_height(sticker), SIZES[asked].sticker);
        assert_int_equal(pixel_at(sticker, 0, 0), pixel_at(sticker, 22, 22));
    }
}

TEST(a_card_whose_border_is_widened_counts_as_changed) {
    g_autoptr(DeckRef) deck = tagged_deck(1);
    PrintOptions options = pages_options(deck);
    g_autoptr(Printed) thin = printed_of_deck(deck, &options, (int[]){1}, NULL, NULL);
    options.wide_border = true;
    g_autoptr(Printed) wide = printed_of_deck(deck, &options, (int[]){1}, NULL, NULL);
    g_autofree Reprint *reprints = reprints_find(thin, wide, deck);
    assert_int_equal(reprints[0].reason, REPRINT_CHANGED);
}

TEST(a_back_is_checked_inside_its_own_border) {
    // Only the back has a border, and its symbol is barely large enough without a wider one.
    const char *layout = scratch_write(
        "back.layout", "[layout]\n"
                       "[back.panel]\ntype = shape\nbox = 1, 1, 61.5, 86.9\n"
                       "[back.gift]\ntype = symbols\nbox = 20, 40, 20, 10\nicon_size = 3.6\n");
    g_autofree char *ini = g_strconcat("[deck]\nlayout = ", layout, NULL);
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack,back\nOrcs,melee,barrier", ini);
    PrintOptions options = pages_options(deck);
    for (int wide = 0; wide < 2; wide++) {
        options.wide_border = wide;
        g_autoptr(PlanRef) plan = plan_new(deck, &options, (int[]){1}, NULL);
        g_autoptr(GArray) flaws = plan_check(plan, NULL, NULL);
        assert_int_equal(flaws->len, wide);
        assert_true(!wide || g_array_index(flaws, Flaw, 0).kind == FLAW_SYMBOLS_CROWDED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_has_the_cut_for_its_trim_box_and_the_bleed_for_the_others),
        cmocka_unit_test(each_design_comes_once_front_then_back_in_the_same_bytes_every_time),
        cmocka_unit_test(a_wide_border_reaches_the_safe_margin_and_the_reference_card_has_none),
        cmocka_unit_test(a_side_without_a_border_is_left_alone),
        cmocka_unit_test(the_game_crafters_sizes_come_only_when_asked_for),
        cmocka_unit_test(a_card_whose_border_is_widened_counts_as_changed),
        cmocka_unit_test(a_back_is_checked_inside_its_own_border),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
