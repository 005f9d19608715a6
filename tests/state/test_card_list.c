// Searching, filtering and sorting a deck's cards.
#include "state/deck/card_list.h"
#include "state/deck/deck_document.h"
#include "support/testing.h"

static const double strengths[] = {0.05, 0.2, -0.1};
// As the Cards screen asks, with the sheet and the strengths.
#define IN_FULL .strengths = strengths

static void assert_listed(CardQuery query, const char *search, const char *expected) {
    g_autoptr(DeckDocument) document =
        deck_document_from_text("name,attack,front,back,cost,text,Set number\n"
                                "Orcs 10,melee,blade,,2,,10\n"
                                "Élan,magic,ward,heal,,Feared by orcs,\n"
                                "Orcs 9,ranged,aim,,1,,9.5\n",
                                "", NULL, NULL);
    const Deck *deck = document->deck;
    query.sheet = query.strengths != NULL ? document->sheet : NULL;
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
    assert_listed((CardQuery){IN_FULL}, "orcs", "Orcs 10;Élan;Orcs 9;");
}

TEST(cards_are_filtered_and_sorted) {
    assert_listed((CardQuery){.filter = 1 + MODE_COUNT + SYMBOL_HEAL}, "", "Élan;");
    assert_listed((CardQuery){.sort = SORT_NAME}, "", "Élan;Orcs 9;Orcs 10;");
    assert_listed((CardQuery){.sort = SORT_COST}, "", "Orcs 9;Orcs 10;Élan;");
}

TEST(a_search_may_name_any_column_or_the_strength) {
    assert_listed((CardQuery){IN_FULL}, "text:orcs", "Élan;");
    assert_listed((CardQuery){IN_FULL}, "set_number>9.5", "Orcs 10;");
    assert_listed((CardQuery){IN_FULL}, "cost=", "Élan;");
    assert_listed((CardQuery){IN_FULL}, "strength>0 cost<3", "Orcs 10;");
    assert_listed((CardQuery){IN_FULL}, "nothing:here", "");
}

TEST(any_column_sorts_with_its_blanks_last) {
    assert_listed((CardQuery){.sort = SORT_COLUMN + 6, IN_FULL}, "", "Orcs 9;Orcs 10;Élan;");
    assert_listed((CardQuery){.sort = SORT_COLUMN + 6, .reversed = true, IN_FULL}, "",
                  "Orcs 10;Orcs 9;Élan;");
    assert_listed((CardQuery){.sort = SORT_STRENGTH, IN_FULL}, "", "Élan;Orcs 10;Orcs 9;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_is_looked_for_and_the_text_only_on_request),
        cmocka_unit_test(cards_are_filtered_and_sorted),
        cmocka_unit_test(a_search_may_name_any_column_or_the_strength),
        cmocka_unit_test(any_column_sorts_with_its_blanks_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
