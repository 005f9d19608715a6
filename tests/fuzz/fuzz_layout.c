// A layout file, the cards that it makes, and the Layout page's edits of its text.

#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "formats/layout/layout_file.h"
#include "formats/layout/layout_text.h"
#include "fuzz/fuzz.h"
#include "paint/check.h"
#include "paint/draw.h"

static const char CARDS[] =
    "name,attack,front,back,cost,rally,rules,colour,number\n"
    "Guards,melee ranged,shield ambush,flank heal,2,yes,**Guard:** *no* [shield],#c8402f,12\n"
    "Witches,magic\n";

static void paint_everything(const Deck *deck, CardId card) {
    static Painter *painter;
    painter = painter != NULL ? painter : painter_new();
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 24, 32);
    g_autoptr(cairo_t) cr = cairo_create(image);
    g_autoptr(GArray) flaws = flaws_new();
    cairo_scale(cr, 0.125, 0.125);
    for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
        paint_card(painter, cr, deck, card, side,
                   &(CardOptions){.shape = SHAPE_POKER, .bleed = 9 * card, .marks = true});
    }
    paint_strip(painter, cr, deck, card, SHAPE_POKER.width, 20);
    check_card(painter, deck, card, SHAPE_POKER, flaws);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
}

// However the file was written, one element is changed and raised to the top, and none is lost.
static void edit_first_element(const Layout *layout) {
    const Element *first = &layout->elements[0];
    g_autoptr(Ini) ini = ini_parse(layout->text);
    layout_text_set(ini, first, layout_key_find(first->type, "turn"), "12");
    g_autofree char *lines = layout_text_of_element(ini, first, first->section);
    g_autofree char *text = layout_text_splice(ini, first, lines, NULL);
    g_autoptr(LayoutRef) edited = layout_from_text(text, NULL, NULL);
    g_assert_nonnull(edited);
    g_assert_cmpint(edited->element_count, ==, layout->element_count);
    g_assert_cmpfloat(edited->elements[edited->element_count - 1].style.turn, ==, 12);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *text = input_decode(bytes, size, "deck.layout", problems);
    g_autoptr(LayoutRef) layout = text ? layout_from_text(text, "deck.layout", problems) : NULL;
    check_problems(layout, problems);
    if (layout != NULL) {
        g_autoptr(DeckRef) deck = deck_from_text_with(CARDS, NULL, "deck.csv", layout, NULL);
        g_assert_nonnull(deck);
        paint_everything(deck, 0);
        paint_everything(deck, 1);
    }
    if (layout != NULL && layout->element_count > 0 && size < INI_MAX_LINES / 2) {
        edit_first_element(layout);
    }
    return 0;
}
