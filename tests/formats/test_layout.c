// Reading layouts and markup, and giving a deck its layout.
#include "base/folders.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "formats/layout/layout_file.h"
#include "model/deck_builder.h"
#include "model/layout_fields.h"
#include "model/markup.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#define HEAD "[layout]\nversion = 1\n"
#define WORDS HEAD "[front.words]\ntype = text\n"

static char *complaints_of(const char *text, bool accepted) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LayoutRef) layout = layout_from_text(text, "a.layout", problems);
    assert_int_equal(layout != NULL, accepted);
    return problems_to_text(problems);
}

TEST(each_mistake_names_its_line_and_a_way_out) {
    static const char *const CASES[][2] = {
        {"", "a.layout:1: this is not a layout; start it with [layout]"},
        {"[layout]\nversion = 2", "a.layout:2: version: this layout is of version 2"},
        {"[layout]\ncard = huge", "a.layout:2: card: \"huge\" is not a card size; use poker"},
        {HEAD "[side.a]\ntype = text", "a.layout:3: \"side.a\" cannot name an element"},
        {HEAD "[front.a]\ntype = txet", "a.layout:4: type: unknown type \"txet\"; did you mean"},
        {HEAD "[front.a]\nsize = 3", "a.layout:3: this element has no type; add"},
        {WORDS "[FRONT.Words]\ntype = art", "a.layout:5: \"FRONT.Words\" is also on line 3"},
        {WORDS "box = 1, 2, 3", "a.layout:5: box: \"1, 2, 3\" is not a box; write x, y"},
        {WORDS "box = 1, 2, -3, 4", "a.layout:5: box:"},
        {WORDS "size = nan", "a.layout:5: size: \"nan\" is not a number from 1 to 500"},
        {WORDS "colour = #12", "a.layout:5: colour: \"#12\" is not a colour; write it as"},
        {WORDS "allign = left", "a.layout:5: allign: unknown key \"allign\"; did you mean"},
        {WORDS "follow = words", "a.layout:5: follow: that element is a follower itself"},
        {WORDS "when = = 3", "a.layout:5: when: cannot read this test"},
        {WORDS "when = rarity != rare", "a.layout:5: when: cannot read this test"},
        {WORDS "when = rarity == rare", "a.layout:5: when: cannot read this test"},
        {WORDS "when = rarity =", "a.layout:5: when: cannot read this test"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = complaints_of(CASES[i][0], false);
        assert_contains(text, CASES[i][1]);
    }
}

TEST(the_shipped_layouts_read_without_a_word) {
    assert_true(g_strv_length((GStrv)layout_shipped_names()) >= 3);
    for (const char *const *name = layout_shipped_names(); *name != NULL; name++) {
        g_autofree char *text = complaints_of(layout_shipped(*name, NULL)->text, true);
        assert_string_equal(text, "");
    }
}

static const Deck *deck_with(const char *csv, const char *ini, const char *layout,
                             Problems *problems) {
    g_autofree char *settings = g_strconcat("[deck]\nlayout = own.layout\n", ini, NULL);
    scratch_write("own.layout", layout);
    return deck_from_text(csv, settings, scratch_path("own.csv"), problems);
}

TEST(cells_are_put_in_once_and_an_unknown_heading_warns_once) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) deck =
        deck_with("name,attack,Set Number,note\nA,melee,007,{name}\nB,melee", "accent = #00ff00",
                  WORDS "text = {set number}|{note}|{nope}{nope}|{rules}|\\{name}|{deck.ink}\n"
                        "markup = no\ncolour = {deck.accent}",
                  problems);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    const ElementStyle style = element_style_for(&deck->layout->elements[0], deck, 0, strings);
    assert_string_equal(style.text, "007|{name}|||{name}|#26221c");
    assert_true(style.colour.green == 1 && style.colour.red == 0);
    assert_int_equal(problems_count(problems), 1);
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, "own.layout:5: warning: the deck has no \"nope\"");
}

TEST(a_cell_that_is_no_value_warns_at_its_row_and_an_empty_one_does_not) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) deck = deck_with("name,attack,hue\nA,melee,\nB,melee,bleu\nC,melee,red", "",
                                        WORDS "colour = {hue}", problems);
    assert_non_null(deck);
    assert_int_equal(problems_count(problems), 1);
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, "own.csv:3: hue: warning: in [front.words], \"bleu\" is not a colour");
}

TEST(a_missing_layout_is_an_error_at_its_setting) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(deck_from_text("name,attack\nA,melee", "[deck]\n\nlayout = classic",
                               scratch_path("own.csv"), problems));
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text,
                    "own.ini:3: layout: cannot find \"classic\"; for a shipped layout, write");
}

TEST(the_pictures_and_fonts_of_a_layout_are_among_those_of_its_deck) {
    g_autofree char *font = folders_data_path("fonts/inter/Inter-Bold.otf");
    g_autofree char *layout =
        g_strconcat(HEAD "[front.frame]\ntype = picture\nfile = frames\\{faction}.png\n"
                         "[back.words]\ntype = text\nfont = ",
                    font, NULL);
    const char *red = scratch_write("frames/red.png", "");
    g_autoptr(DeckRef) deck =
        deck_with("name,attack,faction\nA,melee,Red\nB,melee,red\nC,melee,", "", layout, NULL);
    g_autoptr(GArray) uses = deck_picture_uses(deck);
    // The font brings the two others of its family.
    assert_int_equal(uses->len, 4);
    assert_string_equal(g_array_index(uses, PictureUse, 0).path, red);
    assert_string_equal(g_array_index(uses, PictureUse, 1).path, font);
    assert_true(g_array_index(uses, PictureUse, 1).is_font);
}

TEST(a_card_is_painted_again_only_if_a_cell_that_it_prints_has_changed) {
    const char *layout = WORDS "text = {set}";
    g_autoptr(DeckRef) before =
        deck_with("name,attack,set,note\nA,melee,1,x\nB,melee,1,x", "", layout, NULL);
    g_autoptr(DeckRef) after =
        deck_with("name,attack,set,note\nA,melee,2,x\nB,melee,1,y", "", layout, NULL);
    deck_inherit_looks(after, before);
    assert_true(after->infos[0].look != before->infos[0].look);
    assert_true(after->infos[1].look == before->infos[1].look);
}

TEST(markup_is_only_what_the_format_says) {
    static const char *const CASES[][3] = {
        {"**a** *b* ***c***", "a b c", "B0-1 I2-3 B4-5 I4-5 "},
        {"**a *b* c**", "a b c", "I2-3 B0-5 "},
        {"[Shield][magic][red]", "\uFFFC\uFFFC\uFFFC", "S0-3 D3-6 D6-9 "},
        {"2 * 3 * 4, a*, ****", "2 * 3 * 4, a*, ****", ""},
        {"<b>R&D</b> [nothing] [", "<b>R&D</b> [nothing] [", ""},
        {"\\*a\\* \\[shield] \\{x\\}\\n\\\\n C:\\dir\\", "*a* [shield] {x}\n\\n C:\\dir\\", ""},
    };
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
        g_autofree char *words = markup_read(CASES[i][0], deck, marks);
        g_autoptr(GString) found = g_string_new(NULL);
        for (guint j = 0; j < marks->len; j++) {
            const Mark mark = g_array_index(marks, Mark, j);
            g_string_append_printf(found, "%c%d-%d ", "BISD"[mark.kind], mark.start, mark.end);
        }
        assert_string_equal(words, CASES[i][1]);
        assert_string_equal(found->str, CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_names_its_line_and_a_way_out),
        cmocka_unit_test(the_shipped_layouts_read_without_a_word),
        cmocka_unit_test(cells_are_put_in_once_and_an_unknown_heading_warns_once),
        cmocka_unit_test(a_cell_that_is_no_value_warns_at_its_row_and_an_empty_one_does_not),
        cmocka_unit_test(a_missing_layout_is_an_error_at_its_setting),
        cmocka_unit_test(the_pictures_and_fonts_of_a_layout_are_among_those_of_its_deck),
        cmocka_unit_test(a_card_is_painted_again_only_if_a_cell_that_it_prints_has_changed),
        cmocka_unit_test(markup_is_only_what_the_format_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
