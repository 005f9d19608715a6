// What the engine makes of a designer's layout.
#include "formats/deck/deck_file.h"
#include "formats/layout/layout_file.h"
#include "paint/canvas.h"
#include "paint/card_on_screen.h"
#include "paint/check.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#define MM POINTS_PER_MM
#define RED_AND_BLUE                                                                               \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'>"                                   \
    "<path d='M0 0H1V1H0' fill='#f00'/><path d='M1 0H2V1H1' fill='#00f'/></svg>"

static const Deck *deck_with(const char *csv, const char *ini, const char *elements) {
    g_autofree char *text = g_strconcat("[layout]\n", elements, NULL);
    g_autoptr(LayoutRef) layout = layout_from_text(text, NULL, NULL);
    assert_non_null(layout);
    return deck_from_text_with(csv, ini, scratch_path("deck.csv"), layout, NULL);
}

static Area place_of(const Deck *deck, CardId card, int element, CardShape shape) {
    g_autoptr(Painter) painter = painter_new();
    return place_card(painter, deck, card, CARD_FRONT, shape).elements[element].area;
}

static void assert_area(Area area, double x, double y, double width, double height) {
    assert_near(area.x, x * MM, 0.01);
    assert_near(area.y, y * MM, 0.01);
    assert_near(area.width, width * MM, 0.01);
    assert_near(area.height, height * MM, 0.01);
}

TEST(a_box_scales_along_each_axis_unless_it_is_anchored) {
    g_autoptr(DeckRef) deck =
        deck_with("name,attack\nA,melee", NULL,
                  "card = 50x50mm\n[front.a]\ntype = shape\nbox = 30, 30, 10, 10\n"
                  "[front.b]\ntype = shape\nbox = 30, 30, 10, 10\nanchor = right top\n"
                  "[front.c]\ntype = shape\nbox = -5, 20, 20, 10\nturn = -90");
    const CardShape wide = {150 * MM, 50 * MM};
    assert_area(place_of(deck, 0, 0, wide), 90, 30, 30, 10);
    assert_area(place_of(deck, 0, 1, wide), 130, 30, 10, 10);
    assert_area(place_of(deck, 0, 2, wide), 5, 10, 20, 30);
}

TEST(in_a_column_empty_elements_collapse_and_one_stretches) {
    g_autoptr(DeckRef) deck = deck_with(
        "name,attack,rules\nA,melee,Short\nB,melee,\nC,melee,1\\n2\\n3\\n4\\n5\\n6\\n7\\n8\\n9",
        NULL,
        "[front.rules]\ntype = text\ntext = {rules}\nbox = 5, 52, 50, 8\nin_column = a\ngrow = 25\n"
        "[front.art]\ntype = art\nbox = 5, 10, 50, 40\nin_column = a\nstretch = yes\n"
        "[front.line]\ntype = shape\nbox = 5, 49, 50, 2\nfollow = art");
    assert_area(place_of(deck, 0, 1, SHAPE_POKER), 5, 10, 50, 40);
    assert_area(place_of(deck, 1, 1, SHAPE_POKER), 5, 10, 50, 50);
    assert_area(place_of(deck, 1, 2, SHAPE_POKER), 5, 59, 50, 2);
    assert_area(place_of(deck, 2, 0, SHAPE_POKER), 5, 35, 50, 25);
    assert_area(place_of(deck, 2, 1, SHAPE_POKER), 5, 10, 50, 23);
}

TEST(cells_choose_colours_and_conditions_hide) {
    g_autoptr(DeckRef) deck =
        deck_with("name,attack,hue,rarity\nA,melee,#ff0000,Rare\nB,melee,blue,common", NULL,
                  "[front.all]\ntype = shape\nfill = {hue}\n"
                  "[front.mark]\ntype = shape\nbox = 21.75, 42.45, 20, 4\nfill = black\nturn = 90\n"
                  "opacity = 50%\nwhen = rarity = rare, epic");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) rare = canvas_of_card(painter, deck, 0, CARD_FRONT);
    g_autoptr(cairo_t) common = canvas_of_card(painter, deck, 1, CARD_FRONT);
    assert_in_range(colour_distance(canvas_pixel(rare, 90, 106), 0xff800000), 0, 2);
    assert_int_equal(canvas_pixel(rare, 110, 126), 0xffff0000);
    assert_int_equal(canvas_pixel(common, 90, 106), 0xff0000ff);
}

TEST(a_picture_keeps_to_the_cut_and_runs_on_into_the_bleed) {
    scratch_write("halves.svg", RED_AND_BLUE);
    g_autoptr(DeckRef) deck =
        deck_with("name,attack\nA,melee", NULL, "[front.a]\ntype = picture\nfile = halves.svg");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) canvas = canvas_new(200, 272, 1);
    cairo_translate(canvas, 10, 10);
    paint_card(painter, canvas, deck, 0, CARD_FRONT,
               &(CardOptions){.shape = SHAPE_POKER, .bleed = 10});
    for (int y = 0; y < 272; y++) {
        for (int x = 0; x < 200; x++) {
            assert_int_equal(canvas_pixel(canvas, x, y), x < 100 ? 0xffff0000 : 0xff0000ff);
        }
    }
}

TEST(an_icon_may_keep_its_own_colours_in_a_line_of_text) {
    scratch_write("halves.svg", RED_AND_BLUE);
    g_autoptr(DeckRef) deck = deck_with(
        "name,attack\nA,melee", "[symbol shield]\nicon = halves.svg\nkeep_colours = yes",
        "[front.a]\ntype = text\ntext = [shield]\nsize = 100\nalign = centre\nvalign = middle");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) canvas = canvas_of_card(painter, deck, 0, CARD_FRONT);
    assert_int_equal(canvas_pixel(canvas, 86, 126), 0xffff0000);
    assert_int_equal(canvas_pixel(canvas, 94, 126), 0xff0000ff);
}

TEST(a_flaw_names_its_element) {
    g_autoptr(DeckRef) deck = deck_with(
        "name,attack\nA,melee", NULL,
        "[front.fine]\ntype = text\nbox = 0, 20, 63.5, 8\ntext = Fine\nalign = centre\n"
        "[front.edge]\ntype = text\nbox = 1, 20, 30, 8\ntext = Near\n"
        "[back.tight]\ntype = text\nbox = 9, 20, 9, 4\ntext = Far [shield] too many [aim] words\n"
        "[back.gone]\ntype = picture\nfile = gone.png");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(GArray) flaws = flaws_new();
    check_card(painter, deck, 0, SHAPE_POKER, flaws);
    const FlawKind kinds[] = {FLAW_OUTSIDE_SAFE_AREA, FLAW_TEXT_OVERFLOWS, FLAW_ART_MISSING};
    assert_int_equal(flaws->len, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(g_array_index(flaws, Flaw, i).kind, kinds[i]);
        assert_int_equal(g_array_index(flaws, Flaw, i).element, i + 1);
    }
}

TEST(a_symbol_that_no_die_uses_prints_clean_with_a_warning) {
    const char *csv = "name,attack,front\nA,melee,luck";
    g_autoptr(DeckRef) idle = test_deck_from_text(csv, "[symbol luck]");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(DeckRef) used =
        test_deck_from_text(csv, "[symbol luck]\n[die magic]\n1 = hit with luck");
    const Area spot = place_card(painter, idle, 0, CARD_FRONT, SHAPE_POKER).spots.symbols[0].area;
    const int x = (int)(spot.x + spot.width * 0.76);
    const int y = (int)(spot.y + spot.height * 0.24);
    g_autoptr(cairo_t) printed = canvas_of_card(painter, idle, 0, CARD_FRONT);
    g_autoptr(cairo_t) clean = canvas_of_card(painter, used, 0, CARD_FRONT);
    g_autoptr(cairo_t) shown = canvas_new(180, 252, 1);
    paint_shown_card(painter, shown, (ShownCard){.deck = idle});
    assert_int_equal(canvas_pixel(printed, x, y), canvas_pixel(clean, x, y));
    assert_int_not_equal(canvas_pixel(shown, x, y), canvas_pixel(clean, x, y));
    g_autofree char *flaws = flaws_of_card(painter, idle, 0);
    assert_contains(flaws, "No die uses Luck");
}

TEST(play_finds_every_symbol_whatever_the_layout_shows) {
    const char *csv = "name,attack,front,back\nA,melee,shield helm,flank";
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(DeckRef) bare = deck_with(csv, NULL, "");
    assert_int_equal(shown_card_spots(painter, (ShownCard){.deck = bare})->symbol_count, 2);
    assert_int_equal(shown_card_spots(painter, (ShownCard){bare, .as_printed = true})->symbol_count,
                     0);
    assert_int_equal(place_strip(bare, 0, 180, 43).symbol_count, 1);

    g_autoptr(DeckRef) turned =
        deck_with(csv, NULL,
                  "[front.a]\ntype = attack\nbox = 5, 5, 9, 9\n"
                  "[front.s]\ntype = symbols\nbox = 20, 35, 20, 10\ngap = 0\nturn = 90");
    const CardSpots *spots = shown_card_spots(painter, (ShownCard){.deck = turned});
    assert_area(spots->symbols[0].area, 25, 30, 10, 10);
    assert_area(spots->symbols[1].area, 25, 40, 10, 10);
}

TEST(words_on_words_and_a_mark_near_the_cut_are_flaws) {
    g_autoptr(DeckRef) deck =
        deck_with("name,attack\nA,melee", NULL,
                  "[front.shadow]\ntype = text\nbox = 10.3, 20.3, 40, 8\ntext = Rules\n"
                  "[front.rules]\ntype = text\nbox = 10, 20, 40, 8\ntext = Rules\n"
                  "[front.beside]\ntype = text\nbox = 10, 20, 40, 8\ntext = 7\nalign = right\n"
                  "[front.faint]\ntype = text\nbox = 10, 20, 40, 8\ntext = Draft\nopacity = 0.2\n"
                  "[back.behind]\ntype = text\nbox = 10, 20, 40, 8\ntext = Back\n"
                  "[front.tab]\ntype = shape\nbox = 0, 40, 6, 6\n"
                  "[front.border]\ntype = shape\nbox = 1, 1, 61.5, 86.9\n"
                  "[front.flavour]\ntype = text\nbox = 10, 21, 40, 8\ntext = Flavour\n"
                  "[front.rarity]\ntype = shape\nbox = 5, 81.5, 6, 6\nshape = star");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(GArray) flaws = flaws_new();
    check_card(painter, deck, 0, SHAPE_POKER, flaws);
    assert_int_equal(flaws->len, 2);
    assert_contains(g_array_index(flaws, Flaw, 0).message, "\"flavour\" run into");
    assert_contains(g_array_index(flaws, Flaw, 1).message, "\"rarity\" leaves the safe area");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_scales_along_each_axis_unless_it_is_anchored),
        cmocka_unit_test(in_a_column_empty_elements_collapse_and_one_stretches),
        cmocka_unit_test(cells_choose_colours_and_conditions_hide),
        cmocka_unit_test(a_picture_keeps_to_the_cut_and_runs_on_into_the_bleed),
        cmocka_unit_test(an_icon_may_keep_its_own_colours_in_a_line_of_text),
        cmocka_unit_test(a_flaw_names_its_element),
        cmocka_unit_test(a_symbol_that_no_die_uses_prints_clean_with_a_warning),
        cmocka_unit_test(play_finds_every_symbol_whatever_the_layout_shows),
        cmocka_unit_test(words_on_words_and_a_mark_near_the_cut_are_flaws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
