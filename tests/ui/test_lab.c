// The Lab screen, on a virtual clock.
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

#define SMALL_DECK                                                                                 \
    "name,count,attack,front,back,raises,stack_bonus,cost\n"                                       \
    "Guards,2,melee,blade armor shield,barrier,,,3\n"                                              \
    "Riders,2,melee,maneuver helm,flank,,,3\n"                                                     \
    "Militia,2,melee,blade,,,,3\n"                                                                 \
    "Knights,1,melee,maneuver helm armor,flank,,,5\n"                                              \
    "Witch,1,magic,ward,heal,Militia,,4\n"                                                         \
    "Lich,1,magic,spark,,Riders,,6\n"

static Driver *open_lab(void) {
    scratch_write("small.ini", "[deck]\nstack = 3\n");
    return driver_headless(
        (DriverOptions){.path = scratch_write("small.csv", SMALL_DECK), .screen = "lab"});
}

static void compare(Driver *driver, const char *a, const char *b) {
    App *app = driver_app(driver);
    app_request(app,
                (Request){.kind = REQUEST_STUDY_STACKS,
                          .stacks = {test_stack(app_deck(app), a), test_stack(app_deck(app), b)}});
    driver_wait(driver, 0.1);
}

// The first control of that name is the one among the deck's cards.
static Point in_palette(Driver *driver, const char *name) {
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    for (int i = 0; i < count; i++) {
        if (seen[i].is_control && strcmp(seen[i].text, name) == 0) {
            return rect_centre(seen[i].rect);
        }
    }
    fail_msg("%s is not on screen", name);
    return (Point){0};
}

TEST(the_odds_follow_a_card_before_it_is_dropped) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Guards", "Riders");
    driver_expect(driver, "Round 1: A kills 33.3%, B 50.0%");
    const Point mainline = driver_find(driver, "Riders");
    driver_move(driver, in_palette(driver, "Militia"));
    driver_button(driver, true);
    driver_move(driver, mainline);
    driver_expect(driver, "Round 1: A kills 83.3%");
    driver_keys(driver, "Escape");
    driver_button(driver, false);
    driver_move(driver, (Point){700, 70});
    driver_expect(driver, "A kills 33.3%, B 50.0%");
}

TEST(the_best_order_can_be_undone) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Witch|Guards", "Guards|Riders");
    driver_keys(driver, "o");
    driver_expect(driver, "Stack A is now in its best order: its score rose from");
    driver_keys(driver, "o");
    driver_expect(driver, "Stack A is already in its best order.");
    driver_keys(driver, "ctrl+z");
    driver_click(driver, "Best order for A");
    driver_expect(driver, "is now in its best order");
}

TEST(stacks_that_cannot_fight_say_why) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Guards|Guards|Riders", "Riders");
    driver_fill(driver, "Stack limit", "2");
    driver_keys(driver, "Return");
    driver_expect(driver, "Stack A is over its limit");
    assert_null(driver_control(driver, "Fight this battle"));
    driver_click(driver, "Clear A");
    driver_expect(driver, "Drag a card into Stack A");
    driver_fill(driver, "Search", "MANEUVER");
    driver_keys(driver, "Return");
    assert_null(driver_control(driver, "Guards"));
    assert_non_null(driver_control(driver, "Fight this battle"));
}

TEST(a_stack_of_different_raisers_is_worked_out_in_the_background) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Witch|Lich", "Guards|Riders");
    driver_expect(driver, "Exact ·");
}

TEST(the_stacks_keep_their_cards_when_the_deck_is_edited) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Knights|Lich", "Guards");
    g_autoptr(DeckRef) edited =
        test_deck_from_text("name,attack,front\nGuards,melee,blade fury\nKnights,magic,\n", NULL);
    app_set_deck(driver_app(driver), edited);
    driver_wait(driver, 0.1);
    driver_expect(driver, "Round 1: A kills 66.7%, B 100%");
}

TEST(a_drag_is_cancelled_when_the_deck_changes) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Guards", "Riders");
    g_autoptr(DeckRef) edited =
        test_deck_from_text("name,attack\nGuards,melee\nRiders,melee\n", NULL);
    const Point mainline = driver_find(driver, "Riders");
    driver_move(driver, in_palette(driver, "Militia"));
    driver_button(driver, true);
    driver_move(driver, mainline);
    driver_expect(driver, "2 of 3 cards");
    app_set_deck(driver_app(driver), edited);
    driver_wait(driver, 0.1);
    driver_button(driver, false);
    driver_expect(driver, "1 of 5 cards");
    assert_false(driver_sees(driver, "2 of 5 cards"));
}

TEST(a_finding_opens_its_fight) {
    g_autoptr(Driver) driver = open_lab();
    driver_keys(driver, "4");
    driver_expect(driver, "Guards beats Militia in every respect");
    driver_keys(driver, "End");
    driver_click(driver, "Open this fight");
    driver_expect(driver, "stalemate 100%");
    driver_expect(driver, "no round is fought");
}

TEST(measuring_can_be_cancelled_and_begun_again) {
    g_autoptr(GString) csv = g_string_new("name,attack\n");
    for (int card = 0; card < 2000; card++) {
        g_string_append_printf(csv, "Unit %d,melee\n", card);
    }
    g_autoptr(Driver) driver = driver_headless(
        (DriverOptions){.path = scratch_write("large.csv", csv->str), .screen = "lab"});
    driver_keys(driver, "3 Escape");
    driver_expect(driver, "has not been measured");
    driver_click(driver, "Measure it");
    driver_expect(driver, "Trying every card");
}

TEST(the_heat_map_reaches_every_card_of_a_large_deck) {
    g_autoptr(GString) csv = g_string_new("name,attack\n");
    for (int card = 0; card < 40; card++) {
        g_string_append_printf(csv, "Unit %d,%s\n", card, card < 39 ? "melee" : "magic");
    }
    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.path = scratch_write("wide.csv", csv->str),
                                        .screen = "lab",
                                        .width = 1024,
                                        .height = 640});
    driver_keys(driver, "2");
    for (int step = 0; step < 40; step++) {
        driver_keys(driver, "Right Down");
    }
    assert_non_null(driver_control(driver, "Match-up"));
    driver_keys(driver, "Return");
    driver_expect(driver, "A wins");
    assert_true(driver_find(driver, "Unit 39").x > 512);
}

TEST(the_pointer_takes_the_heat_map_back_from_the_keys) {
    g_autoptr(Driver) driver = open_lab();
    driver_keys(driver, "2");
    const Point first = driver_find(driver, "Match-up");
    driver_move(driver, first);
    driver_keys(driver, "Down");
    assert_true(driver_find(driver, "Match-up").y > first.y);
    driver_move(driver, (Point){first.x + 1, first.y});
    assert_near(driver_find(driver, "Match-up").y, first.y, 0);
}

TEST(nothing_is_cut_short_in_the_smallest_window) {
    g_autoptr(Driver) driver = open_lab();
    driver_resize(driver, 1024, 640);
    const char *const pages[][2] = {
        {"1", "Survivors"}, {"2", "Row wins"}, {"3", "Whiskers"}, {"4", "in every respect"}};
    for (size_t page = 0; page < G_N_ELEMENTS(pages); page++) {
        driver_keys(driver, pages[page][0]);
        driver_expect(driver, pages[page][1]);
        int count = 0;
        const ShownItem *seen = driver_shown_items(driver, &count);
        for (int i = 0; i < count; i++) {
            if (seen[i].cut_short) {
                fail_msg("\"%s\" is cut short", seen[i].text);
            }
        }
    }
}

TEST(a_swap_can_be_undone) {
    g_autoptr(Driver) driver = open_lab();
    compare(driver, "Guards", "Riders");
    driver_keys(driver, "s");
    driver_expect(driver, "A kills 50.0%, B 33.3%");
    driver_keys(driver, "ctrl+z");
    driver_expect(driver, "A kills 33.3%, B 50.0%");
}

TEST(more_hands_last_until_the_limit_changes) {
    g_autoptr(Driver) driver = open_lab();
    driver_keys(driver, "3");
    driver_expect(driver, "144 hands at stack limit 3");
    driver_click(driver, "More hands");
    driver_expect(driver, "576 hands at stack limit 3");
    driver_fill(driver, "Stack limit", "2");
    driver_keys(driver, "Return");
    driver_expect(driver, "144 hands at stack limit 2");
}

TEST(the_ranking_is_refused_a_decks_name_before_any_question) {
    g_autoptr(Driver) driver = open_lab();
    driver_click(driver, "Ranking");
    driver_click(driver, "Save as CSV…");
    driver_keys(driver, "ctrl+a");
    driver_type(driver, scratch_path("small.csv"));
    driver_keys(driver, "Return");
    driver_expect(driver, "small.csv: this is a deck, so it was not replaced");
    assert_false(driver_sees(driver, "Replace the file?"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_follow_a_card_before_it_is_dropped),
        cmocka_unit_test(the_best_order_can_be_undone),
        cmocka_unit_test(stacks_that_cannot_fight_say_why),
        cmocka_unit_test(a_stack_of_different_raisers_is_worked_out_in_the_background),
        cmocka_unit_test(the_stacks_keep_their_cards_when_the_deck_is_edited),
        cmocka_unit_test(a_drag_is_cancelled_when_the_deck_changes),
        cmocka_unit_test(a_finding_opens_its_fight),
        cmocka_unit_test(measuring_can_be_cancelled_and_begun_again),
        cmocka_unit_test(the_heat_map_reaches_every_card_of_a_large_deck),
        cmocka_unit_test(the_pointer_takes_the_heat_map_back_from_the_keys),
        cmocka_unit_test(nothing_is_cut_short_in_the_smallest_window),
        cmocka_unit_test(a_swap_can_be_undone),
        cmocka_unit_test(more_hands_last_until_the_limit_changes),
        cmocka_unit_test(the_ranking_is_refused_a_decks_name_before_any_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
