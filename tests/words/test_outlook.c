// What a stack being built would roll, what could hurt it, and the words for both.
#include "rules/battle.h"
#include "support/decks.h"
#include "support/testing.h"
#include "words/narrate_outlook.h"

static const Deck *deck;

static Outlook outlook(const char *stack, int fallen, const char *extra, const char *enemy) {
    const Hand hand = test_hand(deck, enemy);
    const Stack cards = test_stack(deck, stack);
    return outlook_of((Opposition){&deck->rules, &hand, STACK_DEFAULT_LIMIT}, &cards, fallen,
                      extra != NULL ? deck_find_card(deck, extra) : CARD_NONE);
}

static void expect_addition(const char *stack, const char *extra, const char *enemy,
                            const char *expected) {
    const Outlook before = outlook(stack, 0, NULL, enemy);
    const Outlook after = outlook(stack, 0, extra, enemy);
    g_autofree char *words = narrate_addition(
        deck, &before, &after, deck->rules.cards[deck_find_card(deck, extra)].stack_bonus);
    assert_string_equal(words, expected);
}

TEST(only_what_every_enemy_mainline_shows_stops_a_face) {
    const Outlook sure = outlook("Warriors", 0, NULL, "Knights");
    assert_int_equal(outlook_working_faces(&sure.own[DIE_MELEE]), 1);
    assert_int_equal(outlook_working_faces(&sure.enemy[DIE_MELEE]), 3);
    assert_false(sure.own[DIE_RED].rolled || sure.enemy[DIE_RED].rolled);

    const Outlook open = outlook("Warriors", 0, NULL, "Knights|Archers");
    assert_int_equal(outlook_working_faces(&open.own[DIE_MELEE]), 5);
    assert_int_equal(outlook_working_faces(&open.enemy[DIE_RANGED]), 3);
    assert_int_equal(open.enemy[DIE_RED].verdicts[1], VERDICT_STOPPED);
}

TEST(a_later_card_has_only_the_supports_below_it) {
    const Outlook later = outlook("Warriors|Archers|Shamans", 1, NULL, "Goblins");
    assert_false(later.own[DIE_MELEE].rolled);
    assert_int_equal(outlook_working_faces(&later.own[DIE_RANGED]), 6);
    assert_int_equal(later.own[DIE_RED].verdicts[1], VERDICT_LACKS_SYMBOL);
    assert_int_equal(later.own[DIE_RED].verdicts[2], VERDICT_WORKS);
    assert_int_equal(outlook_working_faces(&later.own[DIE_BLUE]), 3);
}

TEST(copies_and_idle_symbols_are_marked) {
    const Outlook marked = outlook("Warriors|Pikemen|Light Cavalry|Knights", 0, NULL, "Goblins");
    assert_int_equal(marked.idle[0], SYMBOL_BIT(SYMBOL_SHIELD));
    assert_int_equal(marked.repeated[1], SYMBOL_BIT(SYMBOL_ARMOR));
    assert_int_equal(marked.idle[2], SYMBOL_BIT(SYMBOL_DETECT));
    assert_int_equal(marked.repeated[3], SYMBOL_BIT(SYMBOL_FLANK));
    assert_int_equal(outlook("Light Cavalry", 0, NULL, "Assassins").idle[0], 0);
    assert_int_equal(outlook("Archers|Warlord", 0, NULL, "Goblins").idle[1],
                     SYMBOL_BIT(SYMBOL_FURY));
}

TEST(an_addition_says_what_it_brings) {
    expect_addition("Warriors", "Archers", "Knights", "Adds Barrage: 2 more faces work.");
    expect_addition("Archers", "Pikemen", "Knights", "Adds Armor: 1 fewer face can hurt you.");
    expect_addition("Warriors", "Pikemen", "Knights",
                    "Changes no face for now: you already have Armor.");
    expect_addition("Warriors", "Goblins", "Knights|Knights|Knights",
                    "Adds Surround: 2 more faces can work.");
    expect_addition("Warriors", "Warlord", "Knights",
                    "Adds Fury: 1 more face works. The limit grows by 1.");
}

TEST(a_free_round_names_what_could_prevent_it) {
    const Outlook contested = outlook("Assassins", 0, NULL, "Goblins|Rangers");
    g_autofree char *words = narrate_free_round(deck, &contested);
    assert_true(contested.may_ambush);
    assert_string_equal(words,
                        "It opens with a free round, unless the enemy brings Ambush or Detect.");
    assert_false(outlook("Assassins", 0, NULL, "Light Cavalry").may_ambush);
    assert_false(outlook("Goblins|Assassins", 1, NULL, "Goblins").may_ambush);
}

static void expect_foreseen(const Outlook *seen, const Position *position) {
    const Rules *rules = &deck->rules;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Situation situation = position_situation(rules, position, side);
        const Card *mainline = &rules->cards[position->armies[side].stack.cards[0]];
        Die dice[ROLLS_MAX];
        const int count = dice_to_roll(&rules->dice, mainline->modes[0], &situation, dice);
        for (int i = 0; i < count * FACE_COUNT; i++) {
            const Die die = dice[i / FACE_COUNT];
            const DieOutlook *shown = side == SIDE_A ? &seen->own[die] : &seen->enemy[die];
            if (face_hits(&rules->dice.faces[die][i % FACE_COUNT], &situation)) {
                assert_true(outlook_face_counts(shown, i % FACE_COUNT));
            }
        }
    }
}

TEST(no_face_that_is_shown_dim_hits_in_a_real_battle) {
    const Rules *rules = &deck->rules;
    Rng rng = rng_seeded(1, RNG_DEAL);
    for (int battle = 0; battle < 2000; battle++) {
        Stack stacks[SIDE_COUNT] = {0};
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            for (int left = 1 + rng_below(&rng, STACK_DEFAULT_LIMIT); left > 0; left--) {
                stack_insert(&stacks[side], 0, (CardId)rng_below(&rng, rules->card_count));
            }
        }
        const Hand hand = hand_of_stack(&stacks[SIDE_B]);
        Position now = battle_open(rules, &stacks[SIDE_A], &stacks[SIDE_B], STACK_DEFAULT_LIMIT);
        while (now.outcome == OUTCOME_UNDECIDED) {
            const Outlook seen = outlook_of((Opposition){rules, &hand, STACK_DEFAULT_LIMIT},
                                            &now.armies[SIDE_A].stack, 0, CARD_NONE);
            expect_foreseen(&seen, &now);
            now = battle_step(rules, &now, ORDERS_BEST, &rng, NULL);
        }
    }
}

int main(void) {
    g_autoptr(DeckRef) loaded = test_deck("deck.csv");
    deck = loaded;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_every_enemy_mainline_shows_stops_a_face),
        cmocka_unit_test(a_later_card_has_only_the_supports_below_it),
        cmocka_unit_test(copies_and_idle_symbols_are_marked),
        cmocka_unit_test(an_addition_says_what_it_brings),
        cmocka_unit_test(a_free_round_names_what_could_prevent_it),
        cmocka_unit_test(no_face_that_is_shown_dim_hits_in_a_real_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
