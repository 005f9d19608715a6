// Which library sets a string, where its lines break, and how it is cut short.
#include "media/typesetter.h"
#include "support/testing.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

static const TextFont BODY = {TYPEFACE_REGULAR, 28, false};
static const TextRoom ANY_ROOM = {TEXT_UNLIMITED, TEXT_UNLIMITED, false};

static void assert_lines(Typesetter *typesetter, const char *text, TextRoom room,
                         const char *expected) {
    const TextBlock *block = typesetter_set(typesetter, text, BODY, room);
    g_autoptr(GString) lines = g_string_new("");
    for (guint i = 0; i < block->lines->len; i++) {
        g_string_append_printf(lines, "%s%s", i > 0 ? "|" : "",
                               g_array_index(block->lines, TextLine, i).text);
    }
    assert_string_equal(lines->str, expected);
    assert_int_equal(block->cut_short, g_str_has_suffix(expected, "…"));
}

static int width_of(Typesetter *typesetter, const char *text) {
    return typesetter_set(typesetter, text, BODY, ANY_ROOM)->width;
}

TEST(pango_sets_only_what_the_bundled_font_cannot) {
    static const char *const OWN[] = {"",   "Knights 5 × 3 − 1 ← …", "Рыцари", "Ιππότες", "Zoë\nñ",
                                      "ÅÉЙ"};
    static const char *const OTHER[] = {"侍",   "Orcs אבירים", "فرسان", "a\xe2\x80\x8f",
                                        "\x01", "Ẩn"};
    g_autoptr(Typesetter) typesetter = typesetter_new();
    const int height = typesetter_set(typesetter, "x", BODY, ANY_ROOM)->height;
    for (size_t i = 0; i < G_N_ELEMENTS(OWN); i++) {
        assert_false(typesetter_set(typesetter, OWN[i], BODY, ANY_ROOM)->by_pango);
        const TextBlock *other = typesetter_set(typesetter, OTHER[i], BODY, ANY_ROOM);
        assert_true(other->by_pango);
        assert_int_equal(other->height, height);
    }
}

TEST(lines_break_between_words_and_within_one_that_is_too_long) {
    g_autoptr(Typesetter) typesetter = typesetter_new();
    const TextRoom room = {width_of(typesetter, "mmm mmm"), TEXT_UNLIMITED, true};
    assert_lines(typesetter, "mmm mmm mmm mmmm", room, "mmm mmm|mmm|mmmm");
    assert_lines(typesetter, "mmm mmm   mm", room, "mmm mmm|mm");
    assert_lines(typesetter, "mmmm-mmmm", room, "mmmm-|mmmm");
    assert_lines(typesetter, "mmmmmmmm", room, "mmmmmm|mm");
    assert_lines(typesetter, "a\r\n\nb\n", room, "a||b|");
    assert_lines(typesetter, "", room, "");
    assert_lines(typesetter, "ae\xcc\x81", (TextRoom){1, TEXT_UNLIMITED, true}, "a|e\xcc\x81");
}

TEST(a_paragraph_runs_right_to_left_unless_it_is_an_english_one) {
    g_autoptr(Typesetter) typesetter = typesetter_new();
    const TextRoom room = {500, TEXT_UNLIMITED, true};
    assert_true(typesetter_set(typesetter, "3 אבירים\nOrcs", BODY, room)->right_to_left);
    assert_false(typesetter_set(typesetter, "אבירים wins.\nOrcs lose.", BODY, room)->right_to_left);
}

TEST(what_does_not_fit_ends_in_an_ellipsis) {
    g_autoptr(Typesetter) typesetter = typesetter_new();
    const int width = width_of(typesetter, "mmm mm…");
    const int two_lines =
        typesetter_set(typesetter, "a\nb", BODY, (TextRoom){99, TEXT_UNLIMITED, true})->height;
    assert_lines(typesetter, "mmm\nmmmmm", (TextRoom){width, TEXT_UNLIMITED, false}, "mmm mm…");
    assert_lines(typesetter, "mmmmm mmm mmmmm", (TextRoom){width, two_lines, true},
                 "mmmmm|mmm mm…");
    assert_lines(typesetter, "a\nb\nc", (TextRoom){width, two_lines - 1, true}, "a…");
    assert_lines(typesetter, "a\nb", (TextRoom){width, two_lines, true}, "a|b");
    assert_lines(typesetter, "mmm", (TextRoom){0, 0, true}, "…");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pango_sets_only_what_the_bundled_font_cannot),
        cmocka_unit_test(lines_break_between_words_and_within_one_that_is_too_long),
        cmocka_unit_test(a_paragraph_runs_right_to_left_unless_it_is_an_english_one),
        cmocka_unit_test(what_does_not_fit_ends_in_an_ellipsis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
