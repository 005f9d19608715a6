// Searching, filtering and sorting a deck's cards.
#include "state/deck/card_list.h"
#include "support/decks.h"
#include "support/testing.h"

static void assert_listed(CardQuery query, const char *search, const char *expected) {
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack,front,back,cost,text\n"
                                                  "Orcs 10,melee,blade,,2,\n"
                                                  "Élan,magic,ward,heal,,Feared by orcs\n"
                                                  "Orcs 9,ranged,aim,,1,\n",
                                                  NULL);
    g_autoptr(GString) typed = g_string_new(search);
    query.search = typed;
    g_autoptr(GArray) cards = card_list_new(deck, query);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int place = 0; place < (int)cards->len; place++) {
        g_string_append_printf(names, "%s;", deck->infos[card_list_at(cards, place)].name);
    }
    assert_string_equal(names->str, expected);
}

TEST(every_word_is_looked_for_and_the_text_only_on_request) {
    assert_listed((CardQuery){0}, "BLADE orcs", "Orcs 10;");
    assert_listed((CardQuery){0}, "orcs", "Orcs 10;Orcs 9;");
    assert_listed((CardQuery){.searches_text = true}, "orcs", "Orcs 10;Élan;Orcs 9;");
}

TEST(cards_are_filtered_and_sorted) {
    assert_listed((CardQuery){.filter = 1 + MODE_COUNT + SYMBOL_HEAL}, "", "Élan;");
    assert_listed((CardQuery){.sort = SORT_NAME}, "", "Élan;Orcs 9;Orcs 10;");
    assert_listed((CardQuery){.sort = SORT_COST}, "", "Orcs 9;Orcs 10;Élan;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_is_looked_for_and_the_text_only_on_request),
        cmocka_unit_test(cards_are_filtered_and_sorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
