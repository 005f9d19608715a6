// The puzzles and the records, on a virtual clock.
#include "formats/deck/deck_file.h"
#include "model/coach/course.h"
#include "state/battle/record_keeping.h"
#include "state/puzzles/practice.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static Driver *at_the_puzzles(DriverOptions options) {
    options.screen = "battle";
    Driver *driver = driver_headless(options);
    driver_click(driver, "Puzzles");
    return driver;
}

static void answer(Driver *driver, const Puzzle *puzzle) {
    driver_find(driver, "Give up");
    for (int place = 0; place < puzzle->answer.count; place++) {
        int held = 0;
        while (puzzle->setup.hand.cards[held] != puzzle->answer.cards[place]) {
            held++;
        }
        driver_keys(driver, (char[]){(char)('1' + held), '\0'});
    }
    driver_keys(driver, "Return");
}

TEST(a_miss_is_scored_at_once_and_then_set_against_the_answer) {
    g_autoptr(Driver) driver = at_the_puzzles((DriverOptions){0});
    driver_click(driver, "Start the course");
    driver_find(driver, "Give up");
    driver_keys(driver, "2 1 Return");
    assert_true(driver_sees(driver, "This stack is worth 50.0%, and the best 94.2%"));
    driver_keys(driver, "h");
    assert_true(driver_sees(driver, "Look for Blade on a strip"));
    assert_false(driver_sees(driver, "Lead with"));
    driver_keys(driver, "c h 3 Return");
    assert_true(driver_sees(driver, "Why it beats your miss: it keeps Goblins behind"));
    assert_false(driver_sees(driver, "Solved unaided"));
}

TEST(the_course_is_kept_for_the_player_who_solved_it) {
    Driver *first = at_the_puzzles((DriverOptions){0});
    for (int i = 0; i < COURSE_LENGTH; i++) {
        Puzzle puzzle;
        assert_true(course_puzzle(app_deck(driver_app(first)), i, &puzzle));
        driver_keys(first, "space");
        answer(first, &puzzle);
        assert_true(driver_sees(first, "Solved unaided"));
    }
    assert_true(driver_sees(first, "You have finished the course"));
    driver_free(first);

    g_autoptr(Driver) driver = at_the_puzzles((DriverOptions){.keep_home = true});
    assert_true(driver_sees(driver, "20 of 20 solved"));
    driver_click(driver, "Solver");
    driver_click(driver, "East");
    assert_true(driver_sees(driver, "One idea each. 0 of 20 solved"));
}

TEST(the_daily_puzzle_is_the_same_with_any_deck_or_seed_and_counts_once) {
    g_autoptr(Driver) driver =
        at_the_puzzles((DriverOptions){.path = TEST_DATA "/deck.csv", .seed = 77});
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    Puzzle puzzle;
    assert_true(daily_puzzle(deck, records_today(), NULL, &puzzle));
    for (int time = 0; time < 2; time++) {
        driver_keys(driver, "d");
        answer(driver, &puzzle);
        assert_true(driver_sees(driver, "Why it beats the obvious stack"));
        driver_keys(driver, "Escape");
        assert_true(driver_sees(driver, "Solved. 1 day in a row"));
    }
    driver_click(driver, "Records");
    assert_true(driver_sees(driver, "1 of 1"));
}

TEST(the_grade_rises_after_three_with_no_help) {
    g_autoptr(Driver) driver = at_the_puzzles((DriverOptions){0});
    Practice *practice =
        practice_new(app_deck(driver_app(driver)), app_changes(driver_app(driver)));
    practice_seat(practice, "West", NULL);
    static const int grades_after[] = {1, 1, 1, 1, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(grades_after); i++) {
        practice_begin_endless(practice, practice->shipped, i);
        while (practice->turn.stage == PUZZLE_MAKING) {
            driver_wait(driver, 0.1);
            practice_update(practice);
        }
        if (i == 1) {
            practice_hint(practice);
        }
        practice->turn.stack = practice->turn.puzzle.answer;
        practice_answer(practice, NULL);
        assert_int_equal(practice->grade, grades_after[i]);
    }
    practice_free(practice);
    driver_click(driver, "Records");
    assert_true(driver_sees(driver, "4 of 5"));
}

TEST(giving_up_shows_the_answer_and_is_not_recorded) {
    g_autoptr(Driver) driver = at_the_puzzles((DriverOptions){.path = TEST_DATA "/deck.csv"});
    driver_click(driver, "New puzzle");
    driver_click(driver, "Give up");
    assert_true(driver_sees(driver, "The answer"));
    driver_keys(driver, "Escape y");
    assert_true(driver_sees(driver, "your name’s record begins"));
}

TEST(a_deck_with_no_puzzle_says_so) {
    const char *path = scratch_write("alike.csv", "name,attack\nA,melee\nB,melee\n");
    g_autoptr(Driver) driver = at_the_puzzles((DriverOptions){.path = path});
    driver_click(driver, "New puzzle");
    driver_expect(driver, "No puzzle of this grade was found");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_miss_is_scored_at_once_and_then_set_against_the_answer),
        cmocka_unit_test(the_course_is_kept_for_the_player_who_solved_it),
        cmocka_unit_test(the_daily_puzzle_is_the_same_with_any_deck_or_seed_and_counts_once),
        cmocka_unit_test(the_grade_rises_after_three_with_no_help),
        cmocka_unit_test(giving_up_shows_the_answer_and_is_not_recorded),
        cmocka_unit_test(a_deck_with_no_puzzle_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
