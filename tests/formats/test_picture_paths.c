// Pictures whose paths another system spelt differently.
#include "model/deck.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

static void assert_resolves(const char *written, const char *expected) {
    g_autofree char *csv = g_strdup_printf("name,attack,art\nA,melee,%s\n", written);
    g_autofree char *ini = g_strdup_printf("[symbol aim]\nicon = %s\n", written);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, ini);
    assert_string_equal(deck->infos[0].art, written);
    assert_string_equal(deck->infos[0].art_path, scratch_path(expected));
    assert_string_equal(deck->symbols[SYMBOL_AIM].icon_path, scratch_path(expected));
}

TEST(case_and_unicode_form_do_not_matter_in_files_or_folders) {
    const char *stored = "Photos/E\u0301te\u0301/IMG_e\u0301.JPG";
    scratch_write(stored, "");
    if (g_file_test(scratch_path("photos"), G_FILE_TEST_EXISTS)) {
        skip(); // the file system does the matching
    }
    assert_resolves("photos\\\u00e9t\u00e9\\img_\u00e9.jpg", stored);
    assert_resolves("photos/other.jpg", "photos/other.jpg");
}

TEST(the_exact_spelling_wins_and_a_tie_is_not_guessed) {
    scratch_write("art/orc.png", "");
    if (g_file_test(scratch_path("art/ORC.png"), G_FILE_TEST_EXISTS)) {
        skip(); // the file system cannot hold both
    }
    scratch_write("art/ORC.png", "");
    assert_resolves("art/orc.png", "art/orc.png");
    assert_resolves("ART/ORC.png", "art/ORC.png");
    assert_resolves("art/Orc.png", "art/Orc.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_and_unicode_form_do_not_matter_in_files_or_folders),
        cmocka_unit_test(the_exact_spelling_wins_and_a_tie_is_not_guessed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
