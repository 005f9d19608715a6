// The reference card, as another program reads it from a PDF.
#include "formats/deck/deck_file.h"
#include "paint/check.h"
#include "print/read_back.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

// Poppler gives a word the height of its font's line, which in Inter is this many sizes.
#define INTER_LINE 1.21

#define LONG_LABELS                                                                                \
    "[deck]\ntitle_font = Inter\n[symbol shield]\nlabel = Tower shield of the Western Marches\n"   \
    "[symbol ambush]\nlabel = Unforeseen nocturnal bombardment\n"                                  \
    "[die melee]\nlabel = Hand-to-hand fighting\n[die red]\nlabel = Heavy supporting arms\n"

typedef struct {
    char *words; // with a space after each
    double least_size;
    int cards;
    bool is_cut_short;
} Reading;

static Reading read_reference(const Deck *deck, const char *size, bool regroup) {
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    assert_true(shape_parse(size, &options.shape));
    options.layout = SHEET_PAGES;
    options.reference = true;
    options.regroup = regroup;
    g_autofree int *none = g_new0(int, deck->rules.card_count);
    g_autoptr(PlanRef) plan = plan_new(deck, &options, none, NULL);
    g_auto(GStrv) paths = export_plan(plan, &(ExportTarget){.path = scratch_path("r.pdf")}, NULL);
    g_autofree char *boxes = TOOL("pdftotext", "-bbox", "-raw", paths[0], "-");
    g_autoptr(GRegex) word = g_regex_new(
        "xMin=\"(.*?)\" yMin=\"(.*?)\" xMax=\"(.*?)\" yMax=\"(.*?)\">(.*?)<", 0, 0, NULL);
    g_autoptr(GArray) flaws = plan_check(plan, NULL, NULL);
    Reading reading = {NULL, 99, (int)plan->pieces->len, flaws->len > 0};
    GString *words = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(word, boxes, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        const double bottom = g_ascii_strtod(parts[4], NULL);
        const double height = bottom - g_ascii_strtod(parts[2], NULL);
        reading.least_size = MIN(reading.least_size, height / INTER_LINE);
        assert_true(g_ascii_strtod(parts[3], NULL) < options.shape.width - SHAPE_SAFE_MARGIN);
        assert_true(bottom < options.shape.height - SHAPE_SAFE_MARGIN + 0.5);
        g_string_append_printf(words, "%s ", parts[5]);
    }
    reading.words = g_string_free(words, FALSE);
    return reading;
}

static void assert_whole_and_legible(const Deck *deck, const char *size, bool regroup, int cards) {
    const Reading reading = read_reference(deck, size, regroup);
    g_autofree char *words = reading.words;
    assert_true(reading.least_size >= 6);
    assert_false(reading.is_cut_short);
    assert_null(strstr(words, "…"));
    assert_contains(words, "neither side can kill");
    assert_contains(words, "only from a back");
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        assert_contains(words, deck->symbols[symbol].label);
    }
    assert_in_range(reading.cards, 1, cards);
}

TEST(no_text_is_under_6_points_and_the_usual_sizes_take_one_card) {
    const char *const names[] = {"fantasy", "space"};
    const char *const sizes[] = {"poker", "63x88mm", "bridge", "tarot"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = deck_shipped_path(names[i]);
        g_autoptr(DeckRef) deck = deck_load(path, NULL);
        assert_whole_and_legible(deck, "poker", false, 1);
        for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
            assert_whole_and_legible(deck, sizes[size], true, 1);
        }
        assert_whole_and_legible(deck, "mini", true, 3);
        assert_whole_and_legible(deck, "88x63mm", true, 2);
    }
}

TEST(long_labels_take_more_cards_and_what_no_face_can_hold_is_reported) {
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nOrcs,melee", LONG_LABELS);
    assert_whole_and_legible(deck, "poker", true, 2);
    assert_whole_and_legible(deck, "mini", true, 4);
    const Reading tiny = read_reference(deck, "30x30mm", true);
    assert_true(tiny.is_cut_short);
    assert_true(tiny.least_size >= 6);
    g_free(tiny.words);
}

TEST(abilities_are_explained_only_if_the_deck_has_them) {
    const char *const cells[] = {",,", "2,,", ",yes,", ",,Bones"};
    const char *const phrases[] = {"Stack +2: each in your stack adds 2", "Rally: in a campaign",
                                   "a card that raises"};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        g_autofree char *sheet = g_strconcat(
            "name,attack,stack_bonus,rally,raises\nBones,melee\nHero,melee,", cells[i], NULL);
        g_autoptr(DeckRef) deck = test_deck_from_text(sheet, NULL);
        g_autofree char *words = read_reference(deck, "poker", false).words;
        for (size_t phrase = 0; phrase < G_N_ELEMENTS(phrases); phrase++) {
            assert_int_equal(strstr(words, phrases[phrase]) != NULL, phrase + 1 == i);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_is_under_6_points_and_the_usual_sizes_take_one_card),
        cmocka_unit_test(long_labels_take_more_cards_and_what_no_face_can_hold_is_reported),
        cmocka_unit_test(abilities_are_explained_only_if_the_deck_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
