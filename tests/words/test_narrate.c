// The words for rolls, rounds, faces and symbols, for the standard dice and a deck's own.
#include "support/decks.h"
#include "support/testing.h"
#include "words/narrate.h"

#define assert_words(call, expected)                                                               \
    do {                                                                                           \
        g_autofree char *words = (call);                                                           \
        assert_string_equal(words, (expected));                                                    \
    } while (0)

TEST(faces_are_read_from_their_records) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Dice *dice = &deck->rules.dice;
    assert_words(narrate_face(deck, &dice->faces[DIE_MELEE][2]), "Hits unless the enemy has Helm.");
    assert_words(narrate_face(deck, &dice->faces[DIE_RED][3]),
                 "Hits with Flank, Barrage or Affliction.");
    assert_words(narrate_face(deck, &dice->faces[DIE_RED][4]),
                 "Hits with Surround if you have more cards.");
    assert_words(narrate_symbol(deck, SYMBOL_SHIELD),
                 "Stops 2 Ranged faces and 1 Red face (Barrage).");
    assert_words(narrate_symbol(deck, SYMBOL_FLANK),
                 "Turns 2 Red faces from a miss into a hit. Works from a support only.");
}

TEST(a_deck_s_own_labels_and_faces_are_used) {
    g_autoptr(DeckRef) deck = test_deck_from_text(
        "name,attack\nScout,melee\n",
        "[die melee]\nlabel = Cannons\n6 = hit unless shield\n[symbol shield]\nlabel = Flak\n");
    assert_words(narrate_symbol(deck, SYMBOL_SHIELD),
                 "Stops 1 Cannons face, 2 Ranged faces and 1 Red face (Barrage).");
    assert_words(narrate_face(deck, &deck->rules.dice.faces[DIE_MELEE][5]),
                 "Hits unless the enemy has Flak.");
    assert_words(narrate_symbol(deck, SYMBOL_FURY), "No face of this deck's dice uses it.");
}

TEST(a_round_says_what_each_die_did_and_why) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Narrator narrator = {deck, .names = {"West", "100%s"}};
    const CardId warriors = deck_find_card(deck, "Warriors");
    const CardId none = CARD_NONE;
    const RoundReport report = {
        .number = 2,
        .ambusher = SIDE_NONE,
        .sides = {{.rolls = {{DIE_MELEE, 3, EFFECT_HIT, VERDICT_WORKS, .cause = SYMBOL_NONE}},
                   .roll_count = 1,
                   .hits = 1,
                   .fallen = none,
                   .rallied_by = none,
                   .raised = deck_find_card(deck, "Zombies"),
                   .raised_by = deck_find_card(deck, "Necromancer")},
                  {.rolls = {{DIE_RANGED, 0, EFFECT_HIT, VERDICT_STOPPED, .cause = SYMBOL_SHIELD,
                              .cause_card = warriors}},
                   .roll_count = 1,
                   .fallen = deck_find_card(deck, "Archers"),
                   .rallied_by = none,
                   .raised = none}},
    };
    assert_words(narrate_round(&narrator, &report),
                 "Round 2\n"
                 "  West, Melee 4: Hit. No Armor to stop it.\n"
                 "  100%s, Ranged 1: Stopped by Shield, on Warriors.\n"
                 "  One hit: 100%s loses Archers.\n"
                 "  West gains Zombies, raised by Necromancer.");
}

TEST(a_rally_is_told_only_where_there_is_a_supply) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,attack,rally\nKing,melee,yes\nOx,melee,\n", "");
    const SideReport unhurt = {
        .hits = 1, .fallen = CARD_NONE, .rallied_by = CARD_NONE, .raised = CARD_NONE};
    const RoundReport report = {
        1, SIDE_NONE, {{.fallen = 1, .rallied_by = 0, .raised = CARD_NONE}, unhurt}};
    Narrator narrator = {deck, .names = {"West", "East"}};
    assert_words(narrate_round(&narrator, &report), "Round 1\n  One hit: West loses Ox.");
    narrator.has_supply = true;
    assert_words(narrate_round(&narrator, &report),
                 "Round 1\n  One hit: West loses Ox.\n"
                 "  West's loss is rallied by King, back to the supply.");
}

TEST(a_symbol_that_shows_but_does_nothing_is_explained) {
    g_autoptr(DeckRef) deck = test_deck_from_text(
        "name,attack,front,back\nSpy,melee,ambush,\nOwl,melee,,detect\nOx,melee,,\n", "");
    const Narrator narrator = {deck, .names = {"West", "East"}};
    const Roll roll = {DIE_BLUE, 5, EFFECT_AMBUSH, VERDICT_LACKS_SYMBOL, .cause = SYMBOL_NONE};
    assert_words(narrate_roll_reason(&narrator, &roll), "Needs Ambush on a support");

    const Stack spy = test_stack(deck, "Spy");
    const Stack watched = test_stack(deck, "Ox|Owl");
    const Stack ox = test_stack(deck, "Ox");
    Position start = battle_open(&deck->rules, &watched, &spy, 5);
    assert_words(narrate_foiled_ambush(&narrator, &start),
                 "No free round for Spy: Detect, on Owl.");
    start = battle_open(&deck->rules, &spy, &spy, 5);
    assert_words(narrate_foiled_ambush(&narrator, &start), "No free round: both lead with Ambush.");
    start = battle_open(&deck->rules, &spy, &ox, 5);
    assert_null(narrate_foiled_ambush(&narrator, &start));
    start = battle_open(&deck->rules, &ox, &watched, 5);
    assert_null(narrate_foiled_ambush(&narrator, &start));
}

TEST(only_cards_with_abilities_describe_them) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    assert_null(narrate_abilities(deck, deck_find_card(deck, "Warriors")));
    g_autofree char *warlord = narrate_abilities(deck, deck_find_card(deck, "Warlord"));
    assert_contains(warlord, "stack limit by 1");
    assert_contains(warlord, "Rally");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_read_from_their_records),
        cmocka_unit_test(a_deck_s_own_labels_and_faces_are_used),
        cmocka_unit_test(a_round_says_what_each_die_did_and_why),
        cmocka_unit_test(a_rally_is_told_only_where_there_is_a_supply),
        cmocka_unit_test(a_symbol_that_shows_but_does_nothing_is_explained),
        cmocka_unit_test(only_cards_with_abilities_describe_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
