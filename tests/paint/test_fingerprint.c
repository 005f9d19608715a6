// A card's fingerprint changes when, and only when, its pixels do.
#include "formats/deck/deck_file.h"
#include "formats/layout/layout_file.h"
#include "paint/draw.h"
#include "paint/fingerprint.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

#define SVG(colour)                                                                                \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='7' fill='" colour        \
    "'/></svg>"

static const char SHEET[] =
    "name,count,attack,front,back,art,art_zoom,rules,text,cost,raises,stack_bonus,rally,notes\n"
    "Orcs,2,melee,shield,flank,a.svg,1,Has [ward].,Loud.,3,,,,first\n"
    "Lich,1,magic,spark,heal,,,,,4,Bones,1,yes,\n"
    "Bones,0,ranged,,helm,,,,,,,,,\n";
static const char SETTINGS[] = "[deck]\ntitle = T\nstack = 5\npaper = #f0e0d0\ntext_font = Inter\n"
                               "[symbol ward]\nlabel = Ward\ncolour = #ffffff\n"
                               "[symbol shield]\nlabel = Shield\nicon = a.svg\n"
                               "[symbol aim]\ncolour = #008000\n"
                               "[die ranged]\nlabel = Bows\ncolour = #00aa00\n";

typedef struct {
    guint64 fingerprint;
    char *pixels;
} Print;

enum { CARDS = 3 };

static void print_cards(Painter *painter, Fingerprinter *fingerprinter, const char *from,
                        const char *to, const Layout *layout, Print prints[CARDS]) {
    static const char *const NAMES[CARDS] = {"Orcs", "Lich", "Bones"};
    g_autoptr(GString) sheet = g_string_new(SHEET);
    g_autoptr(GString) settings = g_string_new(SETTINGS);
    assert_true(g_string_replace(sheet, from, to, 1) + g_string_replace(settings, from, to, 1) > 0);
    g_autoptr(DeckRef) deck =
        deck_from_text_with(sheet->str, settings->str, scratch_path("deck.csv"), layout, NULL);
    assert_non_null(deck);
    for (int i = 0; i < CARDS; i++) {
        const CardId card = deck_find_card(deck, NAMES[i]);
        g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 360, 252);
        g_autoptr(cairo_t) cr = cairo_create(image);
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            paint_card(painter, cr, deck, card, side, &(CardOptions){.shape = SHAPE_POKER});
            cairo_translate(cr, 180, 0);
        }
        cairo_surface_flush(image);
        prints[i] =
            (Print){card_fingerprint(fingerprinter, deck, card, CARD_FRONT, SHAPE_POKER) ^
                        card_fingerprint(fingerprinter, deck, card, CARD_BACK, SHAPE_POKER),
                    g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
                                                (gsize)360 * 252 * 4)};
    }
}

TEST(every_edit_changes_the_fingerprints_of_just_the_cards_that_it_repaints) {
    static const char *const EDITS[][2] = {
        {"Orcs,2", "Orcs,7"},
        {"melee,", "melee/magic,"},
        {"shield,", "armor,"},
        {"flank", "barrage"},
        {"a.svg,1", "same.svg,1"},
        {"a.svg,1", "other.svg,1"},
        {"a.svg,1", "a.svg,2"},
        {"a.svg,1", "gone.svg,1"},
        {"Has ", "**Has** "},
        {"[ward]", "[Ward]"},
        {"Loud.", "Loud!"},
        {",3,", ",9,"},
        {",Bones,1", ",Orcs,1"},
        {",1,yes", ",2,yes"},
        {",yes", ",no"},
        {"first", "second"},
        {"stack = 5", "stack = 4"},
        {"#f0e0d0", "#d0e0f0"},
        {"= Ward", "= Charm"},
        {"#ffffff", "#ff00ff"},
        {"= Shield", "= Buckler"},
        {"icon = a.svg", "icon = same.svg"},
        {"icon = a.svg", ""},
        {"#008000", "#000080"},
        {"= Bows", "= Slings"},
        {"#00aa00", "#aa0000"},
        {"= Inter", "= Vollkorn"},
        {"notes\n", "notes\nElves,1,ranged\n"},
    };
    scratch_write("a.svg", SVG("red"));
    scratch_write("same.svg", SVG("red"));
    scratch_write("other.svg", SVG("tan"));
    g_autoptr(Fingerprinter) fingerprinter = fingerprinter_new();
    g_autoptr(Painter) painter = painter_new();
    for (const char *const *frame = layout_shipped_names(); *frame != NULL; frame++) {
        const Layout *layout = layout_shipped(*frame, NULL);
        Print before[CARDS], after[CARDS];
        print_cards(painter, fingerprinter, "Orcs", "Orcs", layout, before);
        for (size_t edit = 0; edit < G_N_ELEMENTS(EDITS); edit++) {
            print_cards(painter, fingerprinter, EDITS[edit][0], EDITS[edit][1], layout, after);
            for (int card = 0; card < CARDS; card++) {
                const bool repainted = strcmp(before[card].pixels, after[card].pixels) != 0;
                if (repainted != (before[card].fingerprint != after[card].fingerprint)) {
                    fail_msg("%s, card %d, \"%s\": the pixels are %s", *frame, card, EDITS[edit][1],
                             repainted ? "new" : "the same");
                }
                g_free(after[card].pixels);
            }
        }
        for (int card = 0; card < CARDS; card++) {
            g_free(before[card].pixels);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edit_changes_the_fingerprints_of_just_the_cards_that_it_repaints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
