// The record of what a deck has printed.
#include "formats/deck/deck_file.h"
#include "model/layout_fields.h"
#include "state/print/printed_file.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#define RECORD_START "{\"format\": \"symbiloc-printed\", \"version\": 1, \"date\": \"2024-05-17\", "

// It needs no shipped file, so that the sample's fingerprints stay true.
static const Deck *dated_deck(const char *rows) {
    scratch_write("dated.layout", "[layout]\n[front.name]\ntype = text\nbox = 5, 5, 50, 20\n"
                                  "text = **{name}** v{version} {today}\ncolour = navy\n");
    g_autofree char *sheet = g_strconcat("name,count,attack,version\n", rows, NULL);
    g_autoptr(Problems) problems = problems_new();
    const Deck *deck =
        deck_from_text(sheet, "[deck]\nlayout = dated.layout", scratch_path("d.csv"), problems);
    assert_int_equal(problems_count(problems), 0);
    return deck;
}

static Printed *print(const Deck *deck, const int *copies) {
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    return printed_of_deck(deck, &options, copies, NULL, NULL);
}

static bool record(const char *path, const Deck *deck, const int *copies) {
    g_autoptr(Printed) printed = print(deck, copies);
    return printed_file_add(path, printed, deck, NULL);
}

static void assert_offer(const char *path, const Deck *deck, const char *words) {
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    g_auto(PrintedFile) file = printed_file_read(path, NULL);
    assert_non_null(file.cards);
    g_autofree int *copies = print_default_copies(deck);
    g_autoptr(Printed) wanted = print(deck, copies);
    g_autofree Reprint *reprints = reprints_find(file.cards, wanted, deck);
    g_autofree char *summary = reprints_summary(reprints, deck->rules.card_count, &options);
    assert_string_equal(summary, words);
}

TEST(a_record_of_version_1_from_another_day_still_knows_its_cards) {
    g_autoptr(DeckRef) same = dated_deck("Orcs,2,melee,1\nElves,3,ranged,1");
    assert_offer(TEST_DATA "/printed-v1.json", same, "");
    g_autoptr(DeckRef) edited = dated_deck("Troll,1,melee,1\nOrcs,2,melee,2\nElves,4,ranged,1");
    assert_offer(TEST_DATA "/printed-v1.json", edited,
                 "1 card is new, 1 changed and 1 short of copies");
}

TEST(the_day_is_printed_unless_a_column_has_its_name) {
    g_autoptr(DeckRef) deck = dated_deck("Orcs,2,melee,1");
    const Template *text = element_template(&deck->layout->elements[0], "text");
    g_autofree char *words = template_fill(text, deck, 0, true);
    assert_true(g_regex_match_simple("^..Orcs.. v1 2\\d{3}-\\d\\d-\\d\\d$", words, 0, 0));
    g_autoptr(DeckRef) own = test_deck_from_text("name,attack,today\nOrcs,melee,Monday", NULL);
    g_autofree char *cell = template_fill_undated(text, own, 0, true);
    assert_string_equal(cell, "**Orcs** v Monday");
}

TEST(partial_prints_add_up_and_a_repeated_one_does_not) {
    const char *path = scratch_path("printed/partial.json");
    g_autoptr(DeckRef) first = dated_deck("Orcs,2,melee,1\nElves,3,ranged,1");
    assert_true(record(path, first, (int[]){2, 3}));
    assert_true(record(path, first, (int[]){2, 3}));
    g_autoptr(DeckRef) edited = dated_deck("Orcs,2,melee,2\nElves,4,ranged,1");
    assert_offer(path, edited, "1 card is changed and 1 short of copies");
    assert_true(record(path, edited, (int[]){1, 0}));
    assert_offer(path, edited, "2 cards are short of copies");
    assert_true(record(path, edited, (int[]){1, 1}));
    assert_offer(path, edited, "");
}

TEST(a_damaged_record_is_set_aside_and_a_newer_one_is_left) {
    g_autoptr(DeckRef) deck = dated_deck("Orcs,2,melee,1");
    const char *const damaged[] = {
        "", "[]", RECORD_START "\"ca",
        RECORD_START "\"cards\": {\"orcs\": {\"front\": \"1\", \"back\": \"1\", \"copies\": -2}}}"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
        const char *path = scratch_write("bad.json", damaged[i]);
        g_autoptr(Problems) problems = problems_new();
        assert_null(printed_file_read(path, problems).cards);
        assert_int_equal(problems_error_count(problems), 1);
        assert_true(record(path, deck, (int[]){2}));
        assert_offer(path, deck, "");
        g_autofree char *aside = g_strdup_printf("%s.damaged-%zu", path, i + 1);
        g_autofree char *kept = scratch_read(aside);
        assert_string_equal(kept, damaged[i]);
    }
    const char *newer = "{\"format\": \"symbiloc-printed\", \"version\": 2}";
    assert_false(record(scratch_write("newer.json", newer), deck, (int[]){2}));
    g_autofree char *kept = scratch_read(scratch_path("newer.json"));
    assert_string_equal(kept, newer);
}

TEST(the_dice_and_the_reference_card_change_only_with_what_they_show) {
    static const struct {
        const char *ini;
        bool regroup, tarot;
        bool dice, reference;
    } CASES[] = {{"", .regroup = true},
                 {"", .tarot = true, .reference = true},
                 {"[symbol surge]\ncolour = #00ff00", .reference = true},
                 {"[symbol shield]\ncolour = #00ff00", .dice = true, .reference = true}};
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nOrcs,melee", NULL);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.reference = options.cubes = true;
    g_autoptr(Printed) before = printed_of_deck(deck, &options, (int[]){0}, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(DeckRef) edited = test_deck_from_text("name,attack\nOrcs,melee", CASES[i].ini);
        options.regroup = CASES[i].regroup;
        options.shape = CASES[i].tarot ? (CardShape){198, 342} : SHAPE_POKER;
        g_autoptr(Printed) after = printed_of_deck(edited, &options, (int[]){0}, NULL, NULL);
        assert_int_equal(after->dice != before->dice, CASES[i].dice);
        assert_int_equal(after->reference != before->reference, CASES[i].reference);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_of_version_1_from_another_day_still_knows_its_cards),
        cmocka_unit_test(the_day_is_printed_unless_a_column_has_its_name),
        cmocka_unit_test(partial_prints_add_up_and_a_repeated_one_does_not),
        cmocka_unit_test(a_damaged_record_is_set_aside_and_a_newer_one_is_left),
        cmocka_unit_test(the_dice_and_the_reference_card_change_only_with_what_they_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
