// Nothing that the second player sees, and nothing the computer does, depends on the first stack.
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

// Different sizes and orders, a hint, and a stack that was told it is full.
static const char *const secrets[] = {"1", "7 5 3 1", "h h h", "1 2 3 4 5 6 7"};

static Driver *after_first_commit(const char *secret, const char *seat) {
    Driver *driver =
        driver_headless((DriverOptions){.path = TEST_DATA "/deck.csv", .screen = "battle"});
    if (seat != NULL) {
        driver_click(driver, "Seat");
        driver_click(driver, seat);
    }
    app_settings(driver_app(driver))->hints_between_people = true;
    driver_click(driver, "Deal and play");
    driver_find(driver, "Hint");
    driver_keys(driver, secret);
    driver_keys(driver, "Return");
    if (driver_sees(driver, "Commit anyway")) {
        driver_keys(driver, "Return");
    }
    return driver;
}

static void add_frame(GPtrArray *frames, Driver *driver) {
    g_ptr_array_add(frames, driver_pixels(driver));
}

// Every frame from the handover up to the second commit, tooltips included.
static GPtrArray *second_player_s_frames(Driver *driver) {
    GPtrArray *frames = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    assert_true(driver_sees(driver, "Over to East"));
    add_frame(frames, driver);
    driver_keys(driver, "l Left");
    add_frame(frames, driver);
    driver_keys(driver, "Escape");
    add_frame(frames, driver);
    driver_click(driver, "Continue the battle");
    driver_click(driver, "I am ready");
    driver_find(driver, "Hint");
    add_frame(frames, driver);
    driver_keys(driver, "h");
    add_frame(frames, driver);
    driver_keys(driver, "h h");
    assert_true(driver_sees(driver, "Against best play"));
    add_frame(frames, driver);
    for (int x = 200; x < 1000; x += 300) {
        driver_move(driver, (Point){x, x == 500 ? 595 : x == 200 ? 200 : 410});
        driver_wait(driver, 1);
        add_frame(frames, driver);
    }
    return frames;
}

TEST(the_handover_and_second_turn_look_the_same_for_any_first_stack) {
    g_autoptr(GPtrArray) expected = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        g_autoptr(Driver) driver = after_first_commit(secrets[i], NULL);
        g_autoptr(GPtrArray) frames = second_player_s_frames(driver);
        if (expected == NULL) {
            expected = g_ptr_array_ref(frames);
        }
        for (guint frame = 0; frame < frames->len; frame++) {
            assert_true(g_bytes_equal(frames->pdata[frame], expected->pdata[frame]));
        }
    }
}

TEST(a_game_resumed_in_the_second_turn_opens_on_the_handover) {
    g_autoptr(GBytes) expected = NULL;
    for (size_t i = 0; i < 2; i++) {
        Driver *killed = after_first_commit(secrets[i], NULL);
        driver_keys(killed, "space 1 2");
        driver_free(killed);
        g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
        driver_click(driver, "Continue the battle");
        assert_true(driver_sees(driver, "Over to East"));
        g_autoptr(GBytes) frame = driver_pixels(driver);
        if (expected == NULL) {
            expected = g_bytes_ref(frame);
        }
        assert_true(g_bytes_equal(frame, expected));
    }
}

static char *logged_stack(Driver *driver, const char *prefix) {
    int count = 0;
    const ShownItem *shown_items = driver_shown_items(driver, &count);
    for (int i = 0; i < count; i++) {
        if (g_str_has_prefix(shown_items[i].text, prefix)) {
            return g_strdup(shown_items[i].text);
        }
    }
    fail_msg("no line starts with %s", prefix);
    return NULL;
}

TEST(the_computer_commits_the_same_stack_against_any_secret) {
    g_autofree char *expected = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        g_autoptr(Driver) driver = after_first_commit(secrets[i], "Computer: General");
        driver_click(driver, "Log");
        g_autofree char *stack = logged_stack(driver, "East: ");
        if (expected == NULL) {
            expected = g_strdup(stack);
        }
        assert_string_equal(stack, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handover_and_second_turn_look_the_same_for_any_first_stack),
        cmocka_unit_test(a_game_resumed_in_the_second_turn_opens_on_the_handover),
        cmocka_unit_test(the_computer_commits_the_same_stack_against_any_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
