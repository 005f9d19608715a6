// SVG art in a PDF, as poppler sees it.
#include "paint/svg/svg.h"
#include "print/read_back.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#define BOX "<path d='M3 3H7V7H3' fill='#f0f'/>"

enum { PINK = 0xff00ff, PPI_COLUMN = 12 };

// Two copies of a card that has the drawing as its art and as a symbol's icon.
static char *print_with(const char *body) {
    g_autofree char *svg = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>%s</svg>", body);
    const char *art = scratch_write("art.svg", svg);
    g_autofree char *csv = g_strdup_printf("name,count,attack,left,art\nA,2,melee,shield,%s", art);
    g_autofree char *ini = g_strdup_printf("[symbol shield]\nicon = %s", art);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, ini);
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    g_auto(GStrv) paths = export_to(deck, &options, "art.pdf");
    return g_strdup(paths[0]);
}

// The lowest resolution of any image in it, or 0 if it has none.
static int coarsest_image(const char *path) {
    g_autofree char *listed = TOOL("pdfimages", "-list", path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(listed), "\n", -1);
    int coarsest = 0;
    for (char **line = lines + 2; *line != NULL; line++) {
        g_auto(GStrv) cells = g_regex_split_simple(" +", g_strstrip(*line), 0, 0);
        for (int column = PPI_COLUMN; column <= PPI_COLUMN + 1; column++) {
            const int dpi = (int)g_ascii_strtoll(cells[column], NULL, 10);
            coarsest = coarsest == 0 ? dpi : MIN(coarsest, dpi);
        }
    }
    return coarsest;
}

static void assert_both_cards_show_it(const char *path) {
    g_autoptr(cairo_surface_t) page = read_pdf_page(path, 1, 36);
    g_autoptr(GArray) patches = find_patches(page, PINK);
    assert_int_equal(patches->len, 2);
}

TEST(effects_print_at_300_dpi_or_better) {
    const char *const bodies[] = {
        "<filter id='a'><feDropShadow stdDeviation='.1'/></filter><g filter='url(#a)'>" BOX "</g>",
        "<style>g{filter:blur(.01px)}</style><g>" BOX "</g>",
        "<mask id='a'><circle r='9' fill='#fff'/></mask><g style='mask:url(#a)'>" BOX "</g>",
        "<pattern id='a' width='1' height='1'><circle r='1'/></pattern>"
        "<circle r='2' fill='url(#a)'/>" BOX,
        "<g style='mix-blend-mode:multiply'>" BOX "</g>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autofree char *path = print_with(bodies[i]);
        assert_in_range(coarsest_image(path), 300, 700);
        assert_both_cards_show_it(path);
    }
}

TEST(clips_and_group_opacity_stay_vectors) {
    if (svg_best_renderer() == &SVG_SDL_IMAGE) {
        skip();
    }
    g_autofree char *path =
        print_with("<clipPath id='a'><circle r='9'/></clipPath><g clip-path='url(#a)'>" BOX "</g>"
                   "<g opacity='.5' style='filter:none'><circle r='2'/><circle r='1'/></g>");
    assert_int_equal(coarsest_image(path), 0);
    assert_both_cards_show_it(path);
}

TEST(effects_can_be_turned_and_mirrored_into_the_bleed) {
    const char *art = scratch_write(
        "masked.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><mask id='a'>"
                      "<circle r='99' fill='#fff'/></mask>"
                      "<path d='M0 0H10V5H0' fill='#f0f' mask='url(#a)'/></svg>");
    const char *layout = scratch_write(
        "turned.layout", "[layout]\n[front.art]\ntype = art\nbox = 33.5, 20, 30, 30\n"
                         "[back.art]\ntype = art\nbox = 12.7, 12.7, 25.4, 25.4\nturn = 90\n");
    g_autofree char *csv = g_strdup_printf("name,attack,art\nA,melee,%s", art);
    g_autofree char *ini = g_strdup_printf("[deck]\nlayout = %s", layout);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, ini);
    PrintOptions options = print_options_default(deck, FORMAT_PNG);
    options.dpi = 72;
    g_auto(GStrv) paths = export_to(deck, &options, "turned");
    g_autoptr(cairo_surface_t) front = read_png(paths[0]);
    assert_int_equal(pixel_at(front, 150, 80), PINK);
    assert_int_equal(pixel_at(front, 195, 80), PINK);
    g_autoptr(cairo_surface_t) back = read_png(paths[1]);
    assert_int_equal(pixel_at(back, 100, 105), PINK);
    assert_int_equal(pixel_at(back, 60, 55), 0xffffff);
}

TEST(pixels_that_are_twice_on_a_page_make_a_clean_pdf) {
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 8, 8);
    const char *icon = scratch_write("icon.png", "");
    cairo_surface_write_to_png(image, icon);
    g_autofree char *ini = g_strdup_printf("[symbol shield]\nicon = %s\nkeep_colours = yes", icon);
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nA,melee", ini);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.stickers = true;
    g_auto(GStrv) paths = export_to(deck, &options, "twice.pdf");
    assert_true(coarsest_image(paths[0]) > 0);
    g_free(TOOL("qpdf", "--check", paths[0]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_print_at_300_dpi_or_better),
        cmocka_unit_test(clips_and_group_opacity_stay_vectors),
        cmocka_unit_test(effects_can_be_turned_and_mirrored_into_the_bleed),
        cmocka_unit_test(pixels_that_are_twice_on_a_page_make_a_clean_pdf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
