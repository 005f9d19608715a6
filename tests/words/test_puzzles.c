// Puzzles keep their promises, by the solver's reckoning, and say why their answers are best.
#include "base/folders.h"
#include "formats/deck/deck_file.h"
#include "model/coach/course.h"
#include "model/coach/worth.h"
#include "support/decks.h"
#include "support/testing.h"
#include "words/narrate.h"
#include "words/narrate_coach.h"

enum { MARCH_FIRST = 739676 }; // of 2026, a Sunday

static const Deck *shipped_deck(void) {
    g_autofree char *path = deck_default_path();
    return deck_load(path, NULL);
}

static void check_puzzle(const Deck *deck, const Puzzle *puzzle) {
    const PuzzleSetup *setup = &puzzle->setup;
    const Search search = {&deck->rules, setup->stack_limit, EFFORT_QUICK, NULL};
    const Mix enemy = mix_of_stack(&setup->enemy);
    Reply best;
    assert_int_equal(solve_reply(&search, &setup->hand, &setup->enemy, &best), WORK_DONE);
    assert_true(best.proven && stack_equal(&best.stack, &puzzle->answer));
    assert_near(puzzle->answer_worth, best.score, 1e-9);
    assert_true(stack_is_legal(&deck->rules, &puzzle->obvious, setup->stack_limit));
    assert_true(best.score - worth_against(&search, &puzzle->obvious, &enemy) >= 0.15);
    assert_true(best.score - puzzle->second_worth >= 0.03);
    assert_int_equal(puzzle_judge(deck, puzzle, &puzzle->answer).rank, 1);
    assert_in_range(puzzle_judge(deck, puzzle, &puzzle->obvious).rank, 2, puzzle->stack_count);
}

TEST(every_puzzle_of_the_course_holds_with_the_shipped_deck) {
    g_autoptr(DeckRef) deck = shipped_deck();
    for (int i = 0; i < COURSE_LENGTH; i++) {
        Puzzle puzzle;
        assert_true(course_puzzle(deck, i, &puzzle));
        check_puzzle(deck, &puzzle);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(COURSE[i].key, COURSE[earlier].key);
        }
    }
}

TEST(each_grade_is_made_from_another_deck_and_has_more_stacks_to_choose_among) {
    g_autofree char *path = folders_data_path("cards/space.csv");
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    const int least_stacks[PUZZLE_GRADES] = {9, 40, 85, 516, 1099};
    for (int grade = 1; grade <= PUZZLE_GRADES; grade++) {
        Puzzle puzzle;
        assert_true(puzzle_make(deck, grade, 5, NULL, &puzzle));
        check_puzzle(deck, &puzzle);
        assert_true(puzzle.stack_count >= least_stacks[grade - 1]);
    }
}

TEST(a_deck_of_like_cards_has_no_puzzle) {
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nA,melee\nB,melee\n", NULL);
    Puzzle puzzle;
    assert_false(puzzle_make(deck, 3, 1, NULL, &puzzle));
    assert_false(course_puzzle(deck, 0, &puzzle));
}

// A change here gives players of two versions different puzzles on one day.
TEST(a_day_s_puzzle_is_fixed) {
    g_autoptr(DeckRef) deck = shipped_deck();
    Puzzle puzzle;
    assert_int_equal(daily_grade(MARCH_FIRST), PUZZLE_GRADES);
    assert_true(daily_puzzle(deck, MARCH_FIRST + 1, NULL, &puzzle));
    g_autofree char *answer = narrate_stack(deck, &puzzle.answer);
    assert_string_equal(answer, "Dragon, Light Cavalry, Shamans");
}

static void expect_reason(const char *better, const char *worse, const char *enemy,
                          const char *expected) {
    g_autoptr(DeckRef) deck = shipped_deck();
    const Stack stacks[] = {test_stack(deck, better), test_stack(deck, worse),
                            test_stack(deck, enemy)};
    const Mix mix = mix_of_stack(&stacks[2]);
    const Search search = {&deck->rules, 3, EFFORT_QUICK, NULL};
    const Reason reason = reason_for(&search, &stacks[0], &stacks[1], &mix);
    g_autofree char *text = narrate_reason(deck, &reason, &stacks[0], &stacks[1]);
    assert_contains(text, expected);
}

TEST(the_reason_names_what_makes_the_difference) {
    expect_reason("Knights|Trebuchet", "Knights|Warriors", "Knights|Clerics",
                  "keeps Trebuchet behind, to lend Barrage to 1 card");
    expect_reason("Pikemen|Knights", "Knights|Pikemen", "Warlord|Troll",
                  "behind Knights, the Armor that Pikemen would lend is a copy");
    expect_reason("Giant Eagles|Trebuchet", "Pikemen|Giant Eagles", "Assassins|Shamans",
                  "leads with Giant Eagles, for the Detect");
    expect_reason("Berserkers|Necromancer", "Crossbowmen|Berserkers", "Storm Queen|Rangers",
                  "add Zombies");
    expect_reason("Warriors|Archers|Goblins", "Warriors", "Troll|Pikemen", "2 more cards");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_of_the_course_holds_with_the_shipped_deck),
        cmocka_unit_test(each_grade_is_made_from_another_deck_and_has_more_stacks_to_choose_among),
        cmocka_unit_test(a_deck_of_like_cards_has_no_puzzle),
        cmocka_unit_test(a_day_s_puzzle_is_fixed),
        cmocka_unit_test(the_reason_names_what_makes_the_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
